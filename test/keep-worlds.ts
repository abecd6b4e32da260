// Saves a small world of each kind in the present format, beside a record of what it holds. Run it once after raising
// the format's version: npx tsx test/keep-worlds.ts

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { applyEdits } from '../core/editing/apply.ts';
import { entriesOf } from '../core/editing/catalogue.ts';
import { decodeImage } from '../core/formats/image/decode.ts';
import { interpretImage } from '../core/formats/image/interpret.ts';
import { encodeWorld, FORMAT_VERSION } from '../core/formats/world-file.ts';
import { bridgeLayers } from '../core/minecraft/bridge.ts';
import { stackOfGame } from '../core/minecraft/game.ts';
import { checkLayerWorld } from '../core/minecraft/layer-world.ts';
import { generateWorld } from '../core/regions/pipeline.ts';
import { createRecipe } from '../core/regions/recipe.ts';
import type { World } from '../core/regions/world.ts';
import { momentOf } from '../core/simulation/moment.ts';
import { HILL, pngOf } from './core/formats/images.ts';
import { describeVocabulary } from './core/formats/vocabulary.ts';
import { hashWorld } from './core/worlds.ts';

const SMALL = { cells: 1000, settlements: 30, states: 4 };

function runTo(world: World, years: number) {
  return generateWorld({ ...world.recipe, years }, { previous: world });
}

/** It is edited in two years, with most types of edit, and run on after each. */
function region() {
  const founded = generateWorld(createRecipe('Зелёный мир', { ...SMALL, plagues: 2, unrest: 2 }, 40, { names: 1 }));
  const [first, second, third, fourth] = entriesOf(momentOf(founded), 'settlement').slice(-4);
  const at = ({ x, y }, eastKm = 0) => ({ x: x + eastKm, y });
  const early = applyEdits(founded, [
    { type: 'raise', ...at(first), path: [[second.x, second.y]], radiusKm: 150, metres: 600 },
    { type: 'paint-biome', ...at(third), radiusKm: 120, biome: 'marsh' },
    { type: 'rename', target: 'settlement', id: first.id, name: 'Новгород <b>', inEveryYear: true },
    { type: 'annotate', target: 'settlement', id: second.id, note: 'A note\non two lines', isSecret: true },
    { type: 'annotate', target: 'state', id: 0, isLocked: true },
    { type: 'add-pin', x: 100, y: 200, name: '京都 🏯' },
  ]);
  return runTo(
    applyEdits(runTo(early.world, 60), [
      { type: 'remove', target: 'settlement', id: fourth.id },
      { type: 'add-state', ...at(third), name: 'The March' },
      { type: 'add-label', x: 900, y: 300, name: 'Here be dragons', size: 20 },
      { type: 'place-label', target: 'settlement', id: first.id, ...at(first, 40) },
      { type: 'rename', target: 'ruler', id: 0, name: 'Queen {Mab}' },
      { type: 'rename', target: 'map', id: 0, name: 'The Kept World' },
    ]).world,
    80,
  );
}

async function image() {
  const { source, settings } = interpretImage(await decodeImage({ name: 'hill.png', bytes: pngOf(48, 32, HILL) }));
  return generateWorld(createRecipe('Hill', { ...settings, ...SMALL }, 10), { source });
}

function atlas() {
  const game = { seed: '42', version: '1.12', worldType: 'default' } as const;
  const { source, settings } = bridgeLayers({ game }, { x: -1000, z: -1600, width: 3000, height: 2400 });
  return generateWorld(createRecipe(game.seed, { ...settings, ...SMALL }, 10), { source });
}

function layers() {
  const custom = { biomeSize: 3, riverSize: 2, fixedBiome: -1 };
  const game = { seed: '-9007199254740993', version: '1.12', worldType: 'customized', custom } as const;
  return checkLayerWorld({
    game,
    stack: stackOfGame(game).map((layer) => ({
      ...layer,
      ...(layer.rule === 'island' && { chance: 3, salt: 7 }),
      ...(layer.rule === 'shore' && { off: true }),
    })),
    level: { name: 'Дом', seed: game.seed, spawn: { x: 8, z: -40 }, player: { x: 100, z: 5 }, isModded: true },
    pins: [
      { id: 1, x: 1, z: 2, name: 'Base <b>' },
      { id: 4, x: -29_999_999, z: 700, name: '京都' },
    ],
    view: {
      ...{ x: -512.5, z: 96, blocksPerPoint: 0.5 },
      ...{ hasRelief: false, hasChunkGrid: true, hasRegionGrid: true, sights: ['mineshaft', 'slime_chunk'] },
    },
  });
}

const folder = `test/fixtures/format-${FORMAT_VERSION}`;
if (existsSync(folder)) throw new Error(`${folder} exists, and a kept world is never saved again.`);
mkdirSync(folder);
writeFileSync(`${folder}/vocabulary.txt`, describeVocabulary());
for (const [kind, make] of Object.entries({ region, image, atlas, layers })) {
  const world = await make();
  writeFileSync(`${folder}/${kind}.terrane`, await encodeWorld(world));
  writeFileSync(`${folder}/${kind}.json`, `${JSON.stringify(hashWorld(world))}\n`);
}
