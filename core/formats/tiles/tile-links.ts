import type { Survey } from '../../cartography/chart.ts';
import { type Grid, type GridTile, gridTile } from '../../geometry/grid.ts';
import { siteOf } from '../../geometry/mesh.ts';
import type { Point } from '../../geometry/plane.ts';
import { NONE, SEA } from '../../regions/world.ts';
import type { Route } from '../../simulation/gauges.ts';
import { addToGroup } from '../groups.ts';
import { routeLines, type Telling } from '../telling.ts';
import type { Ground } from './tile-ground.ts';
import { keyOfTile, sideToward, tilesAlong } from './tile-steps.ts';

export const LINK_KINDS = ['river', 'lane', 'road'] as const;

export type LinkKind = (typeof LINK_KINDS)[number];

/** By a tile's key: a bit for each side by which something leaves it, clockwise from the north. */
type Sides = Map<string, number>;

function link(grid: Grid, sides: Sides, path: readonly GridTile[]): void {
  path.forEach((tile, index) => {
    for (const other of [path[index - 1], path[index + 1]]) {
      const side = other && sideToward(grid, tile, other);
      if (side !== undefined) sides.set(keyOfTile(tile), (sides.get(keyOfTile(tile)) ?? 0) | (1 << side));
    }
  });
}

export function linkRoutes(telling: Telling, grid: Grid): Record<'lane' | 'road', Sides> {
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
export function linkRivers(
  { survey, listing }: Telling,
  grid: Grid,
  groundOf: (tile: GridTile) => Ground,
): { sides: Sides; idsOf: Map<string, number[]> } {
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
    for (const tile of path) addToGroup(idsOf, keyOfTile(tile), id);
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
