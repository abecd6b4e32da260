import { positionOf } from '../../cartography/chart/places.ts';
import { cornersOf, type Grid, type GridTile } from '../../geometry/grid.ts';
import { findCell, spanKm } from '../../geometry/mesh.ts';
import { type Point, partWay } from '../../geometry/plane.ts';
import { slopeAt } from '../../regions/terrain/slope.ts';
import { LAND, type World } from '../../regions/world.ts';
import type { Telling } from '../telling.ts';
import { keyOfTile, tileAt } from './tile-steps.ts';

export const RELIEFS = ['flat', 'hills', 'mountains'] as const;

export interface Ground {
  /** Cells spread over the tile: only those on land if it is land, and the others if it is not. */
  cells: number[];
  isLand: boolean;
  /** Indices into `BIOMES` and `RELIEFS`. */
  biome: number;
  relief: number;
}

/** The rise in metres over a span from which ground is hills, and mountains; and the height from which it is so anyway. */
const RUGGED_M = [42_000, 125_000];
const LOFTY_M = [1800, 3400];
/** How far out a tile's two rings of samples lie, toward its sides and its corners, so that they spread evenly over it. */
const INNER_RING = 0.45;
const OUTER_RING = 0.72;

/** Of those that tie, the first. */
export function commonest(values: readonly number[]): number {
  const countOf = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].reduce((best, value) => (countOf(value) > countOf(best) ? value : best));
}

export function meanOver(cells: readonly number[], measure: (cell: number) => number): number {
  return cells.reduce((sum, cell) => sum + measure(cell), 0) / cells.length;
}

/** The middle, and two rings around it. */
function samplePoints(grid: Grid, middle: Point): Point[] {
  const corners = cornersOf(grid, middle);
  const sides = corners.map((corner, index) => partWay(corner, corners[(index + 1) % corners.length], 0.5));
  return [
    middle,
    ...sides.map((side) => partWay(middle, side, INNER_RING)),
    ...corners.map((corner) => partWay(middle, corner, OUTER_RING)),
  ];
}

function reliefOf({ mesh, elevationM }: World, cells: readonly number[]): number {
  const riseM = spanKm(mesh) * meanOver(cells, (cell) => slopeAt(mesh, elevationM, cell));
  const heightM = meanOver(cells, (cell) => elevationM[cell]);
  return RUGGED_M.filter((leastM, index) => riseM >= leastM || heightM >= LOFTY_M[index]).length;
}

/** The land cell in each tile that holds a road, a landmark or a town, none of which but a monument may stand in water. */
export function findFootings(
  { survey, listing }: Telling,
  grid: Grid,
  roads: ReadonlyMap<string, number>,
): Map<string, number> {
  const roadCells = listing.routes.filter(({ kind }) => kind === 'road').flatMap(({ cells }) => cells);
  const landmarks = listing.landmarks.filter(({ kind }) => kind !== 'monument');
  const footingOf = (cell: number): [string, number] => [keyOfTile(tileAt(grid, positionOf(survey, cell))), cell];
  return new Map([
    ...roadCells.map(footingOf).filter(([key]) => roads.has(key)),
    ...[...landmarks, ...listing.towns].map(({ cell }) => footingOf(cell)),
  ]);
}

/** A tile is land if most of it is, or if it has a footing. */
export function createGroundReader(
  world: World,
  grid: Grid,
  footings: Map<string, number>,
): (tile: GridTile) => Ground {
  let nearby = 0;
  return (tile) => {
    const sampled = samplePoints(grid, tile).map(({ x, y }) => findCell(world.mesh, x, y, nearby));
    [nearby] = sampled;
    const footing = footings.get(keyOfTile(tile));
    const dry = sampled.filter((cell) => world.surface[cell] === LAND);
    const isLand = footing !== undefined || 2 * dry.length > sampled.length;
    if (footing !== undefined) dry.push(footing);
    const cells = isLand ? dry : sampled.filter((cell) => world.surface[cell] !== LAND);
    const biome = commonest(cells.map((cell) => world.biome[cell]));
    return { cells, isLand, biome, relief: isLand ? reliefOf(world, cells) : 0 };
  };
}
