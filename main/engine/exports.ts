import { createChart } from '../../core/cartography/chart.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { pictureFrame } from '../../core/cartography/picture.ts';
import { worldJson } from '../../core/formats/world-json.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import type { World } from '../../core/regions/world.ts';
import { checkWritable, writeBytes } from './files.ts';
import { type Band, joinBands } from './png.ts';
import { startPool } from './pool.ts';
import { shareWorld } from './sharing.ts';

export interface ExportJob {
  world: World;
  request: ExportRequest;
  threads?: number;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

/** Bands of about this many pixels are large enough to be worth a message and small enough to share out evenly. */
const BAND_PIXELS = 1 << 20;

/** The split depends only on the picture, so the number of threads never changes the file. */
function splitIntoBands(frame: Frame): Frame[] {
  const rows = Math.min(256, Math.ceil(BAND_PIXELS / frame.width));
  return Array.from({ length: Math.ceil(frame.height / rows) }, (_, index) => ({
    ...frame,
    top: index * rows,
    height: Math.min(rows, frame.height - index * rows),
  }));
}

async function makePng({ world, request, threads, signal, onProgress }: ExportJob): Promise<Uint8Array> {
  const frame = pictureFrame(world.mesh, request.widthPixels);
  const frames = splitIntoBands(frame);
  const bands: Band[] = [];
  const waiting = frames.entries();
  const pool = startPool(threads);
  signal?.addEventListener('abort', pool.stop);
  try {
    pool.hold({ world: shareWorld(world), chart: createChart(world) });
    const work = async (): Promise<void> => {
      for (const [index, band] of waiting) {
        bands[index] = await pool.run((calls) => calls.paintBand(request, band));
        onProgress(bands.length / frames.length);
      }
    };
    await Promise.all(Array.from({ length: pool.size }, work));
  } finally {
    pool.stop();
  }
  return joinBands(frame.width, frame.height, bands);
}

async function makeJson({ world }: ExportJob): Promise<Uint8Array> {
  return Buffer.concat(Array.from(worldJson(world), (text) => Buffer.from(text)));
}

export const EXPORTERS: Record<ExportRequest['format'], (job: ExportJob) => Promise<Uint8Array>> = {
  png: makePng,
  json: makeJson,
};

export async function exportWorld(path: string, job: ExportJob): Promise<void> {
  await checkWritable(path);
  const bytes = await EXPORTERS[job.request.format](job);
  job.signal?.throwIfAborted();
  await writeBytes(path, bytes);
}
