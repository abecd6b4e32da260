const UNIT_PER_UINT32 = 1 / 4294967296;

/** MurmurHash3's finaliser: every input bit reaches every output bit. */
export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export function hashPair(first: number, second: number): number {
  return scramble(Math.imul(first, 0x27d4eb2f) + Math.imul(second, 0x165667b1) + 0x3c6ef372);
}

/** A hash as a number from 0 up to 1. */
export function unitOfHash(hash: number): number {
  return (hash >>> 0) * UNIT_PER_UINT32;
}
