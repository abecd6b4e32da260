import { biomePalette, biomeSidecar } from '../../../core/formats/raster/biome-mask.ts';
import { planHeightScale } from '../../../core/formats/raster/height-scale.ts';
import { describeHeights, HEIGHTS_KEYWORD, heightSidecar } from '../../../core/formats/raster/height-sidecar.ts';
import { type PixelGrid, planPixels } from '../../../core/formats/raster/pixel-grid.ts';
import { cellSpacingKm } from '../../../core/geometry/mesh.ts';
import { type Band, type PngOptions, pngPieces } from '../png.ts';
import type { RasterOrder } from '../raster-work.ts';
import { heightSidecars } from './height-sidecars.ts';
import type { ExportJob, Pieces, Writer } from './job.ts';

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

function jsonOf(facts: object): string {
  return `${JSON.stringify(facts, null, 2)}\n`;
}

export const writeHeights: Writer = (job) => {
  const { request, area, moment } = job;
  const grid = planPixels(request, area);
  const scale = planHeightScale(moment.world, area);
  const texts = { [HEIGHTS_KEYWORD]: JSON.stringify(describeHeights(grid, scale)) };
  const pieces =
    request.format === 'raw'
      ? bandsOf<Uint8Array>(job, 'raw', grid)
      : pngOf(job, 'heightmap', grid, { greyBits: 16, texts });
  return [{ pieces }, ...heightSidecars(job, jsonOf(heightSidecar(request, grid, scale)))];
};

export const writeBiomeMask: Writer = (job) => {
  const grid = planPixels(job.request, job.area);
  return [
    { pieces: pngOf(job, 'biome-mask', grid, { palette: biomePalette() }) },
    { suffix: '.biomes.json', pieces: [jsonOf(biomeSidecar(grid))] },
  ];
};

export const writeWaterMask: Writer = (job) => [
  { pieces: pngOf(job, 'water-mask', planPixels(job.request, job.area), { greyBits: 8 }) },
];
