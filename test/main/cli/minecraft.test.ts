import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { BIOME_OF_ID, ID } from '../../../core/layers/biomes.ts';
import { readJson, sha256 } from '../../core/layers/reference.ts';
import { levelDat } from '../../core/minecraft/level.ts';
import { scratchFolder } from '../../scratch.ts';
import { terrane } from '../terrane.ts';

const folder = scratchFolder();
const run = (line: string) => terrane(folder, 'minecraft', ...line.split(' '));
const read = (name: string) => readFileSync(join(folder, name));
const QUIET = { status: 0, stdout: '', stderr: '' };

beforeAll(async () => {
  mkdirSync(join(folder, 'save'));
  writeFileSync(join(folder, 'save/level.dat'), await levelDat());
  writeFileSync(join(folder, 'old.dat'), await levelDat({ BorderSize: undefined }));
  writeFileSync(join(folder, 'bad.json'), '{"layers": [{"id": "first", "rule": "zoom"}]}');
});

test.each([1, 2])('a .bin matches the reference on %i threads', (threads) => {
  const {
    version,
    worldType,
    seed,
    scale,
    x,
    z,
    width,
    height,
    sha256: expected,
  } = readJson('test/fixtures/minecraft/areas.json').areas[2];
  expect(
    run(
      `map --seed ${seed} --mc ${version} --world-type ${worldType} --area ${[x, z, width, height]} --scale ${scale} --threads ${threads} -o area.bin`,
    ),
  ).toEqual(QUIET);
  expect(sha256(read('area.bin'))).toBe(expected);
});

test.each(['special', 'river-zoom-4', 'river'])('the layer %s is written as int32', (id) => {
  const {
    seed,
    x,
    z,
    width,
    height,
    sha256: expected,
  } = readJson('test/fixtures/minecraft/layers.json').layers.find(({ layer }) => layer === id);
  expect(run(`map --seed=${seed} --mc 1.8.9 --layer ${id} --area=${[x, z, width, height]} -o layer.bin`)).toEqual(
    QUIET,
  );
  expect(sha256(read('layer.bin'))).toBe(expected);
});

test("a picture has each cell's biome colour, and relief shades some of it", () => {
  for (const output of ['map.bin', 'map.png', 'relief.png --relief'])
    expect(run(`map --seed -5 --mc 1.16 --area -301,-700,601,1100 -o ${output}`)).toEqual(QUIET);
  const ids = read('map.bin');
  const { palette, data } = decode(read('map.png'), { checkCrc: true });
  const colorAt = (red: number, green: number, blue: number) => (red << 16) | (green << 8) | blue;
  expect(ids.filter((id, cell) => colorAt(...palette[data[cell]]) !== BIOME_OF_ID.get(id).color)).toHaveLength(0);
  const shaded = decode(read('relief.png'), { checkCrc: true }).data;
  const unchanged =
    ids.filter((id, cell) => colorAt(...shaded.subarray(3 * cell, 3 * cell + 3)) === BIOME_OF_ID.get(id).color).length /
    ids.length;
  expect(unchanged).toBeGreaterThan(0.2);
  expect(unchanged).toBeLessThan(0.9);
});

test('a printed stack can be edited and used', () => {
  const { layers } = JSON.parse(run('stack --mc 1.12').stdout);
  layers.find(({ id }) => id === 'shore').off = true;
  writeFileSync(join(folder, 'stack.json'), JSON.stringify({ layers }));
  for (const output of ['plain.bin', 'edited.bin --stack stack.json'])
    expect(run(`map --seed 1 --mc 1.12 --area 0,0,500,500 -o ${output}`)).toEqual(QUIET);
  expect([read('plain.bin').includes(ID.beach), read('edited.bin').includes(ID.beach)]).toEqual([true, false]);
});

test('info reads a save, and turns a text seed into its number', () => {
  expect(JSON.parse(run('info --level save --json').stdout)).toMatchObject({
    seed: '-9007199254740993',
    version: '1.8',
    worldType: 'default',
    spawn: [-120, 248],
    spawnIsEstimate: false,
  });
  expect(JSON.parse(run('info --seed 1 --mc 1.9 --json').stdout)).toMatchObject({
    spawn: [164, 256],
    spawnIsEstimate: true,
  });
  expect(JSON.parse(run('info --level old.dat --mc 1.7.10 --json').stdout).version).toBe('1.7');
  expect(run('info --seed hello').stdout).toMatch(/^seed +99162322$/m);
});

test.each([
  ['info', 'Name a world'],
  ['info --level old.dat', 'Give its version with --mc'],
  ['info --level bad.json', 'not a Minecraft level.dat'],
  ['info --level . ', 'no such file'],
  ['info --level save --mc 1.12', 'from 1.8, not 1.12'],
  ['info --seed 1 --generator-options {"biomesize":6}', 'spelled biomeSize'],
  ['info --level save --seed 1', 'cannot be used with'],
  ['info --seed 1 --mc 1.18', '1.18 replaced them'],
  ['info --seed 1 --mc 1.16 --world-type customized', 'only in 1.8 to 1.12'],
  ['info --seed 1 --generator-options {"biomeSize":9}', 'bad biomeSize'],
  ['map --seed 1 --area 0,0,10 -o new.png', 'four whole numbers'],
  ['map --seed 1 --area 0,0,50001,10 -o new.png', '1 to 50,000'],
  ['map --seed 1 --area 7499999,0,2,2 -o new.png', 'world border'],
  ['map --seed 1 --area 0,0,9,9 --layer bamboo -o new.png', 'no layer "bamboo"'],
  ['map --seed 1 --area 0,0,9,9 --stack bad.json -o new.png', 'Layer "first" has 0 parents'],
  ['map --seed 1 --area 0,0,9,9 --format bin -o old.dat', 'is a world file'],
])('%s fails with one plain message and writes nothing', (line, message) => {
  const before = readdirSync(folder);
  const { status, stdout, stderr } = run(line.trim());
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(message);
  expect(readdirSync(folder)).toEqual(before);
});
