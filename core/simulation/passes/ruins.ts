import { isLocked } from '../../editing/marks.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Town } from '../gauges.ts';
import { capitalOf, isInhabited, stateAt } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { countOf, refer } from '../phrases.ts';
import { countryAt, nearestTown } from '../places.ts';
import { closeHarbour } from './harbours.ts';

/** Fewer people than this cannot keep a town going for long. */
const FAILING_POPULATION = 130;
const FAILING_CHANCE = 0.15;
/** A town has failed, too, when it has shrunk to this share of what it was and is small. */
const SHRUNKEN_SHARE = 0.3;
const SMALL_POPULATION = 420;
/** A disaster is blamed for this long. */
const BLAMED_YEARS = 40;

function isFailing({ population, fame }: Town): boolean {
  return population < FAILING_POPULATION || (population < SMALL_POPULATION && population < SHRUNKEN_SHARE * fame);
}

function blameOf(age: Age, town: Town): string | undefined {
  const woe = age.events[town.woe];
  if (woe?.kind === 'trade' || woe?.kind === 'harbour') return woe.cause;
  if (!woe || age.year - woe.year > BLAMED_YEARS) return undefined;
  if (woe.kind === 'plague') return refer.plague(town.plague);
  return `the ${woe.kind === 'conquest' ? 'sack' : woe.kind} of ${woe.year}`;
}

function abandon(age: Age, town: Town, refuge: Town): void {
  const [place, haven, blame] = [refer.town(town.id), refer.town(refuge.id), blameOf(age, town)];
  const country = countryAt(age.world, town.cell);
  const tellings = blame
    ? [
        `${place} never recovers from ${blame}, and its last families leave for ${haven}`,
        `after ${blame}, the few who are left in ${place} give it up to the crows`,
        `${place} stands empty after ${blame}`,
      ]
    : [
        `after ${countOf(age.year - town.year, 'year')} of wringing a living from ${country}, the people of ${place} move to ${haven}`,
        `the young have all left ${place} for ${haven}, and the last of the old are buried`,
        `${place}, too poor to keep, is given back to ${country}`,
        `a tax collector finds no one living in ${place}`,
      ];
  refuge.population += town.population;
  Object.assign(town, { population: 0, market: NONE });
  town.woe = recordEvent(age, {
    kind: 'ruin',
    cell: town.cell,
    cause: blame ?? 'poor land and little trade',
    tellings,
  }).id;
}

/**
 * Towns that have failed are left as ruins. A capital is kept going, and so is a locked town, a village of the seed's,
 * and a port that others depend on.
 */
export const ruinsPass: Pass = definePass({
  id: 'ruins',
  advance(age) {
    for (const town of age.towns) {
      if (!isInhabited(town) || !isFailing(town) || !happens(age, FAILING_CHANCE)) continue;
      if (isLocked(age.world, 'settlement', town.id) || age.world.settlements[town.id]?.isOfSeed) continue;
      if (capitalOf(age, stateAt(age, town.cell)) === town || !closeHarbour(age, town)) continue;
      abandon(age, town, nearestTown(age, town.cell, (other) => other !== town && isInhabited(other)) as Town);
    }
  },
});
