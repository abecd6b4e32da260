import type { Age } from '../age.ts';
import { richesOf } from '../townships.ts';
import { sumByState } from './census.ts';
import { isTroubled, rulerOf } from './crown.ts';
import { statesUnderPact } from './relations.ts';

const TEMPER_STRENGTH = { warlike: 1.35, thrifty: 1, steady: 1, weak: 0.7 };
const TROUBLED_STRENGTH = 0.75;
/** The share of its strength that an ally lends. */
const ALLIED_HELP = 0.35;

/** What each state can put in the field, by its id. It grows more slowly than a state's riches, since a wide realm has wide borders to hold. */
function strengths(age: Age): Float64Array {
  return sumByState(age, richesOf).map((riches, state) =>
    riches === 0
      ? 0
      : Math.sqrt(riches) *
        TEMPER_STRENGTH[rulerOf(age, state).temper] *
        (isTroubled(age, state) ? TROUBLED_STRENGTH : 1),
  );
}

/** The chance that the attacker has the better of a year. Allies help only the side that was attacked. */
export function oddsOf(age: Age, attacker: number, defender: number): number {
  const strength = strengths(age);
  const help = statesUnderPact(age, defender).reduce((sum, ally) => sum + ALLIED_HELP * strength[ally], 0);
  return strength[attacker] / (strength[attacker] + strength[defender] + help);
}
