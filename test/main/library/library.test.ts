import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DISC, HILL, pngOf, rawOf } from '../../core/formats/images.ts';
import { levelDat } from '../../core/minecraft/level.ts';
import { areas } from '../../fixtures/minecraft/areas.json';
import { scratchFolder } from '../../scratch.ts';
import { terrane } from '../terrane.ts';
import { library } from './built.ts';

const folder = scratchFolder();
const at = (name: string) => join(folder, name);
const run = (line: string) => terrane(folder, ...line.split(' ')).stdout;
const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const expectSame = (name: string) =>
  expect(hashOf(readFileSync(at(`library.${name}`)))).toBe(hashOf(readFileSync(at(`command.${name}`))));

const world = library.generateWorld({ seed: -7n, years: 30, settings: { cells: 2000, template: 'island' } });
const game = library.createMinecraftWorld({ seed: 'Glacier', version: '1.12.2' });
const area = { x: -300, z: -200, width: 600, height: 400 };
const GAME_AND_AREA = '--seed Glacier --mc 1.12 --area -300,-200,600,400';

describe('gives what the command line gives', () => {
  test('for a world that is made, edited and run further', async () => {
    const before = library.worldData(world);
    const edits = [{ type: 'raise', x: 1600, y: 900, radiusKm: 300, metres: -900 }] as const;
    await library.saveWorld(library.simulateWorld(library.editWorld(world, edits).world, 20), at('library.terrane'));
    writeFileSync(at('edits.json'), JSON.stringify(edits));
    run('generate --seed -7 --years 30 --cells 2000 --template island -o first.terrane');
    run('edit first.terrane --edits edits.json -o second.terrane');
    run('simulate second.terrane --years 20 -o command.terrane');
    expectSame('terrane');
    expect(library.worldData(world)).toEqual(before);

    const opened = await library.openWorld(at('command.terrane'));
    run('export command.terrane --year 40 -o command.json');
    expect(library.worldData(opened, 40)).toEqual(JSON.parse(readFileSync(at('command.json'), 'utf8')));
    expect(library.summarizeWorld(opened)).toEqual(JSON.parse(run('info command.terrane --json')));
  });

  test('for a world that is made again with its edits', async () => {
    const named = library.editWorld(world, [{ type: 'rename', target: 'river', id: 0, name: 'Longwater' }]).world;
    const { world: remade } = library.remakeWorld(named, { settings: { states: 3 }, reroll: ['names'] });
    await library.saveWorld(named, at('named.terrane'));
    await library.saveWorld(remade, at('library.remade.terrane'));
    run('edit named.terrane --set states=3 --reroll names -o command.remade.terrane');
    expectSame('remade.terrane');
    expect(library.worldData(remade).rivers[0].name).toBe('Longwater');

    const drowning = { settings: { template: 'blank' } };
    expect(() => library.remakeWorld(named, drowning)).toThrow('Add options.discard');
    expect(library.remakeWorld(named, { ...drowning, discard: true }).notes).toEqual([expect.stringMatching(/river/)]);
  });

  test.each([
    ['hill.raw', rawOf(120, 60, HILL), { rawWidth: 120 }, '--raw-width 120'],
    ['disc.png', pngOf(120, 60, DISC), { readAs: 'shapes', invert: true }, '--read-as shapes --invert'],
  ])('for a world from %s', async (name, bytes, reading, words) => {
    writeFileSync(at(name), bytes);
    const options = { ...reading, seed: 4, years: 5, settings: { cells: 2000, widthKm: 1000 } };
    const made = await library.generateFromImage(at(name), options);
    await library.saveWorld(made, at(`library.${name}.terrane`));
    run(
      `generate --heightmap ${name} ${words} --seed 4 --years 5 --cells 2000 --set widthKm=1000 -o command.${name}.terrane`,
    );
    expectSame(`${name}.terrane`);
    expect(library.summarizeWorld(made)).toMatchObject({ widthKm: 1000, heightKm: 500 });
  });

  test("for a seed's atlas", async () => {
    const atlas = library.generateAtlas(game, { area, kmPerBlock: 2, years: 5, settings: { cells: 2000 } });
    await library.saveWorld(atlas, at('library.atlas.terrane'));
    run(`generate --minecraft ${GAME_AND_AREA} --km-per-block 2 --years 5 --cells 2000 -o command.atlas.terrane`);
    expectSame('atlas.terrane');
    expect(atlas.recipe).toMatchObject({ seed: 'Glacier', settings: { widthKm: 1200, heightKm: 800 } });
  });

  test.each([
    ['png', { width: 400, style: 'political', hide: ['rivers'] }, '--width 400 --style political --hide rivers'],
    ['r16', { preset: 'unity-513' }, '--preset unity-513'],
    ['csv', { format: 'hexes-csv', gridKm: 200, year: 5 }, '--format hexes-csv --grid-km 200 --year 5'],
  ])('for a .%s', async (extension, options, words) => {
    await library.saveWorld(world, at('island.terrane'), { force: true });
    await library.exportWorld(world, at(`library.${extension}`), options);
    run(`export island.terrane ${words} -o command.${extension}`);
    expectSame(extension);
  });

  test("for a seed's picture, structures and search", async () => {
    await library.exportBiomes(game, at('library.map.png'), { area, structures: ['village'], grid: true });
    run(`minecraft map ${GAME_AND_AREA} --structures village --grid -o command.map.png`);
    expectSame('map.png');
    const structures = library.locateStructures(game, area);
    expect(structures.length).toBeGreaterThan(10);
    expect(structures).toEqual(JSON.parse(run(`minecraft locate ${GAME_AND_AREA} --json`)));

    const query = { biome: 'jungle', within: 256 } as const;
    writeFileSync(at('query.json'), JSON.stringify(query));
    let lines = '';
    for await (const seed of library.searchSeeds(query, { version: '1.12', from: -50, to: 50n })) lines += `${seed}\n`;
    expect(lines).not.toBe('');
    expect(lines).toBe(run('minecraft search --mc 1.12 --query query.json --from -50 --to 50'));
  });
});

test('maps biomes as the reference does, an area or a block at a time', () => {
  const { seed, version, scale, sha256, worldType, ...blocks } = areas.find(({ scale }) => scale === 1);
  const known = library.createMinecraftWorld({ seed, version, worldType });
  const ids = library.mapBiomes(known, blocks, scale);
  expect(hashOf(ids)).toBe(sha256);
  for (let step = 0; step < blocks.height; step += 37) {
    const { name } = library.MINECRAFT_BIOMES.get(ids[step * blocks.width + step]);
    expect(library.biomeAt(known, blocks.x + step + 0.5, blocks.z + step + 0.5)).toBe(name);
  }
});

test('opens a save by its folder, and keeps it as a world file', async () => {
  const save = scratchFolder();
  writeFileSync(join(save, 'level.dat'), await levelDat());
  const opened = await library.openMinecraftWorld(save);
  expect(opened.game.seed).toBe('-9007199254740993');
  await library.saveWorld(opened, at('save.terrane'));
  expect(await library.openMinecraftWorld(at('save.terrane'))).toEqual(opened);
  await expect(library.openWorld(at('save.terrane'))).rejects.toThrow('is a layer world');
});

test('asks for the version of a save that names none', async () => {
  writeFileSync(at('old.dat'), await levelDat({ BorderSize: undefined }));
  await expect(library.openMinecraftWorld(at('old.dat'))).rejects.toThrow('with options.version');
  expect((await library.openMinecraftWorld(at('old.dat'), { version: '1.7.10' })).game.version).toBe('1.7');
});

test("an atlas has those of the seed's pins that lie in it", () => {
  const middle = { x: area.x + area.width / 2, z: area.z + area.height / 2 };
  const pins = [
    { id: 1, ...middle, name: 'Home' },
    { id: 2, x: area.x - 1, z: area.z, name: 'Outside' },
  ];
  const atlas = library.generateAtlas({ ...game, pins }, { area, kmPerBlock: 2, years: 0, settings: { cells: 2000 } });
  expect(library.worldData(atlas).pins).toMatchObject([
    { name: 'Home', x: expect.closeTo(601), y: expect.closeTo(401) },
  ]);
});

test('replaces a world file only by force', async () => {
  writeFileSync(at('kept.terrane'), 'kept');
  await expect(library.saveWorld(world, at('kept.terrane'))).rejects.toThrow('Add options.force');
  await expect(library.exportWorld(world, at('kept.terrane'), { format: 'json' })).rejects.toThrow('Add options.force');
  expect(readFileSync(at('kept.terrane'), 'utf8')).toBe('kept');
});

test('a signal stops an export, which leaves no file, and a search', async () => {
  const [empty, stopper, reason] = [scratchFolder(), new AbortController(), new Error('Enough')];
  const options = { width: 2000, signal: stopper.signal, onProgress: () => stopper.abort(reason) };
  await expect(library.exportWorld(world, join(empty, 'map.png'), options)).rejects.toBe(reason);
  expect(readdirSync(empty)).toEqual([]);

  const searching = new AbortController();
  const seeds = library.searchSeeds({ biome: 'plains', within: 256 }, { signal: searching.signal, threads: 1 });
  await seeds.next();
  searching.abort(reason);
  await expect(seeds.next()).rejects.toBe(reason);
});

test.each([
  ['"cells"', () => library.generateWorld({ cells: 1000 })],
  ['as text', () => library.createMinecraftWorld({ seed: 2 ** 60 })],
  ['option version', () => library.createMinecraftWorld({ seed: 1, version: 1.1 })],
  ['0 or more', () => library.simulateWorld(world, -10)],
  ['"player"', () => library.exportWorld(world, at('secret.md'), { player: true })],
  ['A preset gives', () => library.exportWorld(world, at('both.png'), { preset: 'a4', width: 100 })],
  ['or give options.format', () => library.exportWorld(world, at('map.bmp'))],
  ['options.gridPx goes with', () => library.exportWorld(world, at('map.png'), { gridPx: 50 })],
  [
    'needs options.worldType',
    () => library.createMinecraftWorld({ seed: 1, worldType: 'amplified', generatorOptions: {} }),
  ],
  ['option area.x', () => library.generateAtlas(game, { area: { ...area, x: 0.5 } })],
  ['"seed"', () => library.generateAtlas(game, { area, seed: 1 })],
  ['path must be text', () => library.generateFromImage(pngOf(9, 9, HILL))],
  ['no such file', () => library.generateFromImage(at('lost.png'))],
  ['must be a region world', () => library.saveWorld(library.editWorld(world, []), at('outcome.terrane'))],
  ['must be a layer world', () => library.biomeAt(world, 0, 0)],
  ['scale must be', () => library.mapBiomes(game, area, 3)],
  ['kinds must be', () => library.locateStructures(game, area, ['vilage'])],
])('refuses bad input with "%s"', async (cause, call) => {
  const refusal = (async () => call())();
  await expect(refusal).rejects.toThrow(library.InputError);
  await expect(refusal).rejects.toThrow(cause);
});
