import { between, pick } from '../../random/random.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, add, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { HistoricEvent, Plague, Route, Town } from '../gauges.ts';
import { isInhabited, stateAt } from '../moment.ts';
import { type Network, networkOf } from '../network/network.ts';
import { definePass, type Pass } from '../pass.ts';
import { countOf, nextOfName, refer, roughly } from '../phrases.ts';
import { byFallingSize, harm, shareOfPeople, worldPopulation } from '../townships.ts';

const PLAGUES_PER_YEAR = 0.016;
/** Plagues begin in one of so many of the largest towns. */
const SEEDBEDS = 25;
/** The cartloads a year that give the most catching plague an even chance to cross a route, and the least catching. */
const LEAST_EVEN_TRAFFIC = 1000;
const MOST_EVEN_TRAFFIC = 6000;
/** How many routes it can cross in a year. */
const CROSSINGS_PER_YEAR = 3;
/** A town that has had a plague is spared another for this long. */
const IMMUNE_YEARS = 25;
/** The chronicle tells of its coming to a town with this share of the world's people. */
const NOTABLE_SHARE = 0.02;
const MARKS = ['Grey', 'Red', 'Sweating', 'Spotted', 'Yellow', 'Shaking', 'Choking', 'Blue', 'Sleeping', 'Burning'];
const SICKNESSES = ['Death', 'Fever', 'Plague', 'Pox', 'Sickness'];
const CARRIERS = { road: 'with a caravan', sea: 'on a ship', river: 'on a barge' };

/** Crowding makes it worse, up to half as bad again in a great city. */
function sicken(age: Age, plague: Plague, town: Town): number {
  const crowding = 0.7 + (0.8 * town.population) / (town.population + 20_000);
  const deaths = shareOfPeople(town, (plague.deathPercent / 100) * crowding * between(age.random, 0.6, 1.4));
  Object.assign(town, { plague: plague.id, plagueYear: age.year });
  plague.deaths += deaths;
  plague.townsReached++;
  return deaths;
}

function breakOut(age: Age, town: Town): Plague {
  const plague = add(age, 'plagues', {
    name: nextOfName(`${pick(age.random, MARKS)} ${pick(age.random, SICKNESSES)}`, age.plagues, age.year),
    origin: town.id,
    deathPercent: Math.round(between(age.random, 5, 28)),
    evenTraffic: Math.round(between(age.random, LEAST_EVEN_TRAFFIC, MOST_EVEN_TRAFFIC)),
  });
  const deaths = sicken(age, plague, town);
  const [name, place] = [refer.plague(plague.id), refer.town(town.id)];
  const tellings = [
    `a sickness that will be called ${name} breaks out in the crowded lanes of ${place}`,
    `${name} appears in ${place}, where it kills ${roughly(deaths)} before the year is out`,
    `porters in the markets of ${place} begin to die of ${name}`,
  ];
  harm(town, deaths, recordEvent(age, { kind: 'plague', cell: town.cell, cause: `crowding in ${place}`, tellings }));
  return plague;
}

function recordArrival(age: Age, plague: Plague, town: Town, from: Town, route: Route, deaths: number): HistoricEvent {
  const [name, place, source] = [refer.plague(plague.id), refer.town(town.id), refer.town(from.id)];
  const tellings = [
    `${name} comes to ${place} ${CARRIERS[route.kind]} from ${source}, and kills ${roughly(deaths)}`,
    `${place} shuts its gates to ${source} too late, and loses ${roughly(deaths)} to ${name}`,
  ];
  return recordEvent(age, { kind: 'plague', cell: town.cell, cause: `trade with ${source}`, tellings });
}

/** Gives the towns that it reaches from some that have it. Each route gets one chance, by its traffic. */
function cross(
  age: Age,
  { neighborStart, neighbors, linkOf, links }: Network,
  plague: Plague,
  sick: readonly Town[],
): Town[] {
  const notable = NOTABLE_SHARE * worldPopulation(age);
  const reached: Town[] = [];
  for (const from of sick) {
    for (let slot = neighborStart[from.id]; slot < neighborStart[from.id + 1]; slot++) {
      const [town, route] = [age.towns[neighbors[slot]], links[linkOf[slot]]];
      const isImmune = town.plague === plague.id || (town.plague !== NONE && age.year - town.plagueYear < IMMUNE_YEARS);
      if (!isInhabited(town) || isImmune || !happens(age, route.traffic / (route.traffic + plague.evenTraffic)))
        continue;
      const deaths = sicken(age, plague, town);
      const event = town.population >= notable ? recordArrival(age, plague, town, from, route, deaths) : undefined;
      harm(town, deaths, event);
      reached.push(town);
    }
  }
  return reached;
}

function burnOut(age: Age, plague: Plague): void {
  plague.endYear = age.year;
  const name = refer.plague(plague.id);
  const towns = age.towns.filter((town) => town.plague === plague.id);
  const [dead, length, reach] = [
    roughly(plague.deaths),
    countOf(age.year - plague.year, 'year'),
    countOf(plague.townsReached, 'town'),
  ];
  const event = recordEvent(age, {
    kind: 'plague',
    cell: age.towns[plague.origin].cell,
    cause: name,
    tellings:
      plague.townsReached === 1
        ? [`${name} goes no farther than ${refer.town(plague.origin)}, and is soon over`]
        : [
            `${name} burns out after ${length}, having killed ${dead} in ${reach}`,
            `bells ring for the end of ${name}, which spread from ${refer.town(plague.origin)} to ${reach} and took ${dead} lives`,
          ],
    towns: towns.map(({ id }) => id),
    states: towns.map(({ cell }) => stateAt(age, cell)),
    weight: (22 * plague.deaths) / worldPopulation(age),
  });
  for (const town of towns.filter(isInhabited)) town.woe = event.id;
}

/** Carries a plague on for a year, from the towns that it came to in the last. */
function travel(age: Age, plague: Plague): void {
  let sick = age.towns.filter((town) => town.plague === plague.id && town.plagueYear === age.year - 1);
  const network = networkOf(age);
  const before = plague.townsReached;
  for (let crossing = 0; crossing < CROSSINGS_PER_YEAR; crossing++) sick = cross(age, network, plague, sick);
  if (plague.townsReached === before) burnOut(age, plague);
}

/** Plague breaks out in a city and travels along the trade routes. */
export const plaguePass: Pass = definePass({
  id: 'plague',
  parameters: { plagues: strengthParameter('Plagues', 'How often a plague breaks out.') },
  advance(age, { plagues }) {
    const raging = age.plagues.find(({ endYear }) => endYear === NONE);
    if (raging) travel(age, raging);
    else if (happens(age, PLAGUES_PER_YEAR * plagues))
      breakOut(age, pick(age.random, age.towns.filter(isInhabited).sort(byFallingSize).slice(0, SEEDBEDS)));
  },
});
