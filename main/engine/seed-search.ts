import type { Search, SeedRange } from '../../core/minecraft/search/search.ts';
import { Pool } from './pool.ts';

/** The matches among some seeds in a row, of which `last` is the last. */
export interface Batch {
  last: bigint;
  seeds: bigint[];
}

/** Long enough to hide the messages between threads, and short enough to show results as they come. */
const BATCH_MS = 100;
const FIRST_BATCH_SEEDS = 4;
const MOST_GROWTH = 8;

/** Yields the matches of a range in order, from every core. The threads end when the reader stops, or with `signal`. */
export async function* searchSeeds(
  search: Search,
  { from, to }: SeedRange,
  { threads, signal }: { threads?: number; signal: AbortSignal },
): AsyncGenerator<Batch> {
  const pool = new Pool(threads);
  const stop = (): Promise<void> => pool.stop();
  let batchSeeds = FIRST_BATCH_SEEDS;
  function* ranges(): Generator<SeedRange> {
    for (let first = from; first <= to;) {
      const last = first + BigInt(batchSeeds - 1);
      yield { from: first, to: last < to ? last : to };
      first = last + 1n;
    }
  }
  signal.addEventListener('abort', stop);
  try {
    yield* pool.map(ranges(), async (calls, range) => {
      const { seeds, elapsedMs } = await calls.matchSeeds(search, range);
      batchSeeds = Math.ceil(Number(range.to - range.from + 1n) * Math.min(MOST_GROWTH, BATCH_MS / elapsedMs));
      return { last: range.to, seeds };
    });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    signal.removeEventListener('abort', stop);
    await stop();
  }
}
