import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { decodeWorld } from '../../../core/formats/world-file.ts';
import { findCell } from '../../../core/geometry/mesh.ts';
import { LAND, type World } from '../../../core/regions/world.ts';
import { HILL, jpegOf, rawOf } from '../../core/formats/images.ts';
import { findFaults } from '../../core/invariants.ts';
import { mean } from '../../core/worlds.ts';
import { scratchShell } from '../terrane.ts';

const { folder, run, read } = scratchShell();
let original: World;

async function generate(options: string, output = 'made.terrane') {
  expect(run(`generate ${options} --cells 20000 --years 0 --force -o ${output}`).stderr).toBe('');
  const world = (await decodeWorld(read(output))) as World;
  expect(findFaults(world)).toEqual([]);
  return world;
}

beforeAll(async () => {
  original = await generate('--seed 42 --set widthKm=2400', 'first.terrane');
  writeFileSync(join(folder, 'hill.jpg'), jpegOf(200, 100, HILL));
  writeFileSync(join(folder, 'hill.raw'), rawOf(200, 100, HILL));
});

test.each([
  ['--format heightmap --width 1600', 'heights.png'],
  ['--format raw --width 1000', 'heights.raw'],
])('an export with %s comes back as the same land', async (options, name) => {
  expect(run(`export first.terrane ${options} -o ${name}`).status).toBe(0);
  const { mesh, surface, elevationM } = await generate(`--seed 42 --heightmap ${name}`);
  expect([mesh.widthKm, mesh.heightKm]).toEqual([2400, 1350]);
  const before = Array.from(mesh.siteX, (x, cell) => findCell(original.mesh, x, mesh.siteY[cell], cell));
  expect(mean(before.map((was, cell) => Number(original.surface[was] === surface[cell])))).toBeGreaterThan(0.985);
  const errorsM = before.map((was, cell) => Math.abs(original.elevationM[was] - elevationM[cell]));
  expect(mean(errorsM.filter((_, cell) => surface[cell] === LAND))).toBeLessThan(60);
});

test.each([
  ['--heightmap hill.jpg --set widthKm=1,000 --set peakM=900', { widthKm: 1000, heightKm: 500, peakM: 900 }],
  ['--heightmap hill.raw --raw-width 200 --set heightKm=700', { widthKm: 1400, heightKm: 700 }],
  ['--minecraft --seed -5 --mc 1.12 --area -2000,-1000,4000,2000', { widthKm: 3200, heightKm: 1600 }],
  ['--minecraft --seed -5 --area=-2000,-1000,4000,2000 --km-per-block 0.25', { widthKm: 1000, heightKm: 500 }],
])('generate %s', async (options, settings) => {
  expect((await generate(options)).recipe.settings).toMatchObject(settings);
});

test.each([
  ['--heightmap lost.png', /lost.png.*no such file/],
  ['--heightmap hill.raw', /hill.raw.*Give its width/],
  ['--heightmap hill.jpg --template island', /cannot be used with/],
  ['--invert', /--invert needs --heightmap/],
  ['--km-per-block 2', /--km-per-block needs --minecraft/],
  ['--minecraft --seed 1', /needs --area/],
  ['--minecraft --area 0,0,500,500', /Name a world/],
])('refuses %s', (options, cause) => {
  const { status, stderr } = run(`generate ${options} -o refused.terrane`);
  expect([status, stderr, existsSync(join(folder, 'refused.terrane'))]).toEqual([
    1,
    expect.stringMatching(cause),
    false,
  ]);
});
