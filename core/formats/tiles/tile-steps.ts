import { columnKm, type Grid, type GridTile, gridTile } from '../../geometry/grid.ts';
import { type Point, partWay } from '../../geometry/plane.ts';
import { length } from '../../geometry/scalar.ts';

/** A line is followed in steps of this share of a tile, which is too short to jump one. */
const STEP_TILES = 0.25;
/** A detour that is worth cutting is a few tiles long. */
const DETOUR_TILES = 4;
/** Neighbours' middles are one tile apart, to within rounding. */
const ROUNDING_TILES = 0.01;

export function sideCount({ shape }: Pick<Grid, 'shape'>): number {
  return shape === 'hex' ? 6 : 4;
}

export function keyOfTile({ column, row }: GridTile): string {
  return `${column} ${row}`;
}

export function tileAt(grid: Grid, { x, y }: Point): GridTile {
  const column = Math.floor(x / columnKm(grid));
  if (grid.shape === 'square') return gridTile(grid, column, Math.floor(y / grid.sizeKm));
  // Each column of hexes interlocks with the one to its west.
  const [west, own] = [column - 1, column].map((near) =>
    gridTile(grid, near, Math.floor(y / grid.sizeKm - (near & 1) / 2)),
  );
  return length(west.x - x, west.y - y) < length(own.x - x, own.y - y) ? west : own;
}

/** The side of a tile that it shares with another, counted clockwise from the north; `undefined` if they share none. */
export function sideToward(grid: Grid, from: GridTile, to: GridTile): number | undefined {
  if (Math.abs(length(to.x - from.x, to.y - from.y) / grid.sizeKm - 1) > ROUNDING_TILES) return undefined;
  const turns = Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);
  return Math.round((turns + 1) * sideCount(grid)) % sideCount(grid);
}

/** The tiles that a line passes, each beside the last. Detours are cut out, since at a tile's size they read as knots. */
export function tilesAlong(grid: Grid, line: readonly Point[]): GridTile[] {
  const path = [tileAt(grid, line[0])];
  const visit = (tile: GridTile): void => {
    const isSame = (other: GridTile): boolean => other.column === tile.column && other.row === tile.row;
    const recent = path.slice(-DETOUR_TILES);
    const joined = recent.findIndex((other) => isSame(other) || sideToward(grid, other, tile) !== undefined);
    // A square that touches the last only at a corner is reached by way of one beside both.
    if (joined < 0) path.push(gridTile(grid, tile.column, path[path.length - 1].row));
    else path.length -= recent.length - 1 - joined;
    if (!isSame(path[path.length - 1])) path.push(tile);
  };
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const steps = Math.ceil(length(to.x - from.x, to.y - from.y) / (STEP_TILES * grid.sizeKm));
    for (let step = 1; step <= steps; step++) visit(tileAt(grid, partWay(from, to, step / steps)));
  }
  return path;
}
