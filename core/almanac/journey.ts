import { drawPath, fixedPlaces } from '../cartography/chart/ways.ts';
import type { Survey } from '../cartography/chart.ts';
import { distanceKm, findCell } from '../geometry/mesh.ts';
import { pathKm, sumSteps } from '../geometry/path.ts';
import type { Point } from '../geometry/plane.ts';
import { NO_NODE, Search } from '../geometry/search.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { LAKE, LAND, NONE, type World } from '../regions/world.ts';
import type { Route } from '../simulation/gauges.ts';
import { isInhabited, type Moment } from '../simulation/moment.ts';
import { rankOf } from '../simulation/network/network.ts';
import { mapTravel, type TravelMap } from './travel-map.ts';

export type Conveyance = 'foot' | 'horse' | 'ship';

/** A town, or any place. One on the water stands for the nearest shore. */
export interface Stop extends Point {
  town?: number;
}

/** A part of a journey that is all by land, by sea, or by river and lake. */
export interface Leg {
  kind: Route['kind'];
  km: number;
  days: number;
  /** The towns on it, its ends included. */
  towns: string[];
  line: Point[];
}

export interface Journey {
  conveyance: Conveyance;
  km: number;
  days: number;
  legs: Leg[];
}

interface Pace {
  /** Km a day on a trail, a road and a highway, and over open grass. */
  roads: number[];
  wild: number;
  /** How many times over a day by land and a day by water count in choosing the way. */
  landDislike: number;
  waterDislike: number;
}

/** A day's pace includes its rests. Those who sail walk to and from their ports. */
const WALK = { roads: [22, 27, 32], wild: 18 };
const PACES: Readonly<Record<Conveyance, Pace>> = {
  foot: { ...WALK, landDislike: 1, waterDislike: 40 },
  horse: { roads: [36, 48, 60], wild: 28, landDislike: 1, waterDislike: 40 },
  ship: { ...WALK, landDislike: 1.5, waterDislike: 1 },
};
/** Km a day. */
const WATER_PACES = { sea: 130, lake: 60, downstream: 70, upstream: 25 };
/** Each port of call takes this long. */
const PORT_DAYS = 0.25;
/** Naismith's rule: a metre of climb is worth eight on the level. */
const KM_PER_CLIMBED_M = 0.008;

function voyageDays({ mesh, surface, downstreamCell }: World, { cells, kind }: Route): number {
  const paceOf = (from: number, to: number): number => {
    if (kind === 'sea') return WATER_PACES.sea;
    if (surface[from] === LAKE || surface[to] === LAKE) return WATER_PACES.lake;
    return downstreamCell[from] === to ? WATER_PACES.downstream : WATER_PACES.upstream;
  };
  return PORT_DAYS + sumSteps(cells, (from, to) => distanceKm(mesh, from, to) / paceOf(from, to));
}

function createDays(world: World, map: TravelMap, pace: Pace): (from: number, to: number, slot: number) => number {
  const { mesh, surface, elevationM, biome } = world;
  return (from, to, slot) => {
    const voyage = map.voyageOf.get(slot);
    if (voyage) return voyageDays(world, voyage);
    if (surface[to] !== LAND) return Number.POSITIVE_INFINITY;
    const traffic = map.trafficOf.get(slot);
    const kmADay = traffic === undefined ? pace.wild / BIOMES[biome[to]].going : pace.roads[rankOf(traffic)];
    return (distanceKm(mesh, from, to) + KM_PER_CLIMBED_M * Math.max(0, elevationM[to] - elevationM[from])) / kmADay;
  };
}

interface Stretch {
  kind: Route['kind'];
  cells: number[];
  days: number;
}

function findStretches(world: World, map: TravelMap, search: Search, [start, end]: number[], pace: Pace): Stretch[] {
  const daysOf = createDays(world, map, pace);
  const stepCost = (from: number, to: number, slot: number): number =>
    daysOf(from, to, slot) * (map.voyageOf.has(slot) ? pace.waterDislike : pace.landDislike);
  if (search.from(start, { stepCost, isGoal: (cell) => cell === end }) === NO_NODE) return [];
  const stretches: Stretch[] = [];
  for (const cell of search.pathTo(end).slice(1)) {
    const [from, slot] = [search.cameFrom[cell], search.cameBy[cell]];
    const voyage = map.voyageOf.get(slot);
    const kind = voyage?.kind ?? 'road';
    if (stretches.at(-1)?.kind !== kind) stretches.push({ kind, cells: [from], days: 0 });
    const stretch = stretches[stretches.length - 1];
    stretch.cells.push(...(voyage?.cells.slice(1) ?? [cell]));
    stretch.days += daysOf(from, cell, slot);
  }
  return stretches;
}

/**
 * The quickest way between two places on foot, on horse and by ship. Walkers and riders take ship only where the
 * land gives out. A conveyance is left out if there is no way by it.
 */
export function planJourneys(survey: Survey, moment: Moment, from: Stop, to: Stop): Journey[] {
  const { world } = moment;
  const { mesh } = world;
  const map = mapTravel(moment);
  const search = new Search(map);
  const toShore = {
    stepCost: (near: number, far: number): number => distanceKm(mesh, near, far),
    isGoal: (cell: number): boolean => world.surface[cell] === LAND,
  };
  const ends = [from, to].map(
    ({ x, y, town }) => moment.towns[town ?? NONE]?.cell ?? search.from(findCell(mesh, x, y), toShore),
  );
  const fixed = fixedPlaces(survey, moment);
  const names = new Map(moment.towns.filter(isInhabited).map(({ cell, name }) => [cell, name]));
  return (Object.keys(PACES) as Conveyance[]).flatMap((conveyance) => {
    const legs = findStretches(world, map, search, ends, PACES[conveyance]).map(({ kind, cells, days }) => ({
      kind,
      days,
      km: pathKm(mesh, cells),
      towns: cells.flatMap((cell) => names.get(cell) ?? []),
      line: drawPath(survey, cells, kind, fixed),
    }));
    const isPossible = conveyance === 'ship' ? legs.some(({ kind }) => kind !== 'road') : legs.length > 0;
    if (!isPossible) return [];
    const total = (measure: 'km' | 'days'): number => legs.reduce((sum, leg) => sum + leg[measure], 0);
    return { conveyance, legs, km: total('km'), days: total('days') };
  });
}
