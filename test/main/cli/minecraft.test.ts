import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { BIOME_OF_ID, ID } from '../../../core/layers/biomes.ts';
import { readJson, sha256 } from '../../core/layers/reference.ts';
import { levelDat } from '../../core/minecraft/level.ts';
import { QUIET, scratchShell } from '../terrane.ts';

const { folder, read, run: runTerrane } = scratchShell();
const run = (line: string) => runTerrane(`minecraft ${line}`);
const areaOf = ({ x, z, width, height }) => [x, z, width, height].join(',');

beforeAll(async () => {
  mkdirSync(join(folder, 'save'));
  writeFileSync(join(folder, 'save/level.dat'), await levelDat());
  writeFileSync(join(folder, 'old.dat'), await levelDat({ BorderSize: undefined }));
  writeFileSync(join(folder, 'bad.json'), '{"layers": [{"id": "first", "rule": "zoom"}]}');
});

test.each([1, 2])('a .bin matches the reference on %i threads', (threads) => {
  const known = readJson('test/fixtures/minecraft/areas.json').areas[2];
  const world = `--seed ${known.seed} --mc ${known.version} --world-type ${known.worldType}`;
  const area = `--area ${areaOf(known)} --scale ${known.scale}`;
  expect(run(`map ${world} ${area} --threads ${threads} -o area.bin`)).toEqual(QUIET);
  expect(sha256(read('area.bin'))).toBe(known.sha256);
});

test.each(['special', 'river-zoom-4', 'river'])('the layer %s is written as int32', (id) => {
  const known = readJson('test/fixtures/minecraft/layers.json').layers.find(({ layer }) => layer === id);
  expect(run(`map --seed=${known.seed} --mc 1.8.9 --layer ${id} --area=${areaOf(known)} -o layer.bin`)).toEqual(QUIET);
  expect(sha256(read('layer.bin'))).toBe(known.sha256);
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
  ['info --level .', 'no such file'],
  ['info --level save --mc 1.12', 'from 1.8, not 1.12'],
  ['info --seed 1 --generator-options {"biomesize":6}', 'spelled biomeSize'],
  ['info --level save --seed 1', 'cannot be used with'],
  ['info --seed 1 --mc 1.18', '1.18 replaced them'],
  ['info --seed 1 --mc 1.16 --world-type customized', 'only in 1.8 to 1.12'],
  ['info --seed 1 --generator-options {"biomeSize":9}', 'bad biomeSize'],
  ['info --seed 1 --world-type amplified --generator-options {}', '--generator-options needs --world-type'],
  ['map --seed 1 --area 0,0,10 -o new.png', 'four whole numbers'],
  ['map --seed 1 --area 0,0,50001,10 -o new.png', '1 to 50,000'],
  ['map --seed 1 --area 7499999,0,2,2 -o new.png', 'world border'],
  ['map --seed 1 --area 0,0,9,9 --layer bamboo -o new.png', 'no layer "bamboo"'],
  ['map --seed 1 --area 0,0,9,9 --stack bad.json -o new.png', 'Layer "first" has 0 parents'],
  ['map --seed 1 --area 0,0,9,9 --format bin -o old.dat', 'is a world file'],
])('%s fails with one plain message and writes nothing', (line, message) => {
  const before = readdirSync(folder);
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(message);
  expect(readdirSync(folder)).toEqual(before);
});

test('locate lists what starts in a rectangle, as a table or as JSON', () => {
  const line = 'locate --seed 42 --mc 1.16 --area=-1300,-400,1400,1400 --kind stronghold --kind Igloo';
  const found = JSON.parse(run(`${line} --json`).stdout);
  expect(found[0]).toEqual({ kind: 'stronghold', chunkX: -75, chunkZ: 61, x: -1200, z: 976 });
  expect(new Set(found.map(({ kind }) => kind))).toEqual(new Set(['stronghold', 'igloo']));
  const rows = run(line).stdout.trim().split('\n');
  expect(rows.map((row) => row.trim().split(/ +/))).toEqual(found.map(({ kind, x, z }) => [kind, `${x}`, `${z}`]));
  expect(run('locate --seed 42 --mc 1.8 --area 0,0,5000,5000 --kind igloo')).toEqual(QUIET);
});

const PICTURE = 'map --seed 42 --mc 1.16 --area=-400,-300,600,700 --relief';

function pictureOf(options: string) {
  expect(run(`${PICTURE} ${options} -o drawn.png`)).toEqual(QUIET);
  return decode(read('drawn.png'));
}

test('a picture has an icon at each structure of the kinds asked for, and is otherwise the same', () => {
  const [bare, drawn] = [pictureOf('--scale 4'), pictureOf('--structures stronghold,village')];
  const places = JSON.parse(
    run('locate --seed 42 --mc 1.16 --area=-1700,-1300,2600,3000 --kind stronghold --kind village --json').stdout,
  );
  const touched = new Set();
  for (let pixel = 0; pixel < 600 * 700; pixel++) {
    if (bare.data[3 * pixel] === drawn.data[3 * pixel]) continue;
    const [x, z] = [(pixel % 600) - 400, Math.floor(pixel / 600) - 300];
    touched.add(places.find((place) => Math.max(Math.abs(place.x / 4 - x), Math.abs(place.z / 4 - z)) <= 13));
  }
  const inside = places.filter(({ x, z }) => x >= -1600 && x < 800 && z >= -1200 && z < 1600);
  expect(inside.length).toBeGreaterThan(3);
  expect([...touched]).toEqual(expect.arrayContaining(inside));
  expect(touched.has(undefined)).toBe(false);
});

test('a legend is added below the map, a grid is drawn on it, and threads change neither', () => {
  const [plain, drawn] = [pictureOf('--structures --grid'), pictureOf('--structures --grid --legend --threads 1')];
  const file = read('drawn.png');
  expect(drawn.height).toBeGreaterThan(800);
  expect(sha256(drawn.data.subarray(0, 3 * 600 * 500))).toBe(sha256(plain.data.subarray(0, 3 * 600 * 500)));
  const alongZero = Array.from({ length: 700 }, (_, row) => plain.data[3 * (600 * row + 400)]);
  expect(alongZero.filter((red) => red < 40).length).toBeGreaterThan(600);
  pictureOf('--structures --grid --legend --threads 2');
  expect(read('drawn.png').equals(file)).toBe(true);
});

test.each([
  ['locate --seed 1 --area 0,0,10,10 --kind castle', /The kinds are village, /],
  ['locate --seed 1 --area 0,0,60000,10', /from 1 to 50,000/],
  [`${PICTURE} --structures village,castle -o no.png`, /The kinds are spawn, /],
  [`${PICTURE} --structures mineshaft --scale 16 -o no.png`, /Mineshafts can be drawn at up to 4 blocks/],
  ['map --seed 1 --area 0,0,9,9 --structures igloo -o no.png', /Igloos came in 1.9, and this world is of 1.8/],
  ['map --seed 1 --area 0,0,9,9 --grid -o no.bin', /--grid draws on a picture/],
  ['map --seed 1 --area 0,0,99,99 --legend -o no.png', /at least 300 pixels wide/],
])('%s is refused with the reason', (line, reason) => {
  const { status, stderr } = run(line);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(reason);
  expect(readdirSync(folder).filter((name) => name.startsWith('no.'))).toEqual([]);
});
