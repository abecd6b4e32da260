import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { scratchFolder } from '../scratch.ts';
import { freshSeeds, medianMs } from './yardstick.ts';

// Every feature, through the command line and the library, at its usual size and at ten times that. It prints a Markdown table.

const library: typeof import('../../main/library/library.ts') = await import(pathToFileURL('dist/library.js').href);
const folder = scratchFolder();
const at = (name: string) => join(folder, name);
const [seed] = freshSeeds(1);
const EDITS = [{ type: 'ridge', x: 1600, y: 900, radiusKm: 70 }];
const QUERY = { biome: 'mushroom_fields', within: 512 };
writeFileSync(at('edits.json'), JSON.stringify(EDITS));
writeFileSync(at('query.json'), JSON.stringify(QUERY));

/** A title, the words of its command, and the same job through the library. */
type Feature = [title: string, command: string, call: () => unknown];

function regionFeatures(times: number): Feature[] {
  const cells = 100_000 * times;
  const file = `${cells}.terrane`;
  const founded = { years: 0, settings: { cells } };
  let world: ReturnType<typeof library.generateWorld>;
  const exported = (title: string, output: string, options = {}): Feature => [
    title,
    `export ${file} -o ${output} ${Object.entries(options)
      .map(([key, value]) => `--${key} ${value}`)
      .join(' ')}`,
    () => library.exportWorld(world, at(output), options),
  ];
  const generate = async () => {
    world = library.generateWorld({ seed, settings: { cells } });
    await library.saveWorld(world, at(file), { force: true });
  };
  return [
    ['Generate with 500 years, and save', `generate --seed ${seed} --cells ${cells} -o ${file} --force`, generate],
    ['Open and summarize', `info ${file}`, async () => library.summarizeWorld(await library.openWorld(at(file)))],
    ['500 years more', `simulate ${file} -o out.terrane --force`, () => library.simulateWorld(world, 500)],
    ['One stroke', `edit ${file} --edits edits.json -o out.terrane --force`, () => library.editWorld(world, EDITS)],
    exported('PNG, 3,200 pixels wide', 'out.png'),
    exported('SVG', 'out.svg'),
    exported('PDF', 'out.pdf'),
    exported('Heightmap, 2,049 pixels wide', 'heights.png', { format: 'heightmap', width: 2049 }),
    exported('Biome mask, 2,049 pixels wide', 'mask.png', { format: 'biome-mask', width: 2049 }),
    exported('Tiled', 'out.tmx'),
    exported('GeoJSON', 'out.geojson'),
    exported('JSON', 'out.json'),
    exported('Gazetteer', 'out.md'),
    exported('Settlements as CSV', 'out.csv', { format: 'settlements-csv' }),
    [
      'A world from a heightmap',
      `generate --heightmap heights.png --cells ${cells} --years 0 -o out.terrane --force`,
      () => library.generateFromImage(at('heights.png'), founded),
    ],
    [
      'An atlas of a seed',
      `generate --minecraft --seed ${seed} --area 0,0,8000,4500 --cells ${cells} --years 0 -o out.terrane --force`,
      () =>
        library.generateAtlas(library.createMinecraftWorld({ seed }), {
          ...founded,
          area: { x: 0, z: 0, width: 8000, height: 4500 },
        }),
    ],
  ];
}

function minecraftFeatures(times: number): Feature[] {
  const world = library.createMinecraftWorld({ seed, version: '1.16' });
  const area = { x: 0, z: 0, width: 4000 * times, height: 4000 };
  const place = `--seed ${seed} --mc 1.16 --area 0,0,${area.width},${area.height}`;
  const range = { from: Number(seed), to: Number(seed) + 100_000 * times - 1 };
  const search = async () => {
    for await (const _ of library.searchSeeds(QUERY, range));
  };
  return [
    [
      'Biomes of 16 million cells, as PNG',
      `minecraft map ${place} -o out.png`,
      () => library.exportBiomes(world, at('out.png'), { area }),
    ],
    ['All structures in 16 million blocks', `minecraft locate ${place}`, () => library.locateStructures(world, area)],
    ['Search 100,000 seeds', `minecraft search --query query.json --from ${range.from} --to ${range.to}`, search],
  ];
}

function runCommand(command: string) {
  const words = [resolve('dist/cli.js'), ...command.trim().split(' ')];
  const { status, stderr } = spawnSync(process.execPath, words, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(String(stderr));
}

const seconds = async (job: () => unknown) => ((await medianMs([job], (run) => run())) / 1000).toFixed(2);
const rows = new Map<string, string[]>();
for (const times of [1, 10]) {
  for (const [title, command, call] of [...regionFeatures(times), ...minecraftFeatures(times)])
    rows.set(title, [...(rows.get(title) ?? []), await seconds(() => runCommand(command)), await seconds(call)]);
}
console.log('| Seconds | Command | Library | Command, ×10 | Library, ×10 |\n| - | - | - | - | - |');
for (const [title, figures] of rows) console.log(`| ${[title, ...figures].join(' | ')} |`);
