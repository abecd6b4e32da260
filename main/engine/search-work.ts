import { createMatcher } from '../../core/minecraft/search/matcher.ts';
import type { Search, SeedRange } from '../../core/minecraft/search/search.ts';

// What a worker thread does for a seed search. It serves one search in its life.

let matches: ((seed: bigint) => boolean) | undefined;

export function matchSeeds(search: Search, { from, to }: SeedRange): { seeds: bigint[]; elapsedMs: number } {
  matches ??= createMatcher(search);
  const start = performance.now();
  const seeds: bigint[] = [];
  for (let seed = from; seed <= to; seed++) if (matches(seed)) seeds.push(seed);
  return { seeds, elapsedMs: performance.now() - start };
}
