import { join } from 'node:path';
import { exactSampling } from '../../core/cartography/layer-map/sampling.ts';
import { createGenerator } from '../../core/minecraft/layer-world.ts';
import { scratchFolder } from '../scratch.ts';
import { timeCommand } from './command.ts';
import { freshSeeds, medianMs, report } from './yardstick.ts';

const TILE = 256;
/** Tiles along each side of the square that is timed, by scale. */
const TILES_ACROSS = { 1: 48, 4: 24, 16: 14, 64: 14 };

function makeTiles(game, scale: number) {
  const generator = createGenerator({ game });
  const { node } = exactSampling(generator.nodes, scale);
  const across = TILES_ACROSS[scale];
  const output = new Uint8Array(TILE * TILE);
  for (let tile = 0; tile < across * across; tile++) {
    const [x, z] = [tile % across, Math.floor(tile / across)].map((index) => (index - across / 2) * TILE);
    generator.codes(node, { x, z, width: TILE, height: TILE }, 1, output);
  }
}

for (const [version, worldType] of [
  ['1.8', 'default'],
  ['1.16', 'default'],
  ['1.8', 'large-biomes'],
]) {
  for (const scale of [1, 4, 16, 64]) {
    makeTiles({ seed: '0', version, worldType }, scale);
    const ms = await medianMs(freshSeeds(5), (seed) => makeTiles({ seed, version, worldType }, scale));
    report(
      `${version} ${worldType}, tiles at 1:${scale}`,
      ms,
      `${((TILES_ACROSS[scale] * TILE) ** 2 / ms / 1000).toFixed(0)} million cells a second`,
    );
  }
}

const folder = scratchFolder();
function timeMap(title: string, side: number, file: string, ...options: string[]) {
  const area = `--area=${-side / 2},${-side / 2},${side},${side}`;
  const runs = freshSeeds(side > 20_000 ? 1 : 5).map((seed) => [
    'minecraft',
    'map',
    '--seed',
    seed,
    area,
    ...options,
    '-o',
    join(folder, file),
  ]);
  timeCommand(title, runs);
}

timeMap('minecraft map, 16 cells a side', 16, 'map.bin', '--threads', '1');
for (const scale of ['1', '4']) {
  timeMap(`  16,384 a side at 1:${scale}, .bin, one thread`, 16_384, 'map.bin', '--scale', scale, '--threads', '1');
  timeMap(`  16,384 a side at 1:${scale}, .bin, all threads`, 16_384, 'map.bin', '--scale', scale);
}
timeMap('  50,000 a side at 1:4, .png', 50_000, 'map.png');
