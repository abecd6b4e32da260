import { retag, tagOf } from '../../editing/marks.ts';
import { distanceKm } from '../../geometry/mesh.ts';
import { sumSteps } from '../../geometry/path.ts';
import { NO_NODE, type Quest } from '../../geometry/search.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAND, NONE } from '../../regions/world.ts';
import { type Age, add } from '../age.ts';
import type { Route, Town } from '../gauges.ts';
import { markCrossings } from './crossings.ts';

/** A road that exists costs this share of a new one, which is what gathers roads into trunks. */
const REUSE = 0.5;
/** Ground beside a road costs more, so that a new road joins it or keeps away. */
const SIDE_BY_SIDE = 1.5;
/** What the least river and the greatest cost to cross, in town spacings. */
const FORD_SPACINGS = 0.1;
const GREAT_BRIDGE_SPACINGS = 0.7;

function roadCost({ world, works, spacingKm }: Age): Quest['stepCost'] {
  const { surface, dischargeM3s } = world;
  const { going, isPaved, isRoadside, roadEnds, riverOf } = works;
  const greatRiverM3s = 10 * riverDischargeM3s(world.mesh);
  return (from, to, slot) => {
    if (surface[to] !== LAND) return Number.POSITIVE_INFINITY;
    if (isPaved[slot]) return REUSE * going(from, to);
    const effortKm = going(from, to) * (isRoadside[from] && isRoadside[to] ? SIDE_BY_SIDE : 1);
    if (riverOf[to] === NONE || roadEnds[to] > 0) return effortKm;
    return (
      effortKm +
      spacingKm * (FORD_SPACINGS + (GREAT_BRIDGE_SPACINGS * dischargeM3s[to]) / (dischargeM3s[to] + greatRiverM3s))
    );
  };
}

/** The cheapest road between two cells of one landmass. */
export function planRoad(age: Age, from: number, to: number): number[] {
  const { search } = age.works;
  const end = search.from(from, {
    stepCost: roadCost(age),
    isGoal: (cell) => cell === to,
    estimate: (cell) => REUSE * distanceKm(age.world.mesh, cell, to),
  });
  return end === NO_NODE ? [] : search.pathTo(end);
}

/** The cheapest road from a cell to any town that passes a test. It is empty if there is none. */
export function planRoadToTown(age: Age, from: number, test: (town: Town) => boolean): number[] {
  const { search, townAt } = age.works;
  const isGoal = (cell: number): boolean =>
    cell !== from && townAt.has(cell) && test(age.towns[townAt.get(cell) as number]);
  const end = search.from(from, { stepCost: roadCost(age), isGoal });
  return end === NO_NODE ? [] : search.pathTo(end);
}

function addRoad(age: Age, cells: number[]): Route | undefined {
  const { works } = age;
  const from = works.townAt.get(cells[0]) as number;
  const to = works.townAt.get(cells[cells.length - 1]) ?? NONE;
  const isBuilt = (route: Route): boolean =>
    ((route.from === from && route.to === to) || (route.from === to && route.to === from)) &&
    route.kind === 'road' &&
    route.isOpen === 1;
  if (to !== NONE && age.routes.some(isBuilt)) return undefined;
  const route = add(age, 'routes', {
    kind: 'road',
    from,
    to,
    cells,
    effortKm: Math.ceil(sumSteps(cells, works.going)),
  });
  works.pave(route);
  markCrossings(age, route);
  return route;
}

/** Builds a path that starts at a town, as one route from each town on it to the next. Gives those that are new. */
export function buildRoad(age: Age, cells: readonly number[]): Route[] {
  const stops = [...cells.keys()].filter((index) => index === cells.length - 1 || age.works.townAt.has(cells[index]));
  return stops.slice(1).flatMap((end, index) => addRoad(age, cells.slice(stops[index], end + 1)) ?? []);
}

/** Gives new routes the traffic and the marks of the one that they replace. Its note moves, and the rest also stays for earlier years. */
export function handOn({ world }: Age, old: Route, traffic: number, heirs: readonly Route[]): void {
  const tag = tagOf(world, 'road', old.id);
  for (const heir of heirs) heir.traffic = traffic;
  if (heirs.length === 0 || Object.keys(tag).length === 0) return;
  for (const { id } of heirs) world.marks = retag(world.marks, { target: 'road', id }, tag);
  world.marks = retag(world.marks, { target: 'road', id: old.id }, { note: undefined });
}

/** Makes the roads through a new town's cell stop there. */
export function breakRoadsAt(age: Age, { id, cell }: Town): void {
  if (age.works.roadEnds[cell] === 0) return;
  const passing = age.routes.filter(
    ({ kind, isOpen, from, to, cells }) =>
      isOpen && kind === 'road' && from !== id && to !== id && cells.includes(cell),
  );
  for (const road of passing) {
    road.isOpen = 0;
    handOn(age, road, road.traffic, buildRoad(age, road.cells));
  }
}
