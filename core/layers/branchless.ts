// A branch that depends on the map or the dice is often mispredicted, and then costs more than a whole cell. These do
// without one.

export const EVERY_BYTE = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;

/** 1 in each byte that is not zero. */
export const nonZeroBytes = (word: number): number => ((((word & LOW_BITS) + LOW_BITS) | word) >>> 7) & EVERY_BYTE;

/** 1 for zero, and 0 for any positive number. */
export const isZero = (value: number): number => (value - 1) >>> 31;

/** Either may have overflowed 32 bits, so long as their difference has not. */
export const least = (first: number, second: number): number => {
  const difference = (first - second) | 0;
  return (second + (difference & (difference >> 31))) | 0;
};
