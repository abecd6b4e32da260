import { scramble, unitOfHash } from './hash.ts';
import { hashText } from './seed.ts';

/** Gives the next number of a stream, from 0 up to 1. */
export type Random = () => number;

const WARM_UP_DRAWS = 15;

/** Doty-Humphrey's sfc32. Each name gives its own stream, so one stage's draws never shift another's. */
export function createRandom(seed: bigint, name: string): Random {
  const state = Int32Array.of(
    scramble(Number(BigInt.asIntN(32, seed))),
    scramble(Number(BigInt.asIntN(32, seed >> 32n))),
    scramble(hashText(name)),
    1,
  );
  const random: Random = () => {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return unitOfHash(result);
  };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) random();
  return random;
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * random();
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
