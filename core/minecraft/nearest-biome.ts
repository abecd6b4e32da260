import type { Generator } from '../layers/generator.ts';
import { type Area, growArea } from '../layers/patch.ts';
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

/** The tiles that lie so many tiles from the one centred on a place. */
function* ringOfTiles(ring: number, middle: Place, blocksPerCell: number): Iterable<Area> {
  const [x, z] = [middle.x, middle.z].map((blocks) => Math.floor(blocks / blocksPerCell) - TILE_CELLS / 2);
  for (let row = -ring; row <= ring; row++) {
    const step = Math.abs(row) === ring ? 1 : 2 * ring;
    for (let column = -ring; column <= ring; column += step)
      yield { x: x + column * TILE_CELLS, z: z + row * TILE_CELLS, width: TILE_CELLS, height: TILE_CELLS };
  }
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
  let best: Found | null = null;
  // Rings of tiles spread out until the next could hold nothing nearer.
  for (let ring = 0; (ring - 0.5) * tileBlocks < (best?.distance ?? radius); ring++)
    for (const tile of ringOfTiles(ring, from, node.blocksPerCell))
      best = nearestIn(generator, node, tile, biome, from, best);
  if (!best) return null;
  const blocks = growArea({ x: best.x, z: best.z, width: 0, height: 0 }, JITTER_BLOCKS);
  return nearestIn(generator, biomesAtScale(generator.nodes, 1), blocks, biome, from, null) ?? best;
}
