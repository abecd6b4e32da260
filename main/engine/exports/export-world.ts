import type { FileHandle } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { listMoment } from '../../../core/almanac/listing.ts';
import { type Survey, surveyWorld } from '../../../core/cartography/chart.ts';
import { yearOf } from '../../../core/cartography/look.ts';
import { veil } from '../../../core/editing/veil.ts';
import { areaOf, type RegionExport } from '../../../core/formats/export-formats.ts';
import { type AnyWorld, isLayerWorld } from '../../../core/formats/world-file.ts';
import { InputError } from '../../../core/input-error.ts';
import type { ExportRequest } from '../../../core/protocol.ts';
import type { World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { replaceFile } from '../files.ts';
import { Pool } from '../pool.ts';
import { shareWorld } from '../sharing.ts';
import type { InBands, Pieces } from './job.ts';
import { planLayerExport } from './layers.ts';
import { WRITERS } from './writers.ts';

export interface ExportOptions {
  threads?: number;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

interface Target {
  path: string;
  piecesFor(file: FileHandle): Pieces;
}

/** The threads of one export, which start when they are first needed. */
class Crew {
  private pool: Pool | undefined;

  constructor(private readonly options: ExportOptions) {}

  /** The split depends only on the picture, so the number of threads never changes the file. */
  banding(world?: World): InBands {
    const { threads, signal, onProgress } = this.options;
    const start = (): Pool => {
      this.pool ??= new Pool(threads);
      if (world) this.pool.hold(shareWorld(world));
      return this.pool;
    };
    return async function* (height, bandRows, job) {
      const tops = Array.from({ length: Math.ceil(height / bandRows) }, (_, index) => index * bandRows);
      let done = 0;
      for await (const result of start().map(tops, (calls, top) => job(calls, top, Math.min(bandRows, height - top)))) {
        signal?.throwIfAborted();
        onProgress(++done / tops.length);
        yield result;
      }
    };
  }

  async dismiss(): Promise<void> {
    await this.pool?.stop();
    this.pool = undefined;
  }
}

function regionTargets(path: string, whole: World, request: RegionExport, crew: Crew): Target[] {
  const { dir, name: stem } = parse(path);
  const year = yearOf(request.look, whole.recipe.years);
  const then = momentOf(whole, year);
  const world = request.look.isForPlayers ? veil(then.world) : then.world;
  const moment = world === then.world ? then : momentOf(world, year);
  let made: Survey | undefined;
  const survey = (): Survey => {
    made ??= surveyWorld(world);
    return made;
  };
  const listing = listMoment(moment, request.look.isForPlayers);
  const job = {
    request: { ...request, look: { ...request.look, year } },
    area: areaOf(request, world.mesh),
    moment,
    listing,
    survey,
    inBands: crew.banding(world),
    stem,
  };
  return WRITERS[request.format](job).map(({ suffix, pieces }) => ({
    path: suffix ? join(dir, stem + suffix) : path,
    piecesFor: () => pieces,
  }));
}

function targetsOf(path: string, world: AnyWorld, request: ExportRequest, crew: Crew): Target[] {
  if (isLayerWorld(world) && request.kind === 'layers')
    return [{ path, piecesFor: planLayerExport(world, request, crew.banding()) }];
  if (!isLayerWorld(world) && request.kind === 'region') return regionTargets(path, world, request, crew);
  throw new InputError('That export is for another kind of world.');
}

/** Each file takes its place only after all that follow it have, so a failure in any leaves none. */
async function writeAll([target, ...rest]: Target[], crew: Crew, signal?: AbortSignal): Promise<void> {
  await replaceFile(target.path, async (file) => {
    try {
      for await (const piece of target.piecesFor(file)) {
        await file.appendFile(piece);
        signal?.throwIfAborted();
      }
    } finally {
      // The threads must be gone before the file is closed, since they may be writing to it.
      await crew.dismiss();
    }
    if (rest.length > 0) await writeAll(rest, crew, signal);
  });
}

/** Streams an export to its files. Nothing is left behind if it fails or is cancelled. */
export async function exportWorld(
  path: string,
  world: AnyWorld,
  request: ExportRequest,
  options: ExportOptions,
): Promise<void> {
  const crew = new Crew(options);
  await writeAll(targetsOf(path, world, request, crew), crew, options.signal);
}
