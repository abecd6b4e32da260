import { bestCell } from '../../geometry/clusters.ts';
import { cellSpacingKm, neighborsOf } from '../../geometry/mesh.ts';
import { NONE, SEA } from '../../regions/world.ts';
import { type Age, add, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Route } from '../gauges.ts';
import { provinceAt } from '../moment.ts';
import { HIGHWAY_TRAFFIC } from '../network/network.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { coinLandmarkName, isNear, keptLandmarks } from '../places.ts';

const BUSY_TRAFFIC = HIGHWAY_TRAFFIC / 2;
const FOUNDING_LIGHTS = 4;
const LIGHTS_PER_DECADE = 0.35;
/** In town spacings: between two lights, and from a light to a town. */
const ROOM_SPACINGS = 2.2;
const TOWN_ROOM_SPACINGS = 0.25;
/** A light is seen from this far, in town spacings. */
const SIGHT_SPACINGS = 0.35;
/** And from no more cells away than this, which bounds the search on a fine mesh. */
const MOST_RINGS = 8;

/** The claimed land within sight of a lane that has the most sea around it, if any is free. */
function findHeadland(age: Age, { cells }: Route): number | undefined {
  const { mesh, surface } = age.world;
  const { search } = age.works;
  const lights = keptLandmarks(age, 'lighthouse');
  const shores: number[] = [];
  search.run(
    cells.slice(1, -1).map((node) => ({ node, cost: 0 })),
    {
      stepCost: (from) => (surface[from] === SEA ? 1 : Number.POSITIVE_INFINITY),
      isGoal(cell) {
        if (provinceAt(age, cell) !== NONE) shores.push(cell);
        return false;
      },
      costLimit: Math.min(MOST_RINGS, 2 + (SIGHT_SPACINGS * age.spacingKm) / cellSpacingKm(mesh)),
    },
  );
  const free = shores.filter((cell) => !isNear(age, cell, lights, ROOM_SPACINGS) && !age.works.townAt.has(cell));
  const seaAround = (cell: number): number =>
    neighborsOf(mesh, cell).filter((neighbor) => surface[neighbor] === SEA).length;
  const headland = bestCell(free, (cell) => seaAround(cell) - search.cost[cell] / 2);
  return free.length > 0 && !isNear(age, headland, age.towns, TOWN_ROOM_SPACINGS) ? headland : undefined;
}

function light(age: Age, lane: Route, cell: number): void {
  const [from, to] = [refer.town(lane.from), refer.town(lane.to)];
  const { id } = add(age, 'landmarks', {
    kind: 'lighthouse',
    cell,
    name: `${coinLandmarkName(age, cell)} Light`,
    reason: `It marks a headland on the busy lane between ${from} and ${to}.`,
  });
  if (age.year === 0) return;
  const name = refer.landmark(id);
  const tellings = [
    `after a winter of wrecks between ${from} and ${to}, ${name} is lit`,
    `the shipmasters of ${from} pay for ${name}, on the way to ${to}`,
    `${name} is raised on a headland that every ship from ${from} to ${to} must round`,
  ];
  recordEvent(age, { kind: 'landmark', cell, cause: `heavy shipping between ${from} and ${to}`, tellings });
}

function buildLights(age: Age, count: number): void {
  const lanes = age.routes.filter(({ kind, traffic }) => kind === 'sea' && traffic >= BUSY_TRAFFIC);
  let left = count;
  for (const lane of lanes.sort((first, second) => second.traffic - first.traffic)) {
    if (left === 0) return;
    if (isNear(age, lane.cells[lane.cells.length >> 1], keptLandmarks(age, 'lighthouse'), ROOM_SPACINGS)) continue;
    const headland = findHeadland(age, lane);
    if (headland === undefined) continue;
    light(age, lane, headland);
    left--;
  }
}

/** Lighthouses are built on the headlands of the busiest lanes. */
export const lighthousesPass: Pass = definePass({
  id: 'lighthouses',
  everyYears: 10,
  found: (age) => buildLights(age, occurrences(age, FOUNDING_LIGHTS)),
  advance: (age) => buildLights(age, occurrences(age, LIGHTS_PER_DECADE)),
});
