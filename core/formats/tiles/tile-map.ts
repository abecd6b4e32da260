import { positionOf } from '../../cartography/chart/places.ts';
import type { Survey } from '../../cartography/chart.ts';
import { cornersOf, type Grid, type GridTile, gridNumber, gridSpan, gridTile } from '../../geometry/grid.ts';
import { findCell, type Mesh, siteOf, spanKm } from '../../geometry/mesh.ts';
import { type Box, type Point, partWay } from '../../geometry/plane.ts';
import { InputError } from '../../input-error.ts';
import { slopeAt } from '../../regions/terrain/slope.ts';
import { LAND, NONE, SEA, type World } from '../../regions/world.ts';
import type { Route } from '../../simulation/gauges.ts';
import { formatNumber } from '../../wording.ts';
import { routeLines, type Telling } from '../telling.ts';
import { keyOfTile, sideToward, tileAt, tilesAlong } from './tile-steps.ts';

export const RELIEFS = ['flat', 'hills', 'mountains'] as const;
export const LINK_KINDS = ['river', 'lane', 'road'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

export interface Ground {
  /** Cells spread over the tile: only those on land if it is land, and the others if it is not. */
  cells: number[];
  isLand: boolean;
  /** Indices into `BIOMES` and `RELIEFS`. */
  biome: number;
  relief: number;
}

export interface Tile extends GridTile, Ground {
  /** As the map's grid shows it. */
  number: string;
  /** For each kind, a bit for each side by which it leaves, clockwise from the north. */
  links: Record<LinkKind, number>;
  /** Ids. */
  rivers: number[];
}

/** The world as a grid for play. */
export interface TileMap {
  grid: Grid;
  span: Box;
  /** One row of the span, from west to east. */
  rowOf(row: number): Tile[];
}

/** A 500 by 500 map, which is already slow to edit. */
const MOST_TILES = 250_000;
/** Every river and road is followed in steps smaller than a tile. */
const SMALLEST_TILE_KM = 0.5;
/** The rise in metres over a span from which ground is hills, and mountains; and the height from which it is so anyway. */
const RUGGED_M = [42_000, 125_000];
const LOFTY_M = [1800, 3400];

export function checkGrid(grid: Grid, area: Box): void {
  if (!(grid.sizeKm >= SMALLEST_TILE_KM && Number.isFinite(grid.sizeKm)))
    throw new InputError(`The grid's tiles must be at least ${SMALLEST_TILE_KM} km across, not ${grid.sizeKm}.`);
  const { left, top, right, bottom } = gridSpan(grid, area);
  const count = (right - left) * (bottom - top);
  if (count > MOST_TILES) {
    throw new InputError(
      `A grid of ${grid.sizeKm} km makes ${formatNumber(count)} tiles, and the most is ${formatNumber(MOST_TILES)}. Give larger tiles or a smaller area.`,
    );
  }
}

export function numberOfTile({ widthKm, heightKm }: Mesh, grid: Grid, tile: GridTile): string {
  return gridNumber(tile, gridSpan(grid, { left: 0, top: 0, right: widthKm, bottom: heightKm }));
}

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
    ...sides.map((side) => partWay(middle, side, 0.45)),
    ...corners.map((corner) => partWay(middle, corner, 0.72)),
  ];
}

function reliefOf({ mesh, elevationM }: World, cells: readonly number[]): number {
  const riseM = spanKm(mesh) * meanOver(cells, (cell) => slopeAt(mesh, elevationM, cell));
  const heightM = meanOver(cells, (cell) => elevationM[cell]);
  return RUGGED_M.filter((leastM, index) => riseM >= leastM || heightM >= LOFTY_M[index]).length;
}

/** The land cell in each tile that holds a road, a landmark or a town, none of which but a monument may stand in water. */
function findFootings({ survey, listing }: Telling, grid: Grid, roads: Map<string, number>): Map<string, number> {
  const roadCells = listing.routes.filter(({ kind }) => kind === 'road').flatMap(({ cells }) => cells);
  const landmarks = listing.landmarks.filter(({ kind }) => kind !== 'monument');
  const footingOf = (cell: number): [string, number] => [keyOfTile(tileAt(grid, positionOf(survey, cell))), cell];
  return new Map([
    ...roadCells.map(footingOf).filter(([key]) => roads.has(key)),
    ...[...landmarks, ...listing.towns].map(({ cell }) => footingOf(cell)),
  ]);
}

/** A tile is land if most of it is, or if it has a footing. */
function groundSurveyor(world: World, grid: Grid, footings: Map<string, number>): (tile: GridTile) => Ground {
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

function link(grid: Grid, sides: Map<string, number>, path: readonly GridTile[]): void {
  path.forEach((tile, index) => {
    for (const other of [path[index - 1], path[index + 1]]) {
      const side = other && sideToward(grid, tile, other);
      if (side !== undefined) sides.set(keyOfTile(tile), (sides.get(keyOfTile(tile)) ?? 0) | (1 << side));
    }
  });
}

function linkRoutes(telling: Telling, grid: Grid): Record<'lane' | 'road', Map<string, number>> {
  const sides = { lane: new Map<string, number>(), road: new Map<string, number>() };
  const linkKinds: Partial<Record<Route['kind'], keyof typeof sides>> = { sea: 'lane', road: 'road' };
  for (const { route, line } of routeLines(telling)) {
    const kind = linkKinds[route.kind];
    if (kind) link(grid, sides[kind], tilesAlong(grid, line));
  }
  return sides;
}

/** A river is followed past its own end, because the lake or the junction there may not show at a tile's size. */
function lineToSea({ world: { mesh, surface, downstreamCell }, courseOf }: Survey, source: number): Point[] {
  const line: Point[] = [];
  for (let cell = source; cell !== NONE; cell = surface[cell] === SEA ? NONE : downstreamCell[cell])
    line.push(courseOf.get(cell) ?? siteOf(mesh, cell));
  return line;
}

/** Larger rivers come first, and each ends at the first water that it meets, so that rivers branch and never loop. */
function linkRivers(
  { survey, listing }: Telling,
  grid: Grid,
  groundOf: (tile: GridTile) => Ground,
): { sides: Map<string, number>; idsOf: Map<string, number[]> } {
  const sides = new Map<string, number>();
  const idsOf = new Map<string, number[]>();
  for (const { id, cells } of listing.rivers) {
    const passed = tilesAlong(grid, lineToSea(survey, cells[0]));
    const source = passed.findIndex((tile) => groundOf(tile).isLand);
    if (source < 0) continue;
    const end = passed.findIndex(
      (tile, index) => index >= source && (sides.has(keyOfTile(tile)) || !groundOf(tile).isLand),
    );
    const path = passed.slice(Math.max(0, source - 1), end < 0 ? undefined : end + 1);
    // A mouth in a tile that is mostly land still needs a way out to the water.
    const outlet = end < 0 ? waterBeside(grid, passed[passed.length - 1], groundOf) : [];
    link(grid, sides, [...path, ...outlet]);
    for (const tile of path) idsOf.set(keyOfTile(tile), [...(idsOf.get(keyOfTile(tile)) ?? []), id]);
  }
  return { sides, idsOf };
}

/** The first neighbour that is water, if any is. */
function waterBeside(grid: Grid, tile: GridTile, groundOf: (tile: GridTile) => Ground): GridTile[] {
  return [0, -1, 1]
    .flatMap((east) => [0, -1, 1].map((south) => gridTile(grid, tile.column + east, tile.row + south)))
    .filter((other) => sideToward(grid, tile, other) !== undefined && !groundOf(other).isLand)
    .slice(0, 1);
}

/** A tile is the same in every area that holds it. */
export function createTileMap(telling: Telling, grid: Grid): TileMap {
  const span = gridSpan(grid, telling.area);
  const { lane, road } = linkRoutes(telling, grid);
  const groundOf = groundSurveyor(telling.survey.world, grid, findFootings(telling, grid, road));
  const rivers = linkRivers(telling, grid, groundOf);
  const tileOf = (column: number, row: number): Tile => {
    const tile = gridTile(grid, column, row);
    const key = keyOfTile(tile);
    const ground = groundOf(tile);
    const river = ground.isLand ? (rivers.sides.get(key) ?? 0) : 0;
    return {
      ...tile,
      ...ground,
      number: numberOfTile(telling.survey.world.mesh, grid, tile),
      links: { river, lane: ground.isLand ? 0 : (lane.get(key) ?? 0), road: road.get(key) ?? 0 },
      rivers: ground.isLand ? (rivers.idsOf.get(key) ?? []) : [],
    };
  };
  return {
    grid,
    span,
    rowOf: (row) => Array.from({ length: span.right - span.left }, (_, index) => tileOf(span.left + index, row)),
  };
}
