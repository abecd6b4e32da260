import type { Edit } from '../editing/edits.ts';
import type { MapSize } from '../geometry/mesh.ts';
import { placeBlock } from '../regions/imported/placement.ts';
import type { LayersSource } from '../regions/source.ts';
import type { Pin } from './layer-world.ts';

/** The edits that give an atlas those of its seed's pins that lie in its area. */
export function pinsOfAtlas(pins: readonly Pin[], size: MapSize, source: LayersSource): Edit[] {
  const { area } = source;
  return pins
    .filter(({ x, z }) => x >= area.x && z >= area.z && x < area.x + area.width && z < area.z + area.height)
    .map(({ x, z, name }) => ({
      type: 'add-pin',
      ...placeBlock(size, source, { x: x + 0.5, z: z + 0.5 }),
      name: name.trim() || 'Pin',
    }));
}
