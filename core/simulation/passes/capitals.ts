import { isLocked } from '../../editing/marks.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { State, Town } from '../gauges.ts';
import { isLiving, stateAt } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { townsOfState } from '../politics/census.ts';
import { crownOf } from '../politics/crown.ts';
import { bestOf } from '../tallies.ts';
import { richesOf } from '../townships.ts';

/** A court thinks of moving to a town that is this many times as rich as its own, and does so with this chance in a decade. */
const LURE = 1.5;
const MOVING_CHANCE = 0.4;

function richestOf(age: Age, state: State): Town {
  return bestOf(townsOfState(age, state.id), richesOf);
}

function moveCourt(age: Age, state: State, town: Town, isFlight: boolean): void {
  const [ruler, land, old, place] = [
    crownOf(age, state.id),
    refer.state(state.id),
    refer.town(state.capital),
    refer.town(town.id),
  ];
  state.capital = town.id;
  const tellings = isFlight
    ? [
        `with ${old} lost, ${ruler} of ${land} flees to ${place}`,
        `the court of ${land} escapes from ${old} and sets up at ${place}`,
      ]
    : [
        `${ruler} moves the court of ${land} from ${old} to richer ${place}`,
        `the treasury of ${land} has long been kept at ${place}, and now the throne follows it from ${old}`,
        `${ruler} builds a palace in ${place}, which replaces ${old} as the capital of ${land}`,
      ];
  recordEvent(age, {
    kind: 'capital',
    cell: town.cell,
    cause: isFlight ? `the loss of ${old}` : `the wealth of ${place}`,
    tellings,
  });
}

/** Gives a new capital to any state that has lost its own. */
export function keepCourts(age: Age): void {
  for (const state of age.states) {
    if (isLiving(state) && stateAt(age, age.towns[state.capital].cell) !== state.id)
      moveCourt(age, state, richestOf(age, state), true);
  }
}

/** Capitals follow wealth. */
export const capitalsPass: Pass = definePass({
  id: 'capitals',
  everyYears: 10,
  advance(age) {
    for (const state of age.states.filter(isLiving)) {
      if (!happens(age, MOVING_CHANCE) || isLocked(age.world, 'state', state.id)) continue;
      const richest = richestOf(age, state);
      if (richesOf(richest) > LURE * richesOf(age.towns[state.capital])) moveCourt(age, state, richest, false);
    }
  },
});
