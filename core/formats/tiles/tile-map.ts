import { type Grid, type GridTile, gridNumber, gridSpan, gridTile } from '../../geometry/grid.ts';
import type { Mesh } from '../../geometry/mesh.ts';
import type { Box } from '../../geometry/plane.ts';
import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../wording.ts';
import type { Telling } from '../telling.ts';
import { createGroundReader, findFootings, type Ground } from './tile-ground.ts';
import { type LinkKind, linkRivers, linkRoutes } from './tile-links.ts';
import { keyOfTile } from './tile-steps.ts';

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

/** A tile is the same in every area that holds it. */
export function createTileMap(telling: Telling, grid: Grid): TileMap {
  const span = gridSpan(grid, telling.area);
  const { lane, road } = linkRoutes(telling, grid);
  const groundOf = createGroundReader(telling.survey.world, grid, findFootings(telling, grid, road));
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
