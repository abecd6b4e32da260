import { InputError } from '../input-error.ts';

export const LONGEST_SEED = 1000;
const WHOLE_NUMBER = /^\s*(?:([+-]?\d+)|\[\s*([+-]?\d+)\s*\])\s*$/;

/** Java's `String.hashCode`, so that a text seed means the same number here as in Minecraft. */
export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  }
  return hash;
}

/** A whole number that fits 64 signed bits is itself, bare or in square brackets. Any other text is its hash. */
export function parseSeed(text: string): bigint {
  const match = WHOLE_NUMBER.exec(text);
  if (match) {
    const number = BigInt(match[1] ?? match[2]);
    if (BigInt.asIntN(64, number) === number) return number;
  }
  return BigInt(hashText(text));
}

export function checkSeed(text: string): void {
  if (text.trim() === '') throw new InputError('The seed is empty. Give a number or any text.');
  if (text.length > LONGEST_SEED) throw new InputError(`The seed is longer than ${LONGEST_SEED} characters.`);
}

/** A fresh seed, short enough to read aloud. */
export function rollSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000);
}
