import type { World } from '../../../core/regions/world.ts';
import { Pool } from '../pool.ts';
import { shareWorld } from '../sharing.ts';
import type { InBands } from './job.ts';

export interface ExportOptions {
  threads?: number;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

/** The threads of one export, which start when they are first needed. */
export class Crew {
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
