import { clamp } from '../../geometry/scalar.ts';
import { between, pick } from '../../random/random.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { STAPLE_COUNT } from '../economy/goods.ts';
import { clearMarket, type Market, mouthsFed } from '../economy/market.ts';
import type { Town } from '../gauges.ts';
import { isInhabited, stateAt } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer, roughly } from '../phrases.ts';
import { townsAround } from '../places.ts';
import { sumOf } from '../tallies.ts';
import { harm, populationOf, shareOfPeople, worldPopulation } from '../townships.ts';

const FAMINES_PER_YEAR = 0.04;
/** How far a failed harvest reaches, in town spacings. */
const LEAST_REACH = 2;
const MOST_REACH = 5;
/** People bear the loss of this share of their usual food, and of the rest of the loss, this share is the death rate. */
const BEARABLE_LOSS = 0.1;
const STARVING = 0.4;
/** Food beyond this many diets for each head is not missed. */
const AMPLE_DIET = 1.25;
/** A famine that kills less than this share of a country is only a dearth. A town that loses this share has it in its story. */
const RELIEVED_SHARE = 0.01;
const STRICKEN_SHARE = 0.02;

function weatherAt({ world, random }: Age, cell: number): string {
  const isHot = world.temperatureC[cell] > 19;
  if (world.temperatureC[cell] < 5)
    return pick(random, ['a killing frost at midsummer', 'a winter that lasts into summer']);
  if (world.moisture[cell] < 55)
    return pick(random, ['a year without rain', isHot ? 'a swarm of locusts' : 'a summer of dust storms']);
  return pick(random, [
    'a black rust in the grain',
    'a murrain among the herds',
    ...(isHot
      ? ['the failure of the rains', 'a great storm at harvest']
      : ['a summer of ceaseless rain', 'a late frost']),
  ]);
}

function starvedIn(market: Market, town: Town): number {
  const usualFood = Math.min(town.mouths, AMPLE_DIET * town.population);
  const loss = 1 - mouthsFed(market, town) / usualFood;
  // A town that had no food of its own to lose gives 0 over 0.
  return shareOfPeople(town, STARVING * clamp(loss - BEARABLE_LOSS, 0, 1) || 0);
}

function famineTellings(age: Age, heart: Town, cause: string, towns: readonly Town[], dead: number[]): string[] {
  const [place, land] = [refer.town(towns[0].id), refer.state(stateAt(age, heart.cell))];
  const deaths = sumOf(dead);
  if (deaths < RELIEVED_SHARE * populationOf(towns))
    return [
      `${cause} ruins the harvest around ${place}, but food bought from afar keeps most alive`,
      `bread is dear in ${land} after ${cause}, though few starve`,
    ];
  const worst = refer.town(towns[dead.indexOf(Math.max(...dead))].id);
  return [
    `${cause} brings famine to the country around ${place}, and ${roughly(deaths)} starve`,
    `the harvest fails in ${land} after ${cause}; of the ${roughly(deaths)} who die, most are buried at ${worst}`,
    `after ${cause}, the people of ${worst} eat their seed corn, and the hunger takes ${roughly(deaths)} in all`,
  ];
}

function strike(age: Age, heart: Town): void {
  const towns = townsAround(age, heart, between(age.random, LEAST_REACH, MOST_REACH));
  for (const town of towns) town.blightYear = age.year;
  // The market is cleared again with the harvest short, so towns on good routes are saved by what they can buy.
  const market = clearMarket(age, STAPLE_COUNT);
  const dead = towns.map((town) => starvedIn(market, town));
  const cause = weatherAt(age, heart.cell);
  const event = recordEvent(age, {
    kind: 'famine',
    cell: heart.cell,
    cause,
    tellings: famineTellings(age, heart, cause, towns, dead),
    towns: towns.filter((town, index) => dead[index] > STRICKEN_SHARE * town.population).map(({ id }) => id),
    weight: (60 * sumOf(dead)) / worldPopulation(age),
  });
  for (const [index, town] of towns.entries()) if (dead[index] > 0) harm(town, dead[index], event);
}

/** Harvests fail over a whole country at once. */
export const faminePass: Pass = definePass({
  id: 'famine',
  parameters: { famines: strengthParameter('Famines', 'How often harvests fail.') },
  advance(age, { famines }) {
    if (happens(age, FAMINES_PER_YEAR * famines)) strike(age, pick(age.random, age.towns.filter(isInhabited)));
  },
});
