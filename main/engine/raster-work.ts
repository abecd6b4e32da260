import { endianness } from 'node:os';
import { type Survey, surveyWorld } from '../../core/cartography/chart.ts';
import { createBiomeSampler } from '../../core/formats/raster/biome-mask.ts';
import { planHeightScale } from '../../core/formats/raster/height-scale.ts';
import { createHeightSampler } from '../../core/formats/raster/heights.ts';
import type { GridBand, MaskSampler, PixelGrid } from '../../core/formats/raster/pixel-grid.ts';
import { createWaterSampler } from '../../core/formats/raster/water-mask.ts';
import type { World } from '../../core/regions/world.ts';
import { type Band, compressDeepGreyBand, compressIndexedBand } from './png.ts';

/** A band of a PNG, or the bytes of a RAW file. */
type Encoder = (band: GridBand) => Band | Uint8Array;

export interface RasterOrder {
  format: keyof typeof ENCODERS;
  grid: PixelGrid;
  top: number;
  rows: number;
}

function littleEndian(values: Uint16Array): Uint8Array {
  const bytes = Buffer.from(values.buffer);
  return endianness() === 'LE' ? bytes : bytes.swap16();
}

function heightEncoder(survey: Survey, grid: PixelGrid, encode: (values: Uint16Array) => Band | Uint8Array): Encoder {
  const sample = createHeightSampler(survey, grid, planHeightScale(survey.world, grid.area));
  return (band) => encode(sample(band));
}

function maskEncoder(sample: MaskSampler): Encoder {
  return (band) => compressIndexedBand(sample(band), band.width);
}

const ENCODERS = {
  heightmap: (survey, grid) => heightEncoder(survey, grid, (values) => compressDeepGreyBand(values, grid.width)),
  raw: (survey, grid) => heightEncoder(survey, grid, littleEndian),
  'biome-mask': (survey, grid) => maskEncoder(createBiomeSampler(survey, grid)),
  'water-mask': (survey, grid) => maskEncoder(createWaterSampler(survey, grid)),
} satisfies Record<string, (survey: Survey, grid: PixelGrid) => Encoder>;

/** A thread prepares once for all the bands of a raster. */
const prepared = new WeakMap<World, { key: string; encode: Encoder }>();

export function rasterBand(world: World, { format, grid, top, rows }: RasterOrder): Band | Uint8Array {
  const key = JSON.stringify([format, grid]);
  const known = prepared.get(world);
  const encode = known?.key === key ? known.encode : ENCODERS[format](surveyWorld(world), grid);
  prepared.set(world, { key, encode });
  return encode({ ...grid, top, rows });
}
