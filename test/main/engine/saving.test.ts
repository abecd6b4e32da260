import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { replaceFile, writeBytes } from '../../../main/engine/files.ts';
import { readWorld } from '../../../main/engine/world-files.ts';
import { canMakeDisks, withDisk } from '../../disk.ts';
import { scratchFolder } from '../../scratch.ts';
import { CLI, terrane } from '../terrane.ts';

const [NAME, BACKUP] = ['世界 мой.terrane', '世界 мой.previous.terrane'];
const SEEDS = ['0', '1', '2'];
const store = scratchFolder();
const sourceOf = (seed: string) => join(store, `${seed}.terrane`);
const generating = (seed: string, name = NAME) => [
  ...['generate', '--seed', seed, '--cells', '1000', '--years', '5'],
  ...['--force', '-o', name],
];

function withFirstWorld(folder = scratchFolder()) {
  copyFileSync(sourceOf('0'), join(folder, NAME));
  return folder;
}

/** The seed of the world that a file holds, byte for byte. */
function seedIn(folder: string, name = NAME) {
  return SEEDS.find((seed) => readFileSync(sourceOf(seed)).equals(readFileSync(join(folder, name))));
}

/** Tries to replace the first world, with the command line run by `launcher`. */
function expectRefusal(folder: string, cause: string, launcher: string[] = []) {
  const before = readdirSync(folder);
  const [program, ...words] = [...launcher, process.execPath, CLI, ...generating('1')];
  const { status, stderr } = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, `error: Cannot write "${NAME}". ${cause}\n`]);
  expect([seedIn(folder), readdirSync(folder)]).toEqual(['0', before]);
}

beforeAll(() => {
  for (const seed of SEEDS) terrane(store, ...generating(seed, sourceOf(seed)));
});

test('a kill at any moment of 200 saves leaves the old world or the new, and a backup', async () => {
  const ssr = resolve(import.meta.dirname, 'endless-saver.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr, outDir: store, emptyOutDir: false, rolldownOptions: { output: { entryFileNames: 'saver.mjs' } } },
  });
  const folder = withFirstWorld();
  const path = join(folder, NAME);
  const kills = { old: 0, new: 0, leavingParts: 0 };
  while (kills.old + kills.new < 200) {
    const first = Number(seedIn(folder));
    const seedAfter = (saves: number) => SEEDS[(first + saves) % SEEDS.length];
    const saver = spawn(process.execPath, [join(store, 'saver.mjs'), path, ...[1, 2, 3].map(seedAfter).map(sourceOf)]);
    let told = '';
    saver.stdout.on('data', (text) => (told += text));
    await once(saver.stdout, 'data');
    await setTimeout(20 * Math.random());
    saver.kill('SIGKILL');
    await once(saver, 'close');

    const finished = told.length >> 1;
    const [old, next] = [seedAfter(finished), seedAfter(finished + 1)];
    const { recipe } = await readWorld(path);
    expect([old, next]).toContain(recipe.seed);
    if (recipe.seed === next) expect(seedIn(folder, BACKUP)).toBe(old);
    else if (finished > 0) expect([seedAfter(finished - 1), old]).toContain(seedIn(folder, BACKUP));
    // Only a kill between the start of a save and its end is counted.
    if (told.endsWith('(')) kills[recipe.seed === old ? 'old' : 'new']++;
    if (readdirSync(folder).some((name) => name.includes(`-${saver.pid}-`))) kills.leavingParts++;
  }
  console.log(kills);
  expect(Math.min(kills.old, kills.new, kills.leavingParts)).toBeGreaterThan(0);
  await writeBytes(path, 'The next write clears away what the kills left.');
  expect(readdirSync(folder).sort()).toEqual([BACKUP, NAME]);
});

test('a file that is still being written is not cleared away', async () => {
  const folder = scratchFolder();
  await replaceFile(join(folder, 'slow'), async (file) => {
    expect(terrane(folder, ...generating('1')).status).toBe(0);
    await file.writeFile('whole');
  });
  expect(readFileSync(join(folder, 'slow'), 'utf8')).toBe('whole');
});

test('--force keeps the version before, which a save that changes nothing leaves alone', () => {
  const folder = scratchFolder();
  terrane(folder, ...generating('0'));
  expect(readdirSync(folder)).toEqual([NAME]);
  for (const [seed, previous] of ['10', '10', '21']) {
    terrane(folder, ...generating(seed));
    expect([seedIn(folder), seedIn(folder, BACKUP)]).toEqual([seed, previous]);
  }
  expect(JSON.parse(terrane(folder, 'info', BACKUP, '--json').stdout).seed).toBe('1');
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a command that starts from a backup does not replace it', () => {
  const folder = withFirstWorld();
  terrane(folder, ...generating('1'));
  const { stderr } = terrane(folder, 'simulate', BACKUP, '--years', '1', '--force', '-o', NAME);
  expect(stderr).toContain('would replace its backup');
  expect([seedIn(folder), seedIn(folder, BACKUP)]).toEqual(['1', '0']);
});

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  test('a save through a link keeps the link, and a private file and its backup stay private', () => {
    const [folder, elsewhere] = [withFirstWorld(), scratchFolder()];
    chmodSync(join(folder, NAME), 0o600);
    symlinkSync(join(folder, NAME), join(elsewhere, NAME));
    terrane(elsewhere, ...generating('1'));
    expect(lstatSync(join(elsewhere, NAME)).isSymbolicLink()).toBe(true);
    expect([seedIn(folder), seedIn(folder, BACKUP)]).toEqual(['1', '0']);
    for (const name of [NAME, BACKUP]) expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
  });

  test('a limit on the size of files leaves the old world whole', () => {
    expectRefusal(withFirstWorld(), 'The file would be larger than this disk or account allows.', [
      'prlimit',
      '--fsize=9000',
    ]);
  });

  test.each(['.', NAME])('a read-only "%s" is left as it is', (name) => {
    const folder = withFirstWorld();
    chmodSync(join(folder, name), 0o555);
    const asAnyUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
    expectRefusal(folder, 'Permission was denied.', asAnyUser);
    chmodSync(folder, 0o755);
  });

  test('a world is not replaced if its backup cannot be kept', () => {
    const folder = withFirstWorld();
    mkdirSync(join(folder, BACKUP));
    expectRefusal(folder, `Cannot write "${join(folder, BACKUP)}". It is a folder.`);
  });
});

describe.skipIf(!canMakeDisks)('a real disk', () => {
  test('that is full or read-only keeps the old world whole', () =>
    withDisk((disk) => {
      withFirstWorld(disk.folder);
      disk.fill();
      expectRefusal(disk.folder, 'The disk is full.');
      disk.makeReadOnly();
      expectRefusal(disk.folder, 'The disk is read-only.');
    }));

  test('that goes in the middle of a write is reported', () =>
    withDisk(async (disk) => {
      const path = join(withFirstWorld(disk.folder), NAME);
      const writing = replaceFile(path, (file) => file.writeFile('half').then(() => disk.unplug()));
      await expect(writing).rejects.toThrow(/no such file or folder.*disconnected/);
      expect(existsSync(path)).toBe(false);
    }));
});
