import { biomesNamed } from '../layers/biomes.ts';
import { JavaRandom } from '../random/java-random.ts';
import type { Place, Source } from './layer-world.ts';
import { pickPlace } from './structures/pick-place.ts';
import { Site } from './structures/site.ts';

const SEARCH_BLOCKS = 256;
const HOMELY = biomesNamed('forest', 'plains', 'taiga', 'taiga_hills', 'wooded_hills', 'jungle', 'jungle_hills');

/** Where the game starts to look for a spawn. It then wanders until it stands on grass, which only the terrain can tell. */
export function estimateSpawn(source: Source): Place {
  const site = new Site(source);
  const random = new JavaRandom().reseed(site.seed);
  // With no such biome near, it starts at the first chunk's corner or, from 1.9, its middle.
  const fallback = site.release >= 9 ? 8 : 0;
  return pickPlace(site, random, { x: 0, z: 0 }, SEARCH_BLOCKS, HOMELY) ?? { x: fallback, z: fallback };
}
