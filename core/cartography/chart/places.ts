import type { Listing } from '../../almanac/listing.ts';
import { bestCell } from '../../geometry/clusters.ts';
import { neighborsOf, siteOf } from '../../geometry/mesh.ts';
import { type Point, partWay } from '../../geometry/plane.ts';
import { LAND, SEA } from '../../regions/world.ts';
import { type Landmark, TOWN_KINDS } from '../../simulation/gauges.ts';
import { isInhabited, type Moment } from '../../simulation/moment.ts';
import { spell } from '../../simulation/spelling.ts';
import type { Survey } from '../chart.ts';
import { findShore } from './shores.ts';

export interface TownMark extends Point {
  id: number;
  name: string;
  kind: (typeof TOWN_KINDS)[number] | 'ruin';
  isCapital: boolean;
  population: number;
  /** How many times it has doubled from a hamlet. Symbols and names go by this, so that they hold still as years pass. */
  size: number;
  wealth: number;
  /** The cartloads of the chart's good that it sells; negative if it buys. */
  balance: number;
}

/** A point of a road, and the road's direction there in radians. */
export interface Passage extends Point {
  angle: number;
}

export interface LandmarkMark extends Passage {
  id: number;
  name: string;
  kind: Landmark['kind'];
  isKept: boolean;
}

const HAMLET_POPULATION = 250;

/** Where a town or a lighthouse is drawn. On the sea it stands toward its deepest water, not in the middle of its cell. */
export function positionOf(survey: Survey, cell: number): Point {
  const { mesh, surface, elevationM } = survey.world;
  if (surface[cell] !== LAND) return siteOf(mesh, cell);
  const berths = neighborsOf(mesh, cell).filter((neighbor) => surface[neighbor] === SEA);
  if (berths.length === 0) return survey.courseOf.get(cell) ?? siteOf(mesh, cell);
  const berth = bestCell(berths, (neighbor) => -elevationM[neighbor]);
  return partWay(siteOf(mesh, cell), findShore(survey, cell, berth), 0.6);
}

export function chartTowns(survey: Survey, { towns, states }: Listing, balances?: Float64Array): TownMark[] {
  const capitals = new Set(states.map(({ capital }) => capital));
  return towns
    .map((town): TownMark => {
      const { id, name, cell, population, wealth } = town;
      const { x, y } = positionOf(survey, cell);
      const kind = isInhabited(town) ? TOWN_KINDS[town.kind] : 'ruin';
      const size = isInhabited(town) ? Math.max(0, Math.round(Math.log2(population / HAMLET_POPULATION))) : -1;
      return {
        x,
        y,
        id,
        name,
        kind,
        isCapital: capitals.has(id),
        population,
        size,
        wealth,
        balance: balances?.[id] ?? 0,
      };
    })
    .sort((first, second) => Number(second.isCapital) - Number(first.isCapital) || second.size - first.size);
}

export function chartLandmarks(
  survey: Survey,
  moment: Moment,
  listing: Listing,
  passageOf: Map<number, Passage>,
): LandmarkMark[] {
  const settled = new Set(listing.towns.map(({ cell }) => cell));
  return listing.landmarks
    .filter(({ cell }) => !settled.has(cell))
    .map(({ id, kind, name, cell, isKept }) => {
      const { x, y, angle } = (kind !== 'lighthouse' && passageOf.get(cell)) || {
        ...positionOf(survey, cell),
        angle: 0,
      };
      return { x, y, angle, id, kind, name: spell(moment, name), isKept: isKept === 1 };
    });
}
