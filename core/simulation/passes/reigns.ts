import { isLocked } from '../../editing/marks.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Ruler, State } from '../gauges.ts';
import { foundedStates, isLiving } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { countOf, refer } from '../phrases.ts';
import { mayStateEnd, provincesOf, statesWorth, townsOfState } from '../politics/census.ts';
import { crown, crownOf, rulerOf } from '../politics/crown.ts';
import { otherSide, warsOf } from '../politics/relations.ts';
import { absorb } from '../politics/territory.ts';

const HEIRLESS_CHANCE = 0.13;
const DISPUTE_YEARS = 12;
/** A crown passes only to a state that is at least this well liked, and that would not then be more than so many founding states' worth. */
const KINDLY_OPINION = 22;
const LARGEST_UNION = 3.2;
/** A reign is remembered if it changed the state's size by this factor. */
const MEMORABLE_CHANGE = 1.45;

function findHeir(age: Age, state: State): number | undefined {
  if (!mayStateEnd(age) || isLocked(age.world, 'state', state.id) || warsOf(age, state.id).length > 0) return undefined;
  const size = provincesOf(age, state.id).length;
  const largest = (LARGEST_UNION * age.provinces.length) / foundedStates(age);
  return age.relations
    .filter(
      ({ first, second, areInTouch, opinion, war }) =>
        (first === state.id || second === state.id) && areInTouch && war === NONE && opinion >= KINDLY_OPINION,
    )
    .sort((first, second) => second.opinion - first.opinion)
    .map((relation) => otherSide(relation, state.id))
    .filter((other) => !isLocked(age.world, 'state', other))
    .find((other) => provincesOf(age, other).length >= size && provincesOf(age, other).length + size <= largest);
}

function unite(age: Age, state: State, heir: number): void {
  const towns = townsOfState(age, state.id);
  const [late, lesser, greater] = [crownOf(age, state.id), refer.state(state.id), refer.state(heir)];
  const event = recordEvent(age, {
    kind: 'union',
    cell: age.towns[state.capital].cell,
    cause: `the death of ${late} without an heir`,
    tellings: [
      `${late} of ${lesser} dies childless, and the crown passes to a cousin, ${crownOf(age, heir)} of ${greater}`,
      `with the line of ${late} ended, the lords of ${lesser} meet at ${refer.town(state.capital)} and vote to join ${greater}`,
      `an old marriage bears fruit when ${late} dies, and ${lesser} is united with ${greater}`,
    ],
    towns: towns.map(({ id }) => id),
    weight: 1 + statesWorth(age, towns),
  });
  absorb(age, state, heir, event);
}

function dispute(age: Age, state: State, late: Ruler): void {
  state.troubledUntil = age.year + DISPUTE_YEARS;
  const [land, old, next] = [refer.state(state.id), refer.ruler(late.id), crownOf(age, state.id)];
  const tellings = [
    `${old} of ${land} dies with no clear heir, and ${next} is crowned against the will of half the lords`,
    `${old} is found dead in ${refer.town(state.capital)}, and many in ${land} call ${next} a poisoner`,
    `${next}, born out of wedlock, follows ${old} on the throne of ${land}, and the cousins cry foul`,
    `the guard of ${land} sets aside the will of ${old} and proclaims ${next}`,
  ];
  recordEvent(age, { kind: 'reign', cell: age.towns[state.capital].cell, cause: `the death of ${old}`, tellings });
}

function remember(age: Age, state: State, late: Ruler): void {
  const change = provincesOf(age, state.id).length / late.inheritance;
  if (change < MEMORABLE_CHANGE && change > 1 / MEMORABLE_CHANGE) return;
  const [land, old, length] = [refer.state(state.id), refer.ruler(late.id), countOf(age.year - late.year, 'year')];
  const tellings =
    change > 1
      ? [
          `${old}, called the Great, dies after ${length} in which ${land} grew ${change >= 2 ? 'more than twofold' : 'by half'}`,
          `${land} mourns ${old}, who leaves ${crownOf(age, state.id)} a far wider realm`,
        ]
      : [
          `${old}, called the Unlucky, dies after ${length} of loss for ${land}`,
          `few in ${land} mourn ${old}, who leaves ${crownOf(age, state.id)} a shrunken realm`,
        ];
  recordEvent(age, { kind: 'reign', cell: age.towns[state.capital].cell, cause: `the death of ${old}`, tellings });
}

/** Rulers die and are followed. A line that fails leaves a disputed crown, or unites the state with a friend. */
export const reignsPass: Pass = definePass({
  id: 'reigns',
  advance(age) {
    for (const state of age.states) {
      if (!isLiving(state) || state.reignEnds > age.year) continue;
      const late = rulerOf(age, state.id);
      const isHeirless = happens(age, HEIRLESS_CHANCE);
      const heir = isHeirless ? findHeir(age, state) : undefined;
      if (heir !== undefined) {
        unite(age, state, heir);
        continue;
      }
      crown(age, state);
      (isHeirless ? dispute : remember)(age, state, late);
    }
  },
});
