import type { Look } from '../cartography/look.ts';
import type { MapSize } from '../geometry/mesh.ts';
import type { Box } from '../geometry/plane.ts';
import { InputError } from '../input-error.ts';
import { formatNumber } from '../wording.ts';

const LEAST_AREA_KM = 1;

export interface ExportFormat {
  title: string;
  /** The first is the usual one. */
  extensions: readonly string[];
  /** A picture is the drawn map. A raster is one value for each pixel. Tiles and data have no size in pixels. */
  family: 'picture' | 'raster' | 'tiles' | 'data';
  about: string;
}

/** Where formats share an extension, the first has it. */
export const EXPORT_FORMATS = {
  png: { title: 'PNG picture', extensions: ['png'], family: 'picture', about: 'Lossless, at any size.' },
  jpeg: {
    title: 'JPEG picture',
    extensions: ['jpg', 'jpeg'],
    family: 'picture',
    about: 'A small file that opens anywhere.',
  },
  webp: {
    title: 'WebP picture',
    extensions: ['webp'],
    family: 'picture',
    about: 'The smallest file, for virtual tabletops and the web.',
  },
  svg: {
    title: 'SVG drawing',
    extensions: ['svg'],
    family: 'picture',
    about: 'Named layers and real text, to edit in a drawing program.',
  },
  pdf: {
    title: 'PDF page',
    extensions: ['pdf'],
    family: 'picture',
    about: 'Vector lines and embedded fonts, for print.',
  },
  heightmap: {
    title: 'Heights, 16-bit PNG',
    extensions: ['png'],
    family: 'raster',
    about: 'With a sidecar file that gives the scale and the sea level.',
  },
  raw: {
    title: 'Heights, 16-bit RAW',
    extensions: ['raw', 'r16'],
    family: 'raster',
    about: 'Little-endian, with a sidecar file that gives the scale and the sea level.',
  },
  'biome-mask': {
    title: 'Biome mask',
    extensions: ['png'],
    family: 'raster',
    about: 'One flat colour for each biome, with a sidecar file that names them.',
  },
  'water-mask': {
    title: 'Water mask',
    extensions: ['png'],
    family: 'raster',
    about: 'White for sea, lakes and rivers, and black for dry land.',
  },
  tiled: {
    title: 'Tiled map',
    extensions: ['tmx'],
    family: 'tiles',
    about: 'Squares or hexes, with its tileset beside it.',
  },
  geojson: {
    title: 'GeoJSON',
    extensions: ['geojson'],
    family: 'data',
    about: 'Land, lakes, biomes, states, rivers, routes and settlements, for a GIS.',
  },
  'settlements-csv': {
    title: 'Settlements, CSV',
    extensions: ['csv'],
    family: 'data',
    about: 'A row for each town and ruin.',
  },
  'states-csv': { title: 'States, CSV', extensions: ['csv'], family: 'data', about: 'A row for each state.' },
  'hexes-csv': {
    title: 'Hexes, CSV',
    extensions: ['csv'],
    family: 'tiles',
    about: 'A row for each tile of the grid, by its number on the map.',
  },
  gazetteer: {
    title: 'Gazetteer, Markdown',
    extensions: ['md'],
    family: 'data',
    about: 'Every state, town and landmark, and the chronicle.',
  },
  json: {
    title: 'All data, JSON',
    extensions: ['json'],
    family: 'data',
    about: 'Every cell, river, town, state, route and event of the whole map.',
  },
} as const satisfies Record<string, ExportFormat>;

export type FormatName = keyof typeof EXPORT_FORMATS;

export type GameEngine = 'unreal' | 'unity' | 'worldpainter';

export interface RegionExport {
  kind: 'region';
  format: FormatName;
  /** Gives the year, the grid and whether it is for players too. */
  look: Look;
  /** In km; the whole map unless given. */
  area?: Box;
  widthPixels: number;
  /** A raster that must be square, as game engines ask, has the area in its middle at its true proportions. */
  isSquare?: boolean;
  /** The game engine that a raster is for. */
  engine?: GameEngine;
  /** A picture's density in print. */
  dpi?: number;
  /** How large a picture's lines and letters are. Without it, they grow with the width and the density. */
  pixelsPerPoint?: number;
  /** The page that a PDF has the picture in the middle of, in mm. Without one, the picture fills the page. */
  pageMm?: [width: number, height: number];
  /** An SVG has no outlines of its letters, only their text. */
  isTextOnly?: boolean;
}

/** The part of the request's area that is on the map. */
export function areaOf({ area }: Pick<RegionExport, 'area'>, { widthKm, heightKm }: MapSize): Box {
  const { left = 0, top = 0, right = widthKm, bottom = heightKm } = area ?? {};
  const box = {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(widthKm, right),
    bottom: Math.min(heightKm, bottom),
  };
  if (box.right - box.left >= LEAST_AREA_KM && box.bottom - box.top >= LEAST_AREA_KM) return box;
  throw new InputError(
    `The area must take in at least ${LEAST_AREA_KM} km each way of the map, which is ${formatNumber(widthKm)} by ${formatNumber(heightKm)} km.`,
  );
}
