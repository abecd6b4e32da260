import { type BiomeSet, biomeSet } from '../../layers/biomes.ts';
import { JavaRandom } from '../../random/java-random.ts';
import type { Attempts } from './attempts.ts';
import { type Chunk, holds } from './chunks.ts';
import { pickPlace } from './pick-place.ts';
import type { Site } from './site.ts';

/** The unit in which the game measures the rings. */
const RING_CHUNKS = 32;
/** How far a stronghold may move to reach an allowed biome. */
const SEARCH_BLOCKS = 112;
const FULL_TURN = 2 * Math.PI;

/** Land that lies above the sea. 1.13 added the mushroom shore, and 1.16 forgot the bamboo jungles. */
function homesIn(release: number): BiomeSet {
  return biomeSet(({ name, baseHeight }) =>
    name === 'mushroom_field_shore' ? release >= 13 : baseHeight > 0 && !(release >= 16 && name.startsWith('bamboo')),
  );
}

/** The chunk itself, if it has no allowed cell near it. */
function settleNear(site: Site, random: JavaRandom, chunk: Chunk, allowed: BiomeSet): Chunk {
  const middle = { x: 16 * chunk.chunkX + 8, z: 16 * chunk.chunkZ + 8 };
  const place = pickPlace(site, random, middle, SEARCH_BLOCKS, allowed);
  return place ? { chunkX: place.x >> 4, chunkZ: place.z >> 4 } : chunk;
}

/** How many chunks from the origin a stronghold is first put, for a draw from 0 to 1. */
function distanceIn(ring: number, draw: number, release: number): number {
  return RING_CHUNKS * (release >= 9 ? 4 + 6 * ring + 2.5 * (draw - 0.5) : 1.25 + draw);
}

/** No stronghold of a ring starts in the square that reaches so many chunks from the origin. */
function emptyChunksInside(ring: number, release: number): number {
  // The square's corners touch the ring. The last two chunks allow for rounding, before and after the move.
  return Math.floor(distanceIn(ring, 0, release) * Math.SQRT1_2) - SEARCH_BLOCKS / 16 - 2;
}

export function nearestStrongholdBlocks(release: number): number {
  return 16 * emptyChunksInside(0, release);
}

/** Three in one ring up to 1.8, and then 128 in eight. Each depends on the draws of all before it. */
export const strongholds: Attempts = (site, area) => {
  const random = new JavaRandom().reseed(site.seed);
  const { release } = site;
  const [total, allowed] = [release >= 9 ? 128 : 3, homesIn(release)];
  const reach = Math.max(-area.x, -area.z, area.x + area.width, area.z + area.height);
  const chunks: Chunk[] = [];
  let angle = FULL_TURN * random.nextDouble();
  for (let ring = 0, inRing = 3; chunks.length < total && reach > emptyChunksInside(ring, release); ring++) {
    for (let index = 0; index < inRing && chunks.length < total; index++, angle += FULL_TURN / inRing) {
      const distance = distanceIn(ring, random.nextDouble(), release);
      // Engines differ in the last bit of a sine, which is far below the rounding to a chunk.
      const [chunkX, chunkZ] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(share * distance) | 0);
      chunks.push(settleNear(site, random, { chunkX, chunkZ }, allowed));
    }
    inRing = Math.min(inRing + Math.floor((2 * inRing) / (ring + 2)), total - chunks.length + 1);
    angle += FULL_TURN * random.nextDouble();
  }
  return chunks.filter((chunk) => holds(area, chunk));
};
