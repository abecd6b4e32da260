import { LOTTERY_COST } from '../sieve-plan.ts';
import { Site } from '../structures/site.ts';
import { createJudge } from './judge.ts';
import type { Search } from './search.ts';

/** Gives a function that tells whether a seed has what a search asks for. */
export function createMatcher({ rules, query }: Search): (seed: bigint) => boolean {
  const site = new Site({ game: { ...rules, seed: '0' } });
  const judge = createJudge(site, query);
  return (seed) => {
    site.reseed(seed);
    for (let cost = LOTTERY_COST; ; cost++) {
      const answer = judge(cost);
      if (answer !== undefined) return answer;
    }
  };
}
