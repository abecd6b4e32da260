import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { SearchDesk } from '../../../main/engine/search-desk.ts';
import { scratchFolder } from '../../scratch.ts';

// Real threads need the bundle. This search finds its first seed, and then nothing until it is stopped.
vi.mock('../../../main/engine/seed-search.ts', () => ({
  async *searchSeeds(_search, { from }, { signal }) {
    yield { last: from, seeds: [from] };
    await once(signal, 'abort');
  },
}));

const ORDER = {
  rules: { version: '1.8', worldType: 'default' },
  query: { biome: 'jungle', within: 512 },
  from: '0',
  to: '1000',
  pauseAfter: 100,
} as const;

test('of two searches that are resumed at once only one runs, and each keeps what it found', async () => {
  const folder = scratchFolder();
  const desk = await SearchDesk.open(folder, () => {});
  const ids = [await desk.startSearch(ORDER), await desk.startSearch(ORDER), await desk.startSearch(ORDER)];
  await Promise.all([desk.resumeSearch(ids[0]), desk.resumeSearch(ids[1])]);
  expect(desk.listSearches().map(({ state }) => state)).toEqual(['paused', 'running', 'paused']);

  await desk.pauseSearch(ids[1]);
  const reopened = await SearchDesk.open(folder, () => {});
  expect(ids.map((id) => reopened.seedsOfSearch(id, 0, 9))).toEqual([['0', '1'], ['0', '1'], ['0']]);
});
