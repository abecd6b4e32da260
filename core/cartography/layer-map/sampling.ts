import type { Box } from '../../geometry/plane.ts';
import type { Generator } from '../../layers/generator.ts';
import type { Area } from '../../layers/patch.ts';
import { mixOcean } from '../../layers/rules/oceans.ts';
import { biomesAtScale, findNode, lineOf, type Node } from '../../layers/stack.ts';

/** Which layer is drawn, and how many of its cells each drawn cell steps over. */
export interface Sampling {
  node: Node;
  step: number;
  /** Ocean temperatures to mix in, where the layer that does so is too fine to run. */
  oceans?: Node;
}

/** Running a layer for every second cell costs four times the work, and is worth it only for rivers and blocks. */
const MOST_STEP = 2;

export function cellBlocks({ node, step }: Sampling): number {
  return node.blocksPerCell * step;
}

/** The game's own map at a scale. */
export function exactSampling(nodes: readonly Node[], blocksPerCell: number): Sampling {
  const node = biomesAtScale(nodes, blocksPerCell);
  return { node, step: blocksPerCell / node.blocksPerCell };
}

function oceansFor(nodes: readonly Node[], node: Node): Node | undefined {
  const mixer = lineOf(nodes[nodes.length - 1]).find(({ layer }) => layer.rule === 'ocean-mix' && !layer.off);
  if (!mixer || lineOf(node).includes(mixer)) return undefined;
  return lineOf(mixer.parents[1]).find(({ blocksPerCell }) => blocksPerCell === node.blocksPerCell);
}

/** What to draw when a pixel is so many blocks wide: cells of at least a pixel, from the chosen layer or its nearest coarser ancestor. */
export function samplingFor(nodes: readonly Node[], blocksPerPixel: number, layerId?: string): Sampling {
  // The hair taken off keeps an exact power of two from rounding up to the next.
  const wanted = 2 ** Math.max(0, Math.ceil(Math.log2(blocksPerPixel) - 1e-9));
  if (layerId !== undefined) {
    const line = lineOf(findNode(nodes, layerId));
    const node = line.find(({ blocksPerCell }) => MOST_STEP * blocksPerCell >= wanted) ?? line[line.length - 1];
    return { node, step: Math.max(1, wanted / node.blocksPerCell) };
  }
  // At 8 blocks to a pixel rivers still show, and only the 1:4 map has them.
  const node = biomesAtScale(nodes, wanted === 8 ? 4 : wanted);
  const step = wanted / node.blocksPerCell;
  if (step > 2 * MOST_STEP) return samplingFor(nodes, blocksPerPixel, node.layer.id);
  return { node, step, oceans: oceansFor(nodes, node) };
}

/** The drawn cells that a box of blocks touches. */
export function cellsIn({ left, top, right, bottom }: Box, size: number): Area {
  const x = Math.floor(left / size);
  const z = Math.floor(top / size);
  return { x, z, width: Math.ceil(right / size) - x, height: Math.ceil(bottom / size) - z };
}

export function sampleCodes(generator: Generator, { node, step, oceans }: Sampling, area: Area): Uint8Array {
  const codes = generator.codes(node, area, step);
  if (!oceans) return codes;
  const temperatures = generator.codes(oceans, area, step);
  for (let index = 0; index < codes.length; index++) codes[index] = mixOcean(codes[index], temperatures[index], false);
  return codes;
}
