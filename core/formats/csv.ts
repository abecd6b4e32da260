import { positionOf } from '../cartography/chart/places.ts';
import type { Grid } from '../geometry/grid.ts';
import type { Point } from '../geometry/plane.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { degreesAt, globeOf } from '../regions/globe.ts';
import type { World } from '../regions/world.ts';
import { isInhabited, stateAt } from '../simulation/moment.ts';
import { spell } from '../simulation/spelling.ts';
import { byFallingSize, worldPopulation } from '../simulation/townships.ts';
import { csv } from './csv-text.ts';
import { addToGroup } from './groups.ts';
import {
  describeStates,
  describeTowns,
  type Properties,
  placedIn,
  type Row,
  STATE_PROPERTIES,
  statesIn,
  type Telling,
  TOWN_PROPERTIES,
} from './telling.ts';
import { commonest, meanOver, RELIEFS } from './tiles/tile-ground.ts';
import { createTileMap, numberOfTile, type Tile } from './tiles/tile-map.ts';
import { keyOfTile, tileAt } from './tiles/tile-steps.ts';

const PLACE_COLUMNS = ['xKm', 'yKm', 'longitude', 'latitude'] as const;
const TILE_COLUMNS = [
  'tile',
  'column',
  'row',
  'biome',
  'relief',
  'elevationM',
  'temperatureC',
  'precipitationMm',
  'state',
  'population',
  'settlements',
  'ruins',
  'landmarks',
  'rivers',
  'road',
  ...PLACE_COLUMNS,
] as const;

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

function describePlace(world: World, place: Point): Row<typeof PLACE_COLUMNS> {
  const { x, y } = degreesAt(globeOf(world), world.mesh, place);
  return { xKm: rounded(place.x, 2), yKm: rounded(place.y, 2), longitude: rounded(x, 5), latitude: rounded(y, 5) };
}

export function* settlementsCsv(telling: Telling, grid: Grid): Generator<string> {
  const { world } = telling.moment;
  const describe = describeTowns(telling);
  const rows = placedIn(telling, telling.listing.towns).map((place) => ({
    ...describe(place.thing),
    ...describePlace(world, place),
    tile: numberOfTile(world.mesh, grid, tileAt(grid, place)),
  }));
  yield* csv([...TOWN_PROPERTIES, 'tile', ...PLACE_COLUMNS], [rows]);
}

export function* statesCsv(telling: Telling): Generator<string> {
  yield* csv(STATE_PROPERTIES, [statesIn(telling).map(describeStates(telling))]);
}

function byTile<Thing extends { cell: number }>(
  { survey }: Telling,
  grid: Grid,
  things: Thing[],
): (tile: Tile) => Thing[] {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) addToGroup(groups, keyOfTile(tileAt(grid, positionOf(survey, thing.cell))), thing);
  return (tile) => groups.get(keyOfTile(tile)) ?? [];
}

function describeTiles(telling: Telling, grid: Grid): (tile: Tile) => Row<typeof TILE_COLUMNS> {
  const { moment, listing } = telling;
  const { world } = moment;
  const townsIn = byTile(telling, grid, listing.towns.toSorted(byFallingSize));
  const landmarksIn = byTile(telling, grid, listing.landmarks);
  const namesOf = (things: { name: string }[]): string => things.map(({ name }) => name).join('; ');
  return (tile) => {
    const { cells, isLand } = tile;
    const towns = townsIn(tile);
    const state = isLand ? moment.states[commonest(cells.map((cell) => stateAt(moment, cell)))] : undefined;
    const meanOf = (column: ArrayLike<number>): number => meanOver(cells, (cell) => column[cell]);
    return {
      tile: tile.number,
      column: tile.column + 1,
      row: tile.row + 1,
      biome: BIOMES[tile.biome].id,
      relief: isLand ? RELIEFS[tile.relief] : null,
      elevationM: Math.round(meanOf(world.elevationM)),
      temperatureC: rounded(meanOf(world.temperatureC), 1),
      precipitationMm: Math.round(meanOf(world.precipitationMm)),
      state: state?.name ?? null,
      population: worldPopulation({ towns }),
      settlements: namesOf(towns.filter(isInhabited)),
      ruins: namesOf(towns.filter((town) => !isInhabited(town))),
      landmarks: landmarksIn(tile)
        .map(({ name }) => spell(moment, name))
        .join('; '),
      rivers: tile.rivers.map((id) => world.names.rivers[id]).join('; '),
      road: tile.links.road > 0,
      ...describePlace(world, tile),
    };
  };
}

function* tileRows(telling: Telling, grid: Grid): Generator<Properties[]> {
  const { span, rowOf } = createTileMap(telling, grid);
  const describe = describeTiles(telling, grid);
  for (let row = span.top; row < span.bottom; row++) yield rowOf(row).map(describe);
}

export function tilesCsv(telling: Telling, grid: Grid): Generator<string> {
  return csv(TILE_COLUMNS, tileRows(telling, grid));
}
