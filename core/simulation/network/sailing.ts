import { cellSpacingKm, distanceKm } from '../../geometry/mesh.ts';
import { pathKm } from '../../geometry/path.ts';
import { NO_NODE, type Quest } from '../../geometry/search.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAKE, LAND, NONE, SEA } from '../../regions/world.ts';
import { type Age, add } from '../age.ts';
import { PORT, type Route, type Town } from '../gauges.ts';
import { isInhabited } from '../moment.ts';

/** Ships keep this many town spacings off the shore where they can. */
const OFFING_SPACINGS = 0.3;
/** Water at the shore costs this much more than open water. */
const SHOAL_COST = 1.2;
/** A river floats boats where it carries this many times the least river's water. */
const NAVIGABLE_FLOW = 2;
/** A river that falls faster than this, in metres for each town spacing, has rapids. */
const RAPIDS_M = 260;

export function isSeaPort(town: Town): boolean {
  return town.kind === PORT && isInhabited(town);
}

/** The cost of a ship's step. It may leave the land that it starts on, and land nowhere. */
export function sailingCost({ world, spacingKm }: Age): Quest['stepCost'] {
  const { mesh, surface, coastDistanceKm } = world;
  const offingKm = Math.max(OFFING_SPACINGS * spacingKm, 1.5 * cellSpacingKm(mesh));
  return (from, to) =>
    surface[to] === SEA
      ? distanceKm(mesh, from, to) * (1 + SHOAL_COST * Math.max(0, 1 - coastDistanceKm[to] / offingKm))
      : Number.POSITIVE_INFINITY;
}

/** The cost of a boat's step along a river that will float it, or over a lake. Any shore can launch onto a lake. */
export function boatingCost({ world, works, spacingKm }: Age): Quest['stepCost'] {
  const { mesh, surface, downstreamCell, dischargeM3s, elevationM } = world;
  const leastM3s = NAVIGABLE_FLOW * riverDischargeM3s(mesh);
  const floats = (cell: number): boolean =>
    surface[cell] === LAKE || (works.riverOf[cell] !== NONE && dischargeM3s[cell] >= leastM3s);
  return (from, to) => {
    if (!floats(to)) return Number.POSITIVE_INFINITY;
    const km = distanceKm(mesh, from, to);
    if (surface[to] === LAKE && (surface[from] === LAKE || works.townAt.has(from))) return km;
    const isAlongRiver = floats(from) && (downstreamCell[from] === to || downstreamCell[to] === from);
    const isCalm = Math.abs(elevationM[to] - elevationM[from]) * spacingKm <= RAPIDS_M * km;
    return isAlongRiver && isCalm ? km : Number.POSITIVE_INFINITY;
  };
}

/** Opens a route over water between the towns on its first and last cells. */
export function openWaterRoute(age: Age, kind: 'sea' | 'river', cells: number[]): Route {
  const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) => age.works.townAt.get(cell) as number);
  const effortKm = Math.ceil(pathKm(age.world.mesh, cells));
  return add(age, 'routes', { kind, from, to, cells, effortKm });
}

/** The shortest voyage from a town to a sea port that passes a test, within so many town spacings. Empty if there is none. */
export function planVoyage(age: Age, town: Town, spacings: number, test: (port: Town) => boolean): number[] {
  const { search } = age.works;
  const { mesh, surface } = age.world;
  const harbours = new Set(
    age.towns.filter((port) => port !== town && isSeaPort(port) && test(port)).map(({ cell }) => cell),
  );
  const sailing = sailingCost(age);
  const end = search.from(town.cell, {
    stepCost: (from, to, slot) =>
      surface[from] === SEA && surface[to] === LAND && harbours.has(to)
        ? distanceKm(mesh, from, to)
        : sailing(from, to, slot),
    isGoal: (cell) => harbours.has(cell),
    costLimit: spacings * age.spacingKm,
  });
  return end === NO_NODE ? [] : search.pathTo(end);
}
