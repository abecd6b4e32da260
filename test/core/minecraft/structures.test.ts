import { expect, test } from 'vitest';
import { estimateSpawn } from '../../../core/minecraft/spawn.ts';
import { readJson } from '../layers/reference.ts';
import { extraIn, locateIn, missedIn } from './recorded-structures.ts';

const saves = readJson('test/fixtures/minecraft/structures.json');

test('every structure of the real saves is found', () => {
  expect(saves.flatMap(({ structures }) => Object.values(structures).flat()).length).toBeGreaterThan(200);
  expect(saves.flatMap(missedIn)).toEqual([]);
});

test('nothing is found that the real saves lack', () => {
  expect(saves.flatMap(extraIn)).toEqual([]);
});

test.each(readJson('test/fixtures/minecraft/slime-chunks.json').cases)(
  'slime chunks of seed $seed',
  ({ seed, x, z, chunks }) => {
    const found = locateIn({ seed, version: '1.8' }, [16 * x, 16 * z, 16 * x + 255, 16 * z + 255], ['slime_chunk']);
    expect(found.map(({ chunkX, chunkZ }) => [chunkX, chunkZ])).toEqual(chunks);
  },
);

test('a kind that a version lacks is never found', () => {
  const countIn = (version: string) =>
    locateIn({ seed: '1', version }, [-3000, -3000, 3000, 3000], ['shipwreck']).length;
  expect([countIn('1.12'), countIn('1.13') > 0]).toEqual([0, true]);
});

test('the estimate of the spawn is exact for half of the real saves, and near for the rest', () => {
  const misses = readJson('test/fixtures/minecraft/spawns.json').map(({ spawn: [x, z], ...game }) => {
    const estimate = estimateSpawn({ game });
    return Math.hypot(estimate.x - x, estimate.z - z);
  });
  expect(misses.filter((blocks) => blocks === 0).length).toBeGreaterThanOrEqual(misses.length / 2);
  expect(Math.max(...misses)).toBeLessThan(64);
});
