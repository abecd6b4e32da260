import type { JavaRandom } from '../../random/java-random.ts';
import type { Place } from '../layer-world.ts';
import type { BiomeSet, Site } from './site.ts';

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
  const { area, biomes } = site.around(near.x, near.z, blocks);
  let chosen = -1;
  for (let index = 0, count = 0; index < biomes.length; index++) {
    if (!allowed[biomes[index]]) continue;
    const isTaken = chosen < 0 || random.nextInt(count + 1) === 0;
    if (isTaken) chosen = index;
    if (isTaken || site.release >= 13) count++;
  }
  if (chosen < 0) return undefined;
  return { x: 4 * (area.x + (chosen % area.width)), z: 4 * (area.z + Math.floor(chosen / area.width)) };
}
