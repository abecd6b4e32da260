import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { MARKET, MINE, PORT, type Town } from '../gauges.ts';
import { capitalOf, stateAt } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer, roughly } from '../phrases.ts';
import { bestOf } from '../tallies.ts';

/** The chronicle remarks on a city of this size, and again each time that it has doubled. */
const NOTABLE_POPULATION = 50_000;
/** A city must pass the greatest by this much before the world agrees. */
const CLEAR_LEAD = 1.15;

function makingOf(age: Age, town: Town): string {
  const state = stateAt(age, town.cell);
  if (capitalOf(age, state) === town) return `the court and taxes of ${refer.state(state)}`;
  if (town.kind === PORT) return 'its sea trade';
  if (town.kind === MINE) return 'its mines';
  if (town.kind === MARKET) return 'its place at the crossroads';
  const river = age.works.riverOf[town.cell];
  return river === NONE ? 'its great market' : `the trade of the ${refer.river(river)} valley`;
}

function remarkOnCities(age: Age): void {
  const largest = bestOf(age.towns, ({ population }) => population);
  const greatest = age.towns.find(({ isGreatest }) => isGreatest);
  if (!greatest || largest.population > CLEAR_LEAD * greatest.population) {
    largest.isGreatest = 1;
    if (greatest) outgrow(age, largest, greatest);
  }
  for (const town of age.towns) {
    if (town.population < Math.max(NOTABLE_POPULATION, 2 * town.fame)) continue;
    town.fame = town.population;
    const [place, size, cause] = [refer.town(town.id), roughly(town.population), makingOf(age, town)];
    const tellings = [
      `grown rich on ${cause}, ${place} now counts ${size} people`,
      `${place} throws a new wall around its suburbs and their ${size} people`,
      `a count of hearths finds ${size} people in ${place}, drawn by ${cause}`,
      `travellers marvel at ${place}, which ${cause} made a city of ${size}`,
    ];
    recordEvent(age, { kind: 'city', cell: town.cell, cause, tellings, weight: 0.45 });
  }
}

function outgrow(age: Age, town: Town, former: Town): void {
  former.isGreatest = 0;
  const [place, rival, cause] = [refer.town(town.id), refer.town(former.id), makingOf(age, town)];
  const tellings = [
    `with ${roughly(town.population)} people, ${place} has passed ${rival} as the greatest city in the world`,
    `${rival} yields its place as the first of cities to ${place}, thanks to ${cause}`,
  ];
  recordEvent(age, { kind: 'city', cell: town.cell, cause, tellings, weight: 0.9 });
}

/** The chronicle notes the rise of great cities. */
export const citiesPass: Pass = definePass({ id: 'cities', everyYears: 10, advance: remarkOnCities });
