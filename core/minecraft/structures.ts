import type { Area } from '../layers/patch.ts';
import { checkArea, type Source } from './layer-world.ts';
import { type Chunk, chunksOf } from './structures/chunks.ts';
import { placementOf, type StructureKind } from './structures/rules.ts';
import { Site } from './structures/site.ts';

/** Its `x` and `z` are the north-west block of the chunk that it starts in. */
export interface Structure extends Chunk {
  kind: StructureKind;
  x: number;
  z: number;
}

/** The structures of some kinds that start in an area of blocks. A kind that the version lacks has none. */
export function locateStructures(source: Source, area: Area, kinds: readonly StructureKind[]): Structure[] {
  checkArea(area, 1);
  const site = new Site(source);
  return kinds.flatMap((kind) => {
    const placement = placementOf(kind, site.release);
    if (!placement) return [];
    const chunks = placement.attempts(site, chunksOf(area));
    site.expect(chunks);
    return chunks
      .filter((chunk) => placement.isBuilt(site, chunk))
      .map(({ chunkX, chunkZ }) => ({ kind, chunkX, chunkZ, x: 16 * chunkX, z: 16 * chunkZ }));
  });
}
