import type { Grid } from '../../geometry/grid.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import { RELIEFS } from './tile-ground.ts';
import { LINK_KINDS, type LinkKind } from './tile-links.ts';
import { sideCount } from './tile-steps.ts';

const SYMBOLS = [
  'village',
  'town',
  'city',
  'capital',
  'ruin',
  'bridge',
  'pass',
  'lighthouse',
  'fort',
  'cave',
  'temple',
  'monument',
] as const;

export type SymbolName = (typeof SYMBOLS)[number];

/** What one tile of the set shows. */
export type Motif =
  | { type: 'terrain'; biome: number; relief: number }
  | { type: LinkKind; sides: number }
  | { type: 'symbol'; symbol: SymbolName };

/** It is the same for every world, so that a user can repaint it once. */
export interface Tileset {
  shape: Grid['shape'];
  /** A tile's size in pixels, and how far apart the map's columns are. */
  tileWidth: number;
  tileHeight: number;
  columnPixels: number;
  columns: number;
  imageWidth: number;
  imageHeight: number;
  /** By the tile's id. */
  motifs: Motif[];
}

/** Clear pixels around each tile in the image, so that a scaled tile picks up nothing of the next. */
export const TILE_GAP = 2;

const COLUMNS = 24;
/** The hex is within 1% of regular, with every corner on a whole pixel. */
const SIZES = {
  square: { tileWidth: 64, tileHeight: 64, columnPixels: 64 },
  hex: { tileWidth: 64, tileHeight: 56, columnPixels: 48 },
} as const;
const TERRAIN_COUNT = RELIEFS.length * BIOMES.length;

export function planTileset({ shape }: Pick<Grid, 'shape'>): Tileset {
  const patterns = Array.from({ length: 2 ** sideCount({ shape }) }, (_, sides) => sides);
  const motifs = [
    ...RELIEFS.flatMap((_, relief) => BIOMES.map((_biome, biome): Motif => ({ type: 'terrain', biome, relief }))),
    ...LINK_KINDS.flatMap((type) => patterns.map((sides): Motif => ({ type, sides }))),
    ...SYMBOLS.map((symbol): Motif => ({ type: 'symbol', symbol })),
  ];
  const { tileWidth, tileHeight } = SIZES[shape];
  const imageWidth = TILE_GAP + COLUMNS * (tileWidth + TILE_GAP);
  const imageHeight = TILE_GAP + Math.ceil(motifs.length / COLUMNS) * (tileHeight + TILE_GAP);
  return { shape, ...SIZES[shape], columns: COLUMNS, imageWidth, imageHeight, motifs };
}

export function idOfMotif(tileset: Tileset, motif: Motif): number {
  if (motif.type === 'terrain') return motif.relief * BIOMES.length + motif.biome;
  const patternCount = 2 ** sideCount(tileset);
  if (motif.type === 'symbol') return TERRAIN_COUNT + LINK_KINDS.length * patternCount + SYMBOLS.indexOf(motif.symbol);
  return TERRAIN_COUNT + LINK_KINDS.indexOf(motif.type) * patternCount + motif.sides;
}
