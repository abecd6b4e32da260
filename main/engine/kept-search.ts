import { appendFile } from 'node:fs/promises';
import { addEntry, encodeEntry, type SearchLog } from '../../core/formats/search-log.ts';
import { messageOf } from '../../core/input-error.ts';
import type { SearchStatus } from '../../core/minecraft/search/order.ts';
import { failure } from './files.ts';
import { searchSeeds } from './seed-search.ts';
import { Cancelled } from './thread.ts';

/** At most this much work is done again after a crash. */
const LOGGING_MS = 1000;
const REPORTING_MS = 200;

/** One search and its file. */
export class KeptSearch {
  private run: { stopper: AbortController; end: Promise<void> } | undefined;
  /** How far the file has got. */
  private logged: { next: bigint; count: number };
  private seedsPerSecond: number | undefined;
  private fault: string | undefined;

  constructor(
    readonly id: string,
    readonly path: string,
    readonly log: SearchLog,
    private readonly report: (status: SearchStatus) => void,
  ) {
    this.logged = { next: log.next, count: log.seeds.length };
  }

  get status(): SearchStatus {
    const { id, log, seedsPerSecond, fault } = this;
    const atRest = log.next > BigInt(log.order.to) ? 'finished' : log.isCancelled ? 'cancelled' : 'paused';
    const state = this.run ? 'running' : atRest;
    return { id, order: log.order, state, next: log.next, found: log.seeds.length, seedsPerSecond, fault };
  }

  resume(): void {
    if (this.status.state !== 'paused') return;
    const stopper = new AbortController();
    this.fault = undefined;
    this.run = { stopper, end: this.runUntil(stopper.signal) };
    this.report(this.status);
  }

  async pause(): Promise<void> {
    this.run?.stopper.abort(new Cancelled());
    await this.run?.end;
  }

  /** What it has found is kept. */
  async cancel(): Promise<void> {
    await this.pause();
    await this.append(encodeEntry('cancelled'));
    addEntry(this.log, 'cancelled');
    this.report(this.status);
  }

  private async runUntil(signal: AbortSignal): Promise<void> {
    try {
      await this.search(signal).finally(() => this.writeProgress());
    } catch (error) {
      if (!(error instanceof Cancelled)) this.fault = messageOf(error);
    }
    this.run = undefined;
    this.seedsPerSecond = undefined;
    this.report(this.status);
  }

  private async search(signal: AbortSignal): Promise<void> {
    const { log } = this;
    const { rules, query, to, pauseAfter } = log.order;
    const [from, enough, startMs] = [log.next, log.seeds.length + pauseAfter, performance.now()];
    let [reportedMs, loggedMs] = [0, 0];
    for await (const batch of searchSeeds({ rules, query }, { from, to: BigInt(to) }, { signal })) {
      const seeds = batch.seeds.slice(0, enough - log.seeds.length);
      const isEnough = log.seeds.length + seeds.length === enough;
      addEntry(log, { from: log.next, last: isEnough ? seeds[seeds.length - 1] : batch.last, seeds });
      if (isEnough || signal.aborted) return;
      const elapsedMs = performance.now() - startMs;
      this.seedsPerSecond = (1000 * Number(log.next - from)) / elapsedMs;
      if (elapsedMs - reportedMs > REPORTING_MS) {
        reportedMs = elapsedMs;
        this.report(this.status);
      }
      if (elapsedMs - loggedMs > LOGGING_MS) {
        loggedMs = elapsedMs;
        await this.writeProgress();
      }
    }
  }

  private async writeProgress(): Promise<void> {
    const { next, seeds } = this.log;
    if (next === this.logged.next) return;
    await this.append(encodeEntry({ from: this.logged.next, last: next - 1n, seeds: seeds.slice(this.logged.count) }));
    this.logged = { next, count: seeds.length };
  }

  private append(text: string): Promise<void> {
    return appendFile(this.path, text).catch((error) => Promise.reject(failure('write', this.path, error)));
  }
}
