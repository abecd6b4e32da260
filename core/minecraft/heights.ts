import { BIOMES } from '../layers/biomes.ts';
import type { Area } from '../layers/patch.ts';
import { CHUNK_SEED_FACTORS } from './coordinates.ts';

/** The game blends each cell of the 1:4 map with those within two cells of it. */
export const BLEND_REACH = 2;
const BLEND_SIDE = 2 * BLEND_REACH + 1;
/** The game reads one more row and column than a chunk's five by five heights need. */
const WINDOW_CELLS = 10;

/** The game's weight for each of those cells. */
const NEARNESS = Float32Array.from({ length: BLEND_SIDE * BLEND_SIDE }, (_, index) => {
  const east = (index % BLEND_SIDE) - BLEND_REACH;
  const south = Math.floor(index / BLEND_SIDE) - BLEND_REACH;
  return 10 / Math.sqrt(east * east + south * south + 0.2);
});

/** Each biome's base height, by id. Amplified worlds stretch those above sea level. */
export function baseHeights(isAmplified: boolean): Float32Array {
  const heights = new Float32Array(256);
  for (const { id, baseHeight } of BIOMES)
    heights[id] = isAmplified && baseHeight > 0 ? 1 + 2 * baseHeight : baseHeight;
  return heights;
}

/** About where the surface lies, in blocks, before the game adds its noise. */
export function surfaceY(baseHeight: number): number {
  return 63.75 + 17 * baseHeight;
}

/** Low ground counts for more, and ground above the middle cell's for half, which keeps rivers and shores flat. */
function blendAt(
  heights: Float32Array,
  weights: Float32Array,
  ids: Uint8Array,
  corner: number,
  stride: number,
): number {
  const own = heights[ids[corner + BLEND_REACH * (stride + 1)]];
  let sum = 0;
  let total = 0;
  for (let row = 0, near = 0; row < BLEND_SIDE; row++) {
    for (let at = corner + row * stride, end = at + BLEND_SIDE; at < end; at++, near++) {
      const height = heights[ids[at]];
      const weight = NEARNESS[near] * weights[ids[at]] * (1 - 0.5 * Number(height > own));
      sum += height * weight;
      total += weight;
    }
  }
  return sum / total;
}

/** The blended base heights of a rectangle of the 1:4 map. `ids` reaches `BLEND_REACH` beyond it on every side. */
export function blendHeights(heights: Float32Array, ids: Uint8Array, width: number, height: number): Float32Array {
  const weights = heights.map((base) => 1 / (base + 2));
  const stride = width + 2 * BLEND_REACH;
  const blended = new Float32Array(width * height);
  // Uniform ground needs no blending. For each column, how many rows up to the latest have held five of one id.
  const evenRows = new Int32Array(width);
  for (let row = 0; row < height + 2 * BLEND_REACH; row++) {
    for (let at = row * stride, column = 1 - BLEND_SIDE, run = 0; column < width; at++, column++) {
      run = run > 0 && ids[at] === ids[at - 1] ? run + 1 : 1;
      if (column < 0) continue;
      const evenAbove = row > 0 && ids[at] === ids[at - stride] ? evenRows[column] : 0;
      evenRows[column] = run < BLEND_SIDE ? 0 : evenAbove + 1;
      const top = row + 1 - BLEND_SIDE;
      if (top < 0) continue;
      const isUniform = evenRows[column] >= BLEND_SIDE;
      blended[top * width + column] = isUniform
        ? heights[ids[at]]
        : blendAt(heights, weights, ids, top * stride + column, stride);
    }
  }
  return blended;
}

export function chunkSeed(chunkX: number, chunkZ: number): bigint {
  return BigInt.asIntN(
    64,
    BigInt(chunkX) * BigInt(CHUNK_SEED_FACTORS.x) + BigInt(chunkZ) * BigInt(CHUNK_SEED_FACTORS.z),
  );
}

/** The cells of the 1:4 map that shape a chunk's terrain. */
export function chunkWindow(chunkX: number, chunkZ: number): Area {
  return { x: 4 * chunkX - BLEND_REACH, z: 4 * chunkZ - BLEND_REACH, width: WINDOW_CELLS, height: WINDOW_CELLS };
}
