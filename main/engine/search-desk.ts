import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { decodeSearchLog, encodeOrder, LARGEST_SEARCH_LOG_BYTES, startLog } from '../../core/formats/search-log.ts';
import { checkOrder, type SearchOrder, type SearchStatus } from '../../core/minecraft/search/order.ts';
import type { SearchCalls } from '../../core/protocol.ts';
import { readAs, writeBytes } from './files.ts';
import { KeptSearch } from './kept-search.ts';

const ENDING = '.jsonl';

/** All the user's searches, each in its own file of a folder. One runs at a time, since it takes every core. */
export class SearchDesk implements SearchCalls {
  private readonly searches: Map<string, KeptSearch> = new Map();

  private constructor(
    private readonly folder: string,
    private readonly report: (status: SearchStatus) => void,
  ) {}

  /** A file that cannot be read is left as it is, and keeps no other search from opening. */
  static async open(folder: string, report: (status: SearchStatus) => void): Promise<SearchDesk> {
    const desk = new SearchDesk(folder, report);
    await mkdir(folder, { recursive: true });
    for (const name of (await readdir(folder)).filter((file) => file.endsWith(ENDING)).sort()) {
      const [id, path] = [basename(name, ENDING), join(folder, name)];
      const log = await readAs(path, LARGEST_SEARCH_LOG_BYTES, decodeSearchLog).catch(console.error);
      if (log) desk.searches.set(id, new KeptSearch(id, path, log, report));
    }
    return desk;
  }

  /** Oldest first. */
  listSearches(): SearchStatus[] {
    return [...this.searches.values()].map(({ status }) => status);
  }

  async startSearch(given: SearchOrder): Promise<string> {
    const order = checkOrder(given);
    const id = `${Date.now()}-${randomUUID()}`;
    const path = join(this.folder, id + ENDING);
    await writeBytes(path, encodeOrder(order));
    this.searches.set(id, new KeptSearch(id, path, startLog(order), this.report));
    await this.resumeSearch(id);
    return id;
  }

  async resumeSearch(id: string): Promise<void> {
    const findRival = (): KeptSearch | undefined =>
      this.searches.values().find((search) => search.id !== id && search.status.state === 'running');
    // Another may have been resumed while this waited.
    for (let rival = findRival(); rival; rival = findRival()) await rival.pause();
    this.searches.get(id)?.resume();
  }

  async pauseSearch(id: string): Promise<void> {
    await this.searches.get(id)?.pause();
  }

  async cancelSearch(id: string): Promise<void> {
    await this.searches.get(id)?.cancel();
  }

  async deleteSearch(id: string): Promise<void> {
    const search = this.searches.get(id);
    if (!search) return;
    await search.pause();
    await rm(search.path, { force: true });
    this.searches.delete(id);
  }

  seedsOfSearch(id: string, start: number, end: number): string[] {
    return this.searches.get(id)?.log.seeds.slice(start, end).map(String) ?? [];
  }
}
