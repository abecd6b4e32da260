import type { Generator } from '../layers/generator.ts';
import type { Area } from '../layers/patch.ts';
import { biomesAtScale, type Node } from '../layers/stack.ts';
import { BORDER_BLOCKS, type Place } from './layer-world.ts';

export const SEARCH_RADIUS_BLOCKS = 32_000;

const TILE_CELLS = 256;
/** A cell of the 1:4 map gives its biome to blocks up to this far from its middle. */
const JITTER_BLOCKS = 8;

interface Found extends Place {
  distance: number;
}

function nearestIn(
  generator: Generator,
  node: Node,
  area: Area,
  biome: number,
  from: Place,
  best: Found | null,
): Found | null {
  const ids = generator.codes(node, area);
  const size = node.blocksPerCell;
  let nearest = best;
  for (let index = ids.indexOf(biome); index >= 0; index = ids.indexOf(biome, index + 1)) {
    const x = (area.x + (index % area.width)) * size + (size >> 1);
    const z = (area.z + Math.floor(index / area.width)) * size + (size >> 1);
    const distance = Math.sqrt((x - from.x) ** 2 + (z - from.z) ** 2);
    if ((!nearest || distance < nearest.distance) && Math.max(Math.abs(x), Math.abs(z)) < BORDER_BLOCKS)
      nearest = { x, z, distance };
  }
  return nearest;
}

/** A block of a biome, as near to a place as the 1:4 map can tell. Null if there is none within about `radius`. */
export function findNearestBiome(
  generator: Generator,
  biome: number,
  from: Place,
  radius: number = SEARCH_RADIUS_BLOCKS,
): Found | null {
  const node = biomesAtScale(generator.nodes, 4);
  const tileBlocks = TILE_CELLS * node.blocksPerCell;
  const [homeX, homeZ] = [from.x, from.z].map((blocks) => Math.floor(blocks / node.blocksPerCell) - TILE_CELLS / 2);
  let best: Found | null = null;
  // Rings of tiles spread out until the next could hold nothing nearer.
  for (let ring = 0; (ring - 0.5) * tileBlocks < (best?.distance ?? radius); ring++) {
    for (let row = -ring; row <= ring; row++) {
      for (let column = -ring; column <= ring; column += Math.abs(row) === ring ? 1 : 2 * ring) {
        const area = {
          x: homeX + column * TILE_CELLS,
          z: homeZ + row * TILE_CELLS,
          width: TILE_CELLS,
          height: TILE_CELLS,
        };
        best = nearestIn(generator, node, area, biome, from, best);
      }
    }
  }
  if (!best) return null;
  const blocks = {
    x: best.x - JITTER_BLOCKS,
    z: best.z - JITTER_BLOCKS,
    width: 2 * JITTER_BLOCKS,
    height: 2 * JITTER_BLOCKS,
  };
  return nearestIn(generator, biomesAtScale(generator.nodes, 1), blocks, biome, from, null) ?? best;
}
