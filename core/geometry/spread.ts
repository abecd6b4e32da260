import { type Graph, NO_NODE, type Quest, Search } from './search.ts';

/** One of the sources that a graph is shared among. */
export interface Origin {
  cell: number;
  /** A handicap: the cost that this source starts with. */
  cost: number;
}

export interface Spread {
  /** The least cost of reaching each cell; infinite where no source reaches. */
  cost: Float32Array;
  /** The index of the source that reaches each cell most cheaply, or −1. */
  sourceOf: Int32Array;
  /** The cells from that source to a cell. */
  pathTo(cell: number): number[];
}

/** Shares a graph out among sources, by a search from all of them at once. */
export function spread(
  graph: Graph,
  sources: readonly Origin[],
  stepCost: Quest['stepCost'],
  costLimit?: number,
): Spread {
  const search = new Search(graph);
  const { cost, cameFrom } = search;
  const sourceOf = new Int32Array(cost.length).fill(NO_NODE);
  for (const [index, { cell }] of sources.entries()) sourceOf[cell] = index;
  const inherit = (cell: number): boolean => {
    if (cameFrom[cell] !== NO_NODE) sourceOf[cell] = sourceOf[cameFrom[cell]];
    return false;
  };
  const starts = sources.map((source) => ({ node: source.cell, cost: source.cost }));
  search.run(starts, { stepCost, isGoal: inherit, costLimit });
  return { cost, sourceOf, pathTo: (cell) => search.pathTo(cell) };
}
