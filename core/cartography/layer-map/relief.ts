import type { Box } from '../../geometry/plane.ts';
import type { Generator } from '../../layers/generator.ts';
import { type Area, growArea } from '../../layers/patch.ts';
import { biomesAtScale } from '../../layers/stack.ts';
import { BLEND_REACH, baseHeights, blendHeights } from '../../minecraft/heights.ts';
import { cellBlocks, cellsIn, type Sampling } from './sampling.ts';

/** How bright the ground is at the middles of some cells, where 256 leaves a colour as it is. */
export interface Light {
  area: Area;
  blocksPerCell: number;
  levels: Int16Array;
}

/** The scale at which the game blends heights. */
const BLEND_BLOCKS = 4;
const BLENDED_CONTRAST = 150;
/** Unblended, every edge between biomes is a cliff, so coarse maps are lit more gently. */
const COARSE_CONTRAST = 36;
const MOST_LIGHT = 96;

/** Lit from the north-west. `heights` reaches one cell beyond the area. */
function shade(heights: Float32Array, { width, height }: Area, contrast: number): Int16Array {
  const stride = width + 2;
  const levels = new Int16Array(width * height);
  for (let row = 0, index = 0; row < height; row++) {
    for (let at = (row + 1) * stride + 1, end = at + width; at < end; at++, index++) {
      const light = contrast * (heights[at + 1] - heights[at - 1] + heights[at + stride] - heights[at - stride]);
      levels[index] = 256 + (MOST_LIGHT * light) / (MOST_LIGHT + Math.abs(light));
    }
  }
  return levels;
}

/** The light over a box of blocks: from the game's blend of base heights up close, and from plain ones farther out. */
export function lightBox(generator: Generator, sampling: Sampling, box: Box, isAmplified: boolean): Light {
  const heights = baseHeights(isAmplified);
  const isBlended = cellBlocks(sampling) <= BLEND_BLOCKS;
  const blocksPerCell = Math.max(BLEND_BLOCKS, cellBlocks(sampling));
  const area = growArea(cellsIn(box, blocksPerCell), 1);
  const slopes = growArea(area, 1);
  if (isBlended) {
    const node =
      sampling.node.blocksPerCell === BLEND_BLOCKS ? sampling.node : biomesAtScale(generator.nodes, BLEND_BLOCKS);
    const ids = generator.codes(node, growArea(slopes, BLEND_REACH), BLEND_BLOCKS / node.blocksPerCell);
    return {
      area,
      blocksPerCell,
      levels: shade(blendHeights(heights, ids, slopes.width, slopes.height), area, BLENDED_CONTRAST),
    };
  }
  const ids = generator.codes(sampling.node, slopes, sampling.step);
  const plain = new Float32Array(ids.length);
  for (let index = 0; index < ids.length; index++) plain[index] = heights[ids[index]];
  return { area, blocksPerCell, levels: shade(plain, area, COARSE_CONTRAST) };
}
