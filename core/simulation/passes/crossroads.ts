import { type Age, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { MARKET, type Route } from '../gauges.ts';
import { ROAD_TRAFFIC } from '../network/network.ts';
import { breakRoadsAt } from '../network/road-building.ts';
import { definePass, type Pass } from '../pass.ts';
import { listOf, refer } from '../phrases.ts';
import { hasRoom, languageAt } from '../places.ts';
import { bestOf } from '../tallies.ts';
import { foundTown } from '../townships.ts';

const MARKETS_PER_DECADE = 0.6;
const BUSY_TRAFFIC = 2 * ROAD_TRAFFIC;
const ROOM_SPACINGS = 0.42;
const FIRST_TRADERS = 250;

interface Junction {
  cell: number;
  roads: Route[];
  traffic: number;
}

/** The cells where three or more ways meet and the traffic is heavy, busiest first. */
function findJunctions({ routes, works }: Age): Junction[] {
  const junctions = new Map<number, Junction>();
  for (const road of routes) {
    if (road.kind !== 'road' || road.traffic === 0) continue;
    for (const cell of road.cells) {
      if (works.roadEnds[cell] < 3 || works.townAt.has(cell)) continue;
      const junction = junctions.get(cell) ?? { cell, roads: [], traffic: 0 };
      junction.roads.push(road);
      junction.traffic += road.traffic;
      junctions.set(cell, junction);
    }
  }
  return [...junctions.values()]
    .filter(({ roads, traffic }) => traffic >= BUSY_TRAFFIC && roads.length > 1)
    .sort((first, second) => second.traffic - first.traffic);
}

function foundMarket(age: Age, { cell, roads }: Junction): void {
  const ends = [...new Set(roads.flatMap(({ from, to }) => [from, to]))];
  const meeting = `where the roads from ${listOf(ends.map(refer.town))} meet`;
  const name = age.coin(languageAt(age, cell), 'townEndings');
  const town = foundTown(age, { cell, name, reason: `A market ${meeting}.`, kind: MARKET, population: FIRST_TRADERS });
  // The traders come from the largest of the towns, as far as it can spare them.
  const home = age.towns[bestOf(ends, (id) => age.towns[id].population)];
  if (home.population > 2 * FIRST_TRADERS) home.population -= FIRST_TRADERS;
  breakRoadsAt(age, town);
  const place = refer.town(town.id);
  const tellings = [
    `an inn ${meeting} has grown into the market town of ${place}`,
    `the yearly fair ${meeting} puts up roofs, and is named ${place}`,
    `${place} is granted a market ${meeting}`,
  ];
  recordEvent(age, { kind: 'settlement', cell, cause: 'traffic at a crossroads', tellings });
}

/** Market towns grow up at busy crossroads. */
export const crossroadsPass: Pass = definePass({
  id: 'crossroads',
  everyYears: 10,
  advance(age) {
    for (let count = occurrences(age, MARKETS_PER_DECADE); count > 0; count--) {
      const junction = findJunctions(age).find(({ cell }) => hasRoom(age, cell, ROOM_SPACINGS));
      if (junction) foundMarket(age, junction);
    }
  },
});
