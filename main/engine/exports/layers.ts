import type { FileHandle } from 'node:fs/promises';
import { type Meaning, paletteOf } from '../../../core/cartography/layer-map/legend.ts';
import { markerOfSight, markersOf } from '../../../core/cartography/layer-map/overlay.ts';
import { checkLegendFits, type LayerPicture, legendStrip } from '../../../core/cartography/layer-map/picture.ts';
import { cellBlocks } from '../../../core/cartography/layer-map/sampling.ts';
import type { Area } from '../../../core/layers/patch.ts';
import { linkStack } from '../../../core/layers/stack.ts';
import { checkArea, type LayerWorld, type Source, stackOf } from '../../../core/minecraft/layer-world.ts';
import { spawnOf } from '../../../core/minecraft/sights/spawn.ts';
import { drawnKinds } from '../../../core/minecraft/sights/versions.ts';
import type { LayerExport } from '../../../core/protocol.ts';
import { exportSampling } from '../layer-work.ts';
import { pngPieces } from '../png.ts';
import type { InBands, Pieces } from './job.ts';

/** A layer's margins are made again for each band, so its bands are tall. */
const BAND_CELLS = 1 << 23;
const SHADED_BAND_CELLS = 1 << 21;
/** Enough to spread those margins, and leaves a narrow picture bands for every thread. */
const MOST_BAND_ROWS = 512;

function bandRows({ width }: Area, cells: number): number {
  return Math.min(MOST_BAND_ROWS, Math.ceil(cells / width));
}

function bandOf(area: Area, top: number, height: number): Area {
  return { ...area, z: area.z + top, height };
}

/** Undefined if nothing is drawn over the ground. */
function pictureOf(world: LayerWorld, request: LayerExport, blocksPerPixel: number): LayerPicture | undefined {
  const { area, sights = [], hasPins, hasGrid = false, hasLegend } = request;
  const kinds = drawnKinds(sights, world.game.version, blocksPerPixel);
  const markers = [
    ...(kinds.includes('spawn') ? [markerOfSight(spawnOf(world))] : []),
    ...(hasPins ? markersOf(world) : []),
  ];
  const isBare = kinds.length + markers.length === 0 && !hasGrid && !hasLegend;
  return isBare ? undefined : { area, blocksPerPixel, kinds, markers, hasGrid };
}

/** All that the picture holds, by name. The legend's height depends on it, and a PNG starts with its height. */
async function findMeanings(source: Source, request: LayerExport, inBands: InBands): Promise<Meaning[]> {
  const { area } = request;
  const meanings = new Map<string, Meaning>();
  const bands = inBands(area.height, bandRows(area, BAND_CELLS), (calls, top, rows) =>
    calls.countLayerBand(source, request, bandOf(area, top, rows)),
  );
  for await (const shares of bands) for (const { title, color } of shares) meanings.set(title, { title, color });
  return [...meanings.keys()].sort().map((title) => meanings.get(title) as Meaning);
}

async function* drawnPieces(
  source: Source,
  request: LayerExport,
  picture: LayerPicture,
  inBands: InBands,
): AsyncGenerator<Uint8Array> {
  const { area } = request;
  const { measureWithSkia } = await import('../skia.ts');
  const meanings = request.hasLegend ? await findMeanings(source, request, inBands) : undefined;
  const strip = meanings && legendStrip(picture, meanings, measureWithSkia);
  const height = area.height + (strip?.height ?? 0);
  const bands = inBands(height, bandRows(area, SHADED_BAND_CELLS), (calls, top, rows) =>
    calls.paintLayerBand(source, request, bandOf(area, top, rows), { ...picture, meanings }),
  );
  yield* pngPieces(area.width, height, bands);
}

/** Refuses a bad request at once. Raw cells are written by the threads themselves, and so give no pieces. */
export function planLayerExport(
  world: LayerWorld,
  request: LayerExport,
  inBands: InBands,
): (file: FileHandle) => Pieces {
  const source = { game: world.game, stack: world.stack };
  const { area, hasRelief } = request;
  const sampling = exportSampling(linkStack(stackOf(source)), request);
  checkArea(area, cellBlocks(sampling));
  if (request.hasLegend) checkLegendFits(area);
  const rowsEach = bandRows(area, hasRelief ? SHADED_BAND_CELLS : BAND_CELLS);
  if (request.format === 'bin') {
    return (file) =>
      inBands(area.height, rowsEach, (calls, top, rows) =>
        calls.writeLayerBand(source, request, bandOf(area, top, rows), file.fd).then(() => ''),
      );
  }
  const picture = pictureOf(world, request, cellBlocks(sampling));
  if (picture) return () => drawnPieces(source, request, picture, inBands);
  const bands = inBands(area.height, rowsEach, (calls, top, rows) =>
    calls.paintLayerBand(source, request, bandOf(area, top, rows)),
  );
  return () => pngPieces(area.width, area.height, bands, hasRelief ? {} : { palette: paletteOf(sampling.node.kind) });
}
