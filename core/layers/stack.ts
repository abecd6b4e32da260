import { InputError } from '../input-error.ts';
import type { Kind, Options, Rule } from './rule.ts';
import { RULES, type RuleName } from './rules.ts';

export interface Layer extends Options {
  id: string;
  rule: RuleName;
  /** The ids of layers earlier in the list. */
  parents: string[];
  /** Null gives the layer a seed of 0 in every world. */
  salt?: number | null;
  /** It passes its first parent on unchanged. */
  off?: boolean;
}

/** The last layer is the map, at one block for each cell. */
export type Stack = readonly Layer[];

/** A layer with what follows from its place in the stack. */
export interface Node {
  layer: Layer;
  rule: Rule;
  parents: Node[];
  kind: Kind;
  blocksPerCell: number;
  /** Whether the map depends on it. */
  isUsed: boolean;
}

/** Coarser cells would outgrow the world. */
const LARGEST_CELL_BLOCKS = 1 << 24;

/** For a layer with no parent that the map does not use: the scale at which the game's branches start. */
const LOOSE_CELL_BLOCKS = 256;

const KIND_NAMES: Readonly<Record<Kind, string>> = {
  climate: 'land and climate',
  biome: 'biomes',
  noise: 'river noise',
  river: 'rivers',
  ocean: 'ocean temperatures',
};

export function layerError(id: string, fault: string): InputError {
  return new InputError(`Layer "${id}" ${fault}.`);
}

/** How many of its cells lie along one of its parent's. */
export function zoomOf({ layer, rule }: Node): number {
  return layer.off ? 1 : (rule.zoom ?? 1);
}

/** The power of two by which it zooms. */
export function zoomShiftOf(node: Node): number {
  return 31 - Math.clz32(zoomOf(node));
}

export function optionsOf({ layer, rule }: Node): Required<Options> {
  return { ...rule.defaults, ...layer } as Required<Options>;
}

function usedParents(node: Node): Node[] {
  return node.layer.off ? node.parents.slice(0, 1) : node.parents;
}

function linkLayer(layer: Layer, earlier: Map<string, Node>): Node {
  const rule: Rule = RULES[layer.rule];
  if (earlier.has(layer.id)) throw layerError(layer.id, 'has the same id as an earlier layer');
  if (layer.parents.length !== rule.takes.length) {
    throw layerError(layer.id, `has ${layer.parents.length} parents, but its rule takes ${rule.takes.length}`);
  }
  if (layer.off && layer.parents.length === 0)
    throw layerError(layer.id, 'cannot be switched off, because it has no parent');
  const parents = layer.parents.map((id, index) => {
    const parent = earlier.get(id);
    if (!parent) throw layerError(layer.id, `needs "${id}", which is not a layer before it`);
    if (layer.off || rule.takes[index].includes(parent.kind)) return parent;
    const wanted = rule.takes[index].map((kind) => KIND_NAMES[kind]).join(' or ');
    throw layerError(layer.id, `works on ${wanted}, but "${id}" gives it ${KIND_NAMES[parent.kind]}`);
  });
  const kind = (layer.off ? undefined : rule.gives) ?? parents[0].kind;
  return { layer, rule, parents, kind, blocksPerCell: 0, isUsed: false };
}

/** A layer's scale is what the zooms after it make it. Where branches disagree, the first parents' line decides. */
function assignScale(node: Node, blocksPerCell: number): void {
  if (node.isUsed) return;
  if (blocksPerCell > LARGEST_CELL_BLOCKS)
    throw layerError(node.layer.id, 'has so many zooms after it that one cell outgrows the world');
  node.isUsed = true;
  node.blocksPerCell = blocksPerCell;
  for (const parent of usedParents(node)) assignScale(parent, blocksPerCell * zoomOf(node));
}

/** Links a stack's layers, in order, or throws an `InputError` that names the layer at fault. */
export function linkStack(stack: Stack): Node[] {
  const byId = new Map<string, Node>();
  for (const layer of stack) byId.set(layer.id, linkLayer(layer, byId));
  const nodes = [...byId.values()];
  const last = nodes[nodes.length - 1];
  if (last.kind !== 'biome')
    throw layerError(last.layer.id, `is the last, so it must give biomes, not ${KIND_NAMES[last.kind]}`);
  assignScale(last, 1);
  // A layer that the map does not use follows its parent instead.
  for (const node of nodes.filter(({ isUsed }) => !isUsed))
    node.blocksPerCell = Math.max(1, (node.parents[0]?.blocksPerCell ?? LOOSE_CELL_BLOCKS) / zoomOf(node));
  return nodes;
}

/** A node, its first parent, that one's first parent, and so on. */
export function lineOf(node: Node): Node[] {
  return node.parents.length === 0 ? [node] : [node, ...lineOf(node.parents[0])];
}

export function findNode(nodes: readonly Node[], id: string): Node {
  const node = nodes.find(({ layer }) => layer.id === id.normalize());
  if (node) return node;
  throw new InputError(`There is no layer "${id}". The layers are ${nodes.map(({ layer }) => layer.id).join(', ')}.`);
}

/** The last layer of the main line whose biomes have this scale or, failing that, the nearest finer one. */
export function biomesAtScale(nodes: readonly Node[], blocksPerCell: number): Node {
  const fine = lineOf(nodes[nodes.length - 1]).filter(
    (node) => node.kind === 'biome' && node.blocksPerCell <= blocksPerCell,
  );
  return fine.find((node) => node.blocksPerCell === fine[fine.length - 1].blocksPerCell) as Node;
}
