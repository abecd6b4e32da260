import type { BiomeSet } from '../../layers/biomes.ts';
import { cells } from '../../layers/patch.ts';
import type { JavaRandom } from '../../random/java-random.ts';
import type { Place } from '../layer-world.ts';
import type { Site } from './site.ts';

/**
 * One of the allowed cells within so many blocks of a place, by reservoir sampling, if there is any. Up to 1.12 the game
 * counts only the cells that it takes, and so favours the last rows.
 */
export function pickPlace(
  site: Site,
  random: JavaRandom,
  near: Place,
  blocks: number,
  allowed: BiomeSet,
): Place | undefined {
  const { area, patch } = site.around(near.x, near.z, blocks);
  let chosen: Place | undefined;
  let count = 0;
  for (let z = area.z; z < area.z + area.height; z++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (!allowed[cells[patch.indexOf(x, z)]]) continue;
      const isTaken = !chosen || random.nextInt(count + 1) === 0;
      if (isTaken) chosen = { x: 4 * x, z: 4 * z };
      if (isTaken || site.release >= 13) count++;
    }
  }
  return chosen;
}
