// A patch holds a byte for each cell, and three kinds of value do not fit one as they are.

/** The game's −1. */
export const NO_RIVER = 255;

// A special climate is 1 to 4 with a mark of 1 to 15 in bits 8 to 11. It is coded in a range that no biome uses.
const FIRST_SPECIAL = 64;
const LAST_SPECIAL = 127;

export const isSpecial = (code: number): boolean => code >= FIRST_SPECIAL && code <= LAST_SPECIAL;

export function specialCode(climate: number, mark: number): number {
  return FIRST_SPECIAL + 4 * mark + climate - 1;
}

export const plainClimate = (code: number): number => (isSpecial(code) ? (code & 3) + 1 : code);

/** A lookup by code that is 1 for some. */
export function valueSet(...values: number[]): Uint8Array {
  return new Uint8Array(256).map((_, value) => (values.includes(value) ? 1 : 0));
}

/** The game's value for any code but river noise. */
export function valueOfCode(code: number): number {
  if (code === NO_RIVER) return -1;
  return isSpecial(code) ? plainClimate(code) | (((code - FIRST_SPECIAL) >> 2) << 8) : code;
}

// River noise runs to 300,000, but later rules ask only three things of it, and its code answers those: its parity
// (bit 0), its remainder by 29 (bits 1 and 2), and whether it equals a neighbour. For that last, bits 3 to 6 hold a tag
// that is equal between neighbours exactly when their noise is. Bit 7 sets it apart from the ocean's 0.

/** The bits of four codes that the river rule compares. */
export const RIVER_BITS = 0x81818181 | 0;
export const NOISE_TAGS = 16;

export const noiseCode = (noise: number, tag: number): number =>
  0x80 | (tag << 3) | (Math.min((noise - 2) % 29, 2) << 1) | (noise & 1);

/** The remainder of the noise less 2 by 29, where 2 stands for any but 0 and 1. */
export const noiseRemainder = (code: number): number => {
  // The ocean's code lacks bit 7, and its remainder is −2.
  return ((code >> 1) & 3) | ((~code >> 6) & 2);
};
