import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeLayerWorld } from '../../../core/minecraft/describe.ts';
import { decodeLevel } from '../../../core/minecraft/level-dat.ts';
import { expectRecordedBiomes, readJson } from '../layers/reference.ts';
import { missedIn } from './recorded-structures.ts';

// Other people's files, which are not part of the project. They are read where this variable points.
const folder = process.env.TERRANE_OUTSIDE_FILES;

const REASONS = {
  flat: 'flat',
  debug: 'debug',
  buffet: 'buffet',
  'single-biome': 'single-biome',
  bedrock: 'Bedrock',
  unknown: 'before 1.7',
};

test.skipIf(!folder)('matches the biomes that other tools recorded', () => {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) expectRecordedBiomes(readJson(join(folder, name)));
});

test.skipIf(!folder)('places strongholds, villages and monuments where Amidst does', () => {
  for (const name of readdirSync(folder).filter((file) => file.startsWith('amidst'))) {
    const { structures, ...record } = readJson(join(folder, name));
    const { stronghold, village, monument } = structures;
    expect(stronghold.length).toBeGreaterThan(2);
    expect(missedIn({ ...record, structures: { stronghold, village, monument } })).toEqual([]);
  }
});

test.skipIf(!folder)('reads or refuses each real level.dat', async () => {
  for (const { file, seed, version, worldType, spawn } of readJson(join(folder, 'level-dat/index.json'))) {
    const outcome = await decodeLevel(readFileSync(join(folder, 'level-dat', file))).then(
      describeLayerWorld,
      (error) => error.message,
    );
    const reason =
      REASONS[worldType] ?? (version?.startsWith('1.18') ? '1.18' : /^1\.[67]\./.test(file) && 'names no version');
    if (reason) expect(outcome, file).toContain(reason);
    else expect(outcome, file).toMatchObject({ seed, version: /^1\.\d+/.exec(version ?? file)[0], worldType, spawn });
  }
});
