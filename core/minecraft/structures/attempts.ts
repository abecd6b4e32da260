import type { Area } from '../../layers/patch.ts';
import { exclusiveOr48, type JavaRandom, multiply48, wrap48 } from '../../random/java-random.ts';
import { CHUNK_SEED_FACTORS } from '../coordinates.ts';
import { type Chunk, holds } from './chunks.ts';
import type { Site } from './site.ts';

/** The chunks of an area, which is in chunks, where the game tries a structure. Biomes then decide whether it is built. */
export interface Attempts {
  (site: Site, area: Area): Chunk[];
  /** Whether they are few and cost next to nothing to list. */
  isSparse?: boolean;
}

const { x: X_FACTOR, z: Z_FACTOR } = CHUNK_SEED_FACTORS;

function randomAt({ random, seed }: Site, x: number, z: number, salt: number): JavaRandom {
  return random.reseed(multiply48(wrap48(x), X_FACTOR) + multiply48(wrap48(z), Z_FACTOR) + seed + salt);
}

/** One attempt in each square of `spacing` chunks, within `range` chunks of its north-west corner. A centred one is the mean of two draws. */
export function onGrid(salt: number, spacing: number, range: number, isCentred: boolean = false): Attempts {
  const offset = (random: JavaRandom): number =>
    isCentred ? (random.nextInt(range) + random.nextInt(range)) >> 1 : random.nextInt(range);
  const attempts: Attempts = (site, area) => {
    const chunks: Chunk[] = [];
    for (let row = Math.floor(area.z / spacing); row * spacing < area.z + area.height; row++) {
      for (let column = Math.floor(area.x / spacing); column * spacing < area.x + area.width; column++) {
        const random = randomAt(site, column, row, salt);
        const chunk = { chunkX: column * spacing + offset(random), chunkZ: row * spacing + offset(random) };
        if (holds(area, chunk)) chunks.push(chunk);
      }
    }
    return chunks;
  };
  attempts.isSparse = true;
  return attempts;
}

function chunksWhere({ x, z, width, height }: Area, test: (chunkX: number, chunkZ: number) => boolean): Chunk[] {
  const chunks: Chunk[] = [];
  for (let chunkZ = z; chunkZ < z + height; chunkZ++)
    for (let chunkX = x; chunkX < x + width; chunkX++) if (test(chunkX, chunkZ)) chunks.push({ chunkX, chunkZ });
  return chunks;
}

export function byChance(salt: number, chance: number): Attempts {
  return (site, area) => chunksWhere(area, (x, z) => randomAt(site, x, z, salt).nextFloat() < Math.fround(chance));
}

const MINESHAFT_CHANCE = 0.004;
/** Up to 1.12, mineshafts thin out within so many chunks of the origin. */
const THIN_CHUNKS = 80;

export const mineshafts: Attempts = ({ random, seed, release }, area) => {
  const [xFactor, zFactor] = [random.reseed(seed).nextLong48(), random.nextLong48()];
  return chunksWhere(area, (x, z) => {
    random.reseed(exclusiveOr48(exclusiveOr48(multiply48(wrap48(x), xFactor), multiply48(wrap48(z), zFactor)), seed));
    if (release >= 13) return random.nextDouble() < MINESHAFT_CHANCE;
    random.nextSigned();
    return random.nextDouble() < MINESHAFT_CHANCE && random.nextInt(THIN_CHUNKS) < Math.max(Math.abs(x), Math.abs(z));
  });
};

/** The game works out three of the four terms in 32 bits, and lets them overflow. */
export const slimeChunks: Attempts = ({ random, seed }, area) =>
  chunksWhere(area, (x, z) => {
    const east = Math.imul(Math.imul(x, x), 4_987_142) + Math.imul(x, 5_947_611);
    const south = multiply48(wrap48(Math.imul(z, z)), 4_392_871) + Math.imul(z, 389_711);
    return random.reseed(exclusiveOr48(wrap48(seed + east + south), 987_234_911)).nextInt(10) === 0;
  });
