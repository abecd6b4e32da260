import { sizeOfTown } from '../../almanac/measures.ts';
import { columnKm, type Grid } from '../../geometry/grid.ts';
import type { Point } from '../../geometry/plane.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import { byFallingSize } from '../../simulation/townships.ts';
import { describeLandmark, describeTowns, type Properties, placedIn, type Telling } from '../telling.ts';
import { RELIEFS } from './tile-ground.ts';
import type { LinkKind } from './tile-links.ts';
import { createTileMap, numberOfTile, type Tile, type TileMap } from './tile-map.ts';
import { tileAt } from './tile-steps.ts';
import { idOfMotif, type Motif, planTileset, type SymbolName, TILE_GAP, type Tileset } from './tileset.ts';
import { attributes, propertiesElement } from './tmx-text.ts';

interface MapObject extends Point {
  symbol: SymbolName;
  properties: Properties;
}

/** Bottom first. */
const LINK_LAYERS: Readonly<Record<LinkKind, string>> = { river: 'Rivers', lane: 'Sea lanes', road: 'Roads' };
/** In a layer, 0 is no tile. */
const FIRST_GID = 1;

function describeMotif(motif: Motif): Properties {
  if (motif.type === 'terrain') return { biome: BIOMES[motif.biome].id, relief: RELIEFS[motif.relief] };
  return motif.type === 'symbol' ? { symbol: motif.symbol } : { sides: motif.sides };
}

function tilesetElement(tileset: Tileset, imageName: string): string {
  const { tileWidth, tileHeight, columns, imageWidth, imageHeight, motifs } = tileset;
  const layout = { tilewidth: tileWidth, tileheight: tileHeight, spacing: TILE_GAP, margin: TILE_GAP, columns };
  // Tiled reads a name with a colon as an address, unless it starts as a path.
  const source = imageName.includes(':') ? `./${imageName}` : imageName;
  return [
    ` <tileset ${attributes({ firstgid: FIRST_GID, name: 'Terrane', ...layout, tilecount: motifs.length, objectalignment: 'center' })}>`,
    `  <image ${attributes({ source, width: imageWidth, height: imageHeight })}/>`,
    ...motifs.map(
      (motif, id) =>
        `  <tile ${attributes({ id, type: motif.type })}>${propertiesElement(describeMotif(motif))}</tile>`,
    ),
    ' </tileset>\n',
  ].join('\n');
}

function mapStart({ grid, span }: TileMap, { tileWidth, tileHeight }: Tileset, counts: Properties): string {
  // The map's odd columns stand lower, and an area may start on one.
  const stagger = {
    hexsidelength: tileWidth / 2,
    staggeraxis: 'x',
    staggerindex: span.left % 2 === 0 ? 'odd' : 'even',
  };
  const map = {
    version: '1.8',
    orientation: grid.shape === 'hex' ? 'hexagonal' : 'orthogonal',
    renderorder: 'right-down',
    width: span.right - span.left,
    height: span.bottom - span.top,
    tilewidth: tileWidth,
    tileheight: tileHeight,
    ...(grid.shape === 'hex' && stagger),
    infinite: 0,
    ...counts,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes(map)}>\n`;
}

function townSymbol({ kind, capital, population }: Properties): SymbolName {
  if (kind === 'ruin') return 'ruin';
  return capital ? 'capital' : sizeOfTown(Number(population));
}

function objectGroups(telling: Telling): Record<string, MapObject[]> {
  const { towns, landmarks } = telling.listing;
  const describeTown = describeTowns(telling);
  return {
    Landmarks: placedIn(telling, landmarks).map(({ x, y, thing }) => ({
      x,
      y,
      symbol: thing.kind,
      properties: describeLandmark(telling, thing),
    })),
    Towns: placedIn(telling, towns.toSorted(byFallingSize).reverse()).map(({ x, y, thing }) => {
      const properties = describeTown(thing);
      return { x, y, symbol: townSymbol(properties), properties };
    }),
  };
}

/** An object stands in the middle of its tile, where the roads meet, unless it has to share the tile. */
function objectElements(telling: Telling, { grid, span }: TileMap, tileset: Tileset, all: MapObject[]): string[] {
  const tiles = all.map((object) => tileAt(grid, object));
  const numbers = tiles.map((tile) => numberOfTile(telling.survey.world.mesh, grid, tile));
  return all.map((object, index) => {
    const { name, kind, ...facts } = object.properties;
    const [tile, number] = [tiles[index], numbers[index]];
    const isOnMap = tile.column >= span.left && tile.row >= span.top;
    // The largest town comes last, and so has the middle.
    const { x, y } = isOnMap && numbers.lastIndexOf(number) === index ? tile : object;
    const placement = {
      gid: FIRST_GID + idOfMotif(tileset, { type: 'symbol', symbol: object.symbol }),
      x: Math.round((x / columnKm(grid) - span.left) * tileset.columnPixels),
      y: Math.round((y / grid.sizeKm - span.top) * tileset.tileHeight),
      width: tileset.tileWidth,
      height: tileset.tileHeight,
    };
    const properties = propertiesElement({ ...facts, tile: isOnMap ? number : null });
    return `  <object ${attributes({ id: index + 1, name, type: kind, ...placement })}>${properties}</object>\n`;
  });
}

/** Each tile layer's rows as text. Empty pieces mark where it may be cancelled. */
function* tileLayers(map: TileMap, tileset: Tileset): Generator<string, Map<string, string[]>> {
  const gidOf = (motif: Motif): number => FIRST_GID + idOfMotif(tileset, motif);
  const readers = new Map([
    ['Terrain', ({ biome, relief }: Tile): number => gidOf({ type: 'terrain', biome, relief })],
  ]);
  for (const [type, name] of Object.entries(LINK_LAYERS) as [LinkKind, string][])
    readers.set(name, ({ links }) => links[type] && gidOf({ type, sides: links[type] }));
  const layers = new Map(Array.from(readers.keys(), (name): [string, string[]] => [name, []]));
  for (let row = map.span.top; row < map.span.bottom; row++) {
    const tiles = map.rowOf(row);
    for (const [name, read] of readers) layers.get(name)?.push(tiles.map(read).join(','));
    yield '';
  }
  return layers;
}

/** A map for the Tiled editor, in pieces. `imageName` is that of the tileset's picture beside it. */
export function* tiledMap(telling: Telling, grid: Grid, imageName: string): Generator<string> {
  const map = createTileMap(telling, grid);
  const { left, top, right, bottom } = map.span;
  const tileset = planTileset(grid);
  const layers = yield* tileLayers(map, tileset);
  const groups = Object.entries(objectGroups(telling));
  const members = groups.flatMap(([, group]) => group);
  const objects = objectElements(telling, map, tileset, members);
  yield mapStart(map, tileset, { nextlayerid: layers.size + groups.length + 1, nextobjectid: objects.length + 1 });
  yield ` ${propertiesElement({ year: telling.moment.year, tileKm: grid.sizeKm, firstColumn: left + 1, firstRow: top + 1 })}\n`;
  yield tilesetElement(tileset, imageName);
  let id = 1;
  for (const [name, rows] of layers) {
    const start = `<layer ${attributes({ id: id++, name, width: right - left, height: bottom - top })}>`;
    yield ` ${start}\n  <data encoding="csv">\n${rows.join(',\n')}\n</data>\n </layer>\n`;
  }
  for (const [name, { length }] of groups)
    yield ` <objectgroup ${attributes({ id: id++, name })}>\n${objects.splice(0, length).join('')} </objectgroup>\n`;
  yield '</map>\n';
}
