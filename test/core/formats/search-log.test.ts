import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSearchLog, encodeEntry, encodeOrder } from '../../../core/formats/search-log.ts';
import { checkOrder } from '../../../core/minecraft/search/order.ts';
import { anyByteChange, anyValueChange, cases, changeBytes, changeJson, unlessRefused } from './alterations.ts';

const rules = { version: '1.8', worldType: 'default' };
const order = checkOrder({ rules, query: { biome: 'jungle', within: 99 }, from: '-50', to: '900', pauseAfter: 20 });
const stretches = [
  { from: -50n, last: 99n, seeds: [-7n, 12n, 99n] },
  { from: 100n, last: 420n, seeds: [] },
  { from: 421n, last: 800n, seeds: [421n, 777n] },
];
const found = stretches.flatMap(({ seeds }) => seeds);
const logOf = (head, entries) => new TextEncoder().encode(encodeOrder(head) + entries.map(encodeEntry).join(''));

test('a search comes back from its log', () => {
  const log = decodeSearchLog(logOf(order, [...stretches, 'cancelled']));
  expect(log).toEqual({ order, next: 801n, seeds: found, isCancelled: true });
});

test('cut or altered bytes lose only work, which is then done again', async () => {
  const holds = async (change) => {
    const log = await unlessRefused(() => decodeSearchLog(changeBytes(logOf(order, stretches), change)));
    if (!log) return;
    expect([-50n, 100n, 421n, 801n]).toContain(log.next);
    expect(log).toEqual({ order, next: log.next, seeds: found.filter((seed) => seed < log.next), isCancelled: false });
  };
  await fc.assert(fc.property(anyByteChange, holds), cases(1000));
});

test('altered contents with true hashes are refused, or give seeds that rise within what was searched', async () => {
  const written = JSON.parse(
    JSON.stringify({ order, stretches }, (_key, value) => (typeof value === 'bigint' ? `${value}` : value)),
  );
  const holds = async (change) => {
    const { json } = changeJson(written, change);
    const entries = Array.isArray(json?.stretches) ? json.stretches.map((entry) => entry ?? null) : [];
    const log = await unlessRefused(() => decodeSearchLog(logOf(json?.order ?? null, entries)));
    if (!log) return;
    const rising = [BigInt(log.order.from) - 1n, ...log.seeds, log.next, BigInt(log.order.to) + 2n];
    expect(rising.every((seed, index) => index === 0 || seed > rising[index - 1])).toBe(true);
  };
  await fc.assert(fc.property(anyValueChange, holds), cases(1000));
});
