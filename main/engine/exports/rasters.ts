import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EXPORT_FORMATS } from '../../../core/formats/export-formats.ts';
import { parseJsonFile } from '../../../core/formats/json-file.ts';
import { biomePalette, biomeSidecar } from '../../../core/formats/raster/biome-mask.ts';
import { planHeightScale } from '../../../core/formats/raster/height-scale.ts';
import {
  describeHeights,
  HEIGHTS_KEYWORD,
  HEIGHTS_SUFFIX,
  heightSidecar,
  LARGEST_SIDECAR_BYTES,
} from '../../../core/formats/raster/height-sidecar.ts';
import { type PixelGrid, planPixels } from '../../../core/formats/raster/pixel-grid.ts';
import { cellSpacingKm } from '../../../core/geometry/mesh.ts';
import { InputError } from '../../../core/input-error.ts';
import { readAs } from '../files.ts';
import { type Band, type PngOptions, pngPieces } from '../png.ts';
import type { RasterOrder } from '../raster-work.ts';
import type { ExportFile, ExportJob, Pieces, Writer } from './job.ts';

/** A band takes about 60 bytes a pixel while it is made. */
const BAND_PIXELS = 1 << 20;
/** Where pixels are larger than cells, it is the cells that take the memory and the time. */
const BAND_CELL_ROWS = 64;

function bandsOf<Result extends Band | Uint8Array>(
  { inBands, moment }: ExportJob,
  format: RasterOrder['format'],
  grid: PixelGrid,
): AsyncGenerator<Result> {
  const cellRows = (BAND_CELL_ROWS * cellSpacingKm(moment.world.mesh)) / grid.kmPerPixel;
  const bandRows = Math.ceil(Math.min(BAND_PIXELS / grid.width, cellRows));
  return inBands(
    grid.height,
    bandRows,
    (calls, top, rows) => calls.rasterBand({ format, grid, top, rows }) as Promise<Result>,
  );
}

function pngOf(job: ExportJob, format: RasterOrder['format'], grid: PixelGrid, options: PngOptions): Pieces {
  return pngPieces(grid.width, grid.height, bandsOf<Band>(job, format, grid), options);
}

function sidecar(suffix: string, facts: object): ExportFile {
  return { suffix, pieces: [`${JSON.stringify(facts, null, 2)}\n`] };
}

/** A PNG and a RAW of one name share a sidecar, which must go on saying all that it does of the one that is not being written. */
async function checkSidecarIsFree({ folder, stem, request }: ExportJob, facts: Record<string, unknown>): Promise<void> {
  const isRaw = request.format === 'raw';
  const other = EXPORT_FORMATS[isRaw ? 'heightmap' : 'raw'].extensions
    .map((extension) => `${stem}.${extension}`)
    .find((name) => existsSync(join(folder, name)));
  const path = join(folder, stem + HEIGHTS_SUFFIX);
  if (!other || !existsSync(path)) return;
  const { byteOrder, ...kept } = Object(await readAs(path, LARGEST_SIDECAR_BYTES, parseJsonFile));
  const isOthers = (byteOrder === undefined) === isRaw;
  if (isOthers && Object.keys(kept).some((key) => JSON.stringify(kept[key]) !== JSON.stringify(facts[key])))
    throw new InputError(`"${stem}${HEIGHTS_SUFFIX}" holds the scale of "${other}". Give this export another name.`);
}

export const writeHeights: Writer = (job) => {
  const { request, area, moment } = job;
  const grid = planPixels(request, area);
  const scale = planHeightScale(moment.world, area);
  const facts = heightSidecar(request, grid, scale);
  const texts = { [HEIGHTS_KEYWORD]: JSON.stringify(describeHeights(grid, scale)) };
  async function* pieces(): AsyncGenerator<string | Uint8Array> {
    await checkSidecarIsFree(job, facts);
    yield* request.format === 'raw'
      ? bandsOf<Uint8Array>(job, 'raw', grid)
      : pngOf(job, 'heightmap', grid, { greyBits: 16, texts });
  }
  return [{ pieces: pieces() }, sidecar(HEIGHTS_SUFFIX, facts)];
};

export const writeBiomeMask: Writer = (job) => {
  const grid = planPixels(job.request, job.area);
  return [
    { pieces: pngOf(job, 'biome-mask', grid, { palette: biomePalette() }) },
    sidecar('.biomes.json', biomeSidecar(grid)),
  ];
};

export const writeWaterMask: Writer = (job) => [
  { pieces: pngOf(job, 'water-mask', planPixels(job.request, job.area), { greyBits: 8 }) },
];
