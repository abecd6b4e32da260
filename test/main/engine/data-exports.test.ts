import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { DEFAULT_LOOK } from '../../../core/cartography/look.ts';
import { applyEdits } from '../../../core/editing/apply.ts';
import type { FormatName, RegionExport } from '../../../core/formats/export-formats.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { referredIds } from '../../../core/simulation/spelling.ts';
import { exportWorld } from '../../../main/engine/exports/export-world.ts';
import { makeWorld } from '../../core/worlds.ts';
import { scratchFolder } from '../../scratch.ts';
import { scratchShell, terrane } from '../terrane.ts';

const TOLD: FormatName[] = ['tiled', 'geojson', 'hexes-csv', 'gazetteer', 'json'];
const world = makeWorld(42, { cells: 20_000 }, 80);
const { folder, run } = scratchShell();

async function exported(format: FormatName, more: Partial<RegionExport> = {}, from = world) {
  const path = join(scratchFolder(), 'map');
  const request = { kind: 'region' as const, format, look: DEFAULT_LOOK, widthPixels: 100, ...more };
  await exportWorld(path, from, request, { onProgress: () => undefined });
  return readFileSync(path, 'utf8');
}

function raster(format: FormatName, name: string, ...more: string[]) {
  const words = ['export', 'world.terrane', '--format', format, '--width', '1800', '-o', name, ...more];
  expect(terrane(folder, ...words)).toMatchObject({ status: 0, stderr: '' });
  return readFileSync(join(folder, name));
}

beforeAll(() => {
  run('generate --seed 3 --cells 5000 --years 0 -o world.terrane');
});

test.each(TOLD)("the players' %s tells of no cave", async (format) => {
  const caves = momentOf(world).landmarks.filter(({ kind }) => kind === 'cave');
  const [full, players] = [
    await exported(format),
    await exported(format, { look: { ...DEFAULT_LOOK, isForPlayers: true } }),
  ];
  expect(caves.length).toBeGreaterThan(0);
  expect(caves.map(({ name }) => [full.includes(name), players.includes(name)])).toEqual(
    caves.map(() => [true, false]),
  );
});

test('a year gives what a world that stopped in that year gives', async () => {
  const younger = makeWorld(42, { cells: 20_000 }, 30);
  for (const format of [...TOLD, 'settlements-csv', 'states-csv'] as const) {
    const past = await exported(format, { look: { ...DEFAULT_LOOK, year: 30 } });
    expect(past === (await exported(format, {}, younger)), format).toBe(true);
    expect(past === (await exported(format)), format).toBe(false);
  }
});

test('a cancelled export leaves no file', async () => {
  const empty = scratchFolder();
  const request = { kind: 'region' as const, format: 'tiled' as const, look: DEFAULT_LOOK, widthPixels: 100 };
  const options = { signal: AbortSignal.abort(new Error('Stop')), onProgress: () => undefined };
  await expect(exportWorld(join(empty, 'map.tmx'), world, request, options)).rejects.toThrow('Stop');
  expect(readdirSync(empty)).toEqual([]);
});

test('the PNG and the RAW hold the same heights, and the PNG its own scale', () => {
  const { width, height, depth, channels, data, text } = decode(raster('heightmap', 'heights.png'), { checkCrc: true });
  const raw = raster('raw', 'other.raw');
  expect([width, height, depth, channels, raw.length]).toEqual([1800, 1013, 16, 1, 2 * 1800 * 1013]);
  expect(data.every((value: number, pixel: number) => value === raw.readUInt16LE(2 * pixel))).toBe(true);
  const sidecar = JSON.parse(readFileSync(join(folder, 'heights.heights.json'), 'utf8'));
  expect(sidecar).toEqual({ ...JSON.parse(text.Terrane), firstRow: 'north' });
  const { metresAt0, metresAt65535, seaLevelValue } = sidecar;
  expect(metresAt0 + ((metresAt65535 - metresAt0) * seaLevelValue) / 65_535).toBeCloseTo(0, 6);
});

test('a PNG and a RAW of one stem each keep their scale', () => {
  const write = (name: string, width: number) => {
    const format = name.endsWith('png') ? 'heightmap' : 'raw';
    run(`export world.terrane --format ${format} --width ${width} -o ${name}`);
    return ['pair', 'pair.png', 'pair.raw']
      .map((stem) => join(folder, `${stem}.heights.json`))
      .map((path) => existsSync(path) && JSON.parse(readFileSync(path, 'utf8')).width);
  };
  expect(write('pair.png', 100)).toEqual([100, false, false]);
  expect(write('pair.raw', 200)).toEqual([200, 100, 200]);
  expect(write('pair.raw', 300)).toEqual([300, 100, 300]);
  expect(write('pair.png', 400)).toEqual([400, 400, 300]);
  expect(run('generate --heightmap pair.raw --cells 1000 --years 0 -o pair.terrane').stderr).toBe('');
});

test("the biome mask's sidecar names its palette", () => {
  const { palette = [] } = decode(raster('biome-mask', 'mask.png'));
  const { biomes } = JSON.parse(readFileSync(join(folder, 'mask.biomes.json'), 'utf8'));
  expect(biomes.map(({ color }: { color: string }) => color)).toEqual(
    palette.map((rgb) => `#${Buffer.from(rgb).toString('hex')}`),
  );
});

test.each(['heightmap', 'biome-mask', 'water-mask'] as const)('a %s is the same on any number of threads', (format) => {
  expect(raster(format, 'one.png', '--threads', '1').equals(raster(format, 'two.png', '--threads', '2'))).toBe(true);
});

test('too wide a raster is refused, and leaves no file', () => {
  const { status, stderr } = run('export world.terrane --format raw --width 16385 -o wide.raw');
  expect([status, stderr]).toEqual([1, expect.stringContaining('16,384')]);
  expect(readdirSync(folder).filter((name) => name.includes('wide'))).toEqual([]);
});

test("a players' export does not hint at a secret town or fort", async () => {
  const old = makeWorld(7, { cells: 8000, wars: 2 }, 300);
  const { towns, states, landmarks, events } = momentOf(old);
  const besieged = ({ id }) =>
    events.some(({ kind, text }) => kind === 'battle' && referredIds(text, 'm').includes(id));
  const forts = landmarks.filter(({ kind }) => kind === 'fort').filter(besieged);
  const capital = states.find((state) => state.capital >= 0).capital;
  const hidden = towns.filter(({ id }) => id % 9 === capital % 9);
  const hide = (target: string) => (thing) => ({ type: 'annotate', target, id: thing.id, isSecret: true });
  const secret = applyEdits(old, [...hidden.map(hide('settlement')), ...forts.map(hide('landmark'))]).world;
  const hints = new RegExp(
    `\\b(${[...hidden, ...forts].map(({ name }) => name).join('|')}|unknown)\\b|\\b(from|and|to|of) [ .,)]`,
  );
  const look = { ...DEFAULT_LOOK, isForPlayers: true };
  expect(forts.length).toBeGreaterThan(0);
  for (const format of [...TOLD, 'settlements-csv', 'states-csv'] as const)
    expect([format, hints.exec(await exported(format, { look }, secret))?.[0]]).toEqual([format, undefined]);
  const told = JSON.parse(await exported('json', { look }, secret));
  const known = [-1, ...told.settlements.map(({ id }) => id)];
  expect(known).toEqual(expect.arrayContaining(told.states.map((state) => state.capital)));
});

test("a players' export has no seed, and its totals count no secret town", async () => {
  const named = makeWorld('Dragonfall', { cells: 5000 }, 20);
  const [{ capital }] = momentOf(named).states;
  const secret = applyEdits(named, [{ type: 'annotate', target: 'settlement', id: capital, isSecret: true }]).world;
  const forPlayers = (format: FormatName) =>
    exported(format, { look: { ...DEFAULT_LOOK, isForPlayers: true } }, secret);
  const { seed, settlements } = JSON.parse(await forPlayers('json'));
  const people = settlements.filter(({ state }) => state === 0).reduce((sum, town) => sum + town.population, 0);
  const gazetteer = await forPlayers('gazetteer');
  expect(await exported('gazetteer', {}, secret)).toContain('Dragonfall');
  expect([seed, gazetteer.includes('Dragonfall')]).toEqual(['', false]);
  expect(gazetteer).toContain(`**People:** ${people.toLocaleString('en')} in`);
  expect((await forPlayers('states-csv')).split('\n')[1]).toContain(`,${people},`);
});

test('the JSON export refuses a part of the map', async () => {
  const area = { left: 0, top: 0, right: 900, bottom: 900 };
  await expect(exported('json', { area })).rejects.toThrow('always of the whole map');
});
