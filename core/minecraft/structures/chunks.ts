import type { Area } from '../../layers/patch.ts';

export interface Chunk {
  chunkX: number;
  chunkZ: number;
}

/** The chunks whose north-west blocks lie in an area of blocks. */
export function chunksOf({ x, z, width, height }: Area): Area {
  const [left, top, right, bottom] = [x, z, x + width, z + height].map((block) => (block + 15) >> 4);
  return { x: left, z: top, width: right - left, height: bottom - top };
}

/** The area is in chunks. */
export function holds({ x, z, width, height }: Area, { chunkX, chunkZ }: Chunk): boolean {
  return chunkX >= x && chunkX < x + width && chunkZ >= z && chunkZ < z + height;
}
