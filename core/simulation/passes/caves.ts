import { pick } from '../../random/random.ts';
import { BIOME_INDEX } from '../../regions/biome-table.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, add, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Route } from '../gauges.ts';
import { provinceAt } from '../moment.ts';
import { buildRoad, planRoadToTown } from '../network/road-building.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { coinLandmarkName, countryAt, isNear, keptLandmarks, wander } from '../places.ts';

/** How many times travellers look off the road: before the founding, and in each decade. */
const FOUNDING_LOOKS = 320;
const LOOKS_PER_DECADE = 9;
/** In town spacings: from the road, between two caves, and from a cave to a town. */
const NEAREST_SPACINGS = 0.2;
const FARTHEST_SPACINGS = 0.6;
const ROOM_SPACINGS = 2;
const TOWN_ROOM_SPACINGS = 0.3;
/** Above this, rock shows through any cover but ice. */
const CRAGS_M = 1400;

function isRock({ world }: Age, cell: number): boolean {
  return (
    world.biome[cell] === BIOME_INDEX.rock ||
    (world.elevationM[cell] > CRAGS_M && world.biome[cell] !== BIOME_INDEX.glacier)
  );
}

function lookAside(age: Age, road: Route): void {
  const { world, random, works } = age;
  const cell = wander(age, pick(random, road.cells), NEAREST_SPACINGS, FARTHEST_SPACINGS);
  if (provinceAt(age, cell) === NONE || !isRock(age, cell) || works.roadEnds[cell] > 0 || works.townAt.has(cell))
    return;
  if (isNear(age, cell, keptLandmarks(age, 'cave'), ROOM_SPACINGS) || isNear(age, cell, age.towns, TOWN_ROOM_SPACINGS))
    return;
  const [trail] = buildRoad(age, planRoadToTown(age, cell, () => true).reverse());
  if (!trail) return;
  const way = `the road from ${refer.town(road.from)} to ${refer.town(road.to)}`;
  const { id } = add(age, 'landmarks', {
    kind: 'cave',
    cell,
    name: `${coinLandmarkName(age, cell)} ${pick(random, ['Cave', 'Caverns', 'Grotto'])}`,
    reason: `A hollow in the rock, found by travellers on ${way}.`,
  });
  if (age.year === 0) return;
  const name = refer.landmark(id);
  const tellings = [
    `travellers caught by a storm on ${way} find ${name}`,
    `a drover follows a strayed beast off ${way}, and comes on ${name}`,
    `robbers who prey on ${way} are tracked to ${name}, in ${countryAt(world, cell)}`,
  ];
  recordEvent(age, { kind: 'landmark', cell, cause: `travel on ${way}`, tellings });
}

function explore(age: Age, looks: number): void {
  const roads = age.routes.filter(({ kind, traffic }) => kind === 'road' && traffic > 0);
  for (let count = occurrences(age, looks); count > 0 && roads.length > 0; count--)
    lookAside(age, pick(age.random, roads));
}

/** Travellers find caves in the rock near their roads, and wear side trails to them. */
export const cavesPass: Pass = definePass({
  id: 'caves',
  everyYears: 10,
  found: (age) => explore(age, FOUNDING_LOOKS),
  advance: (age) => explore(age, LOOKS_PER_DECADE),
});
