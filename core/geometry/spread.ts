import FlatQueue from 'flatqueue';
import { type Mesh, NO_CELL } from './mesh.ts';

export interface Source {
  cell: number;
  /** A handicap: the cost that this source starts with. */
  cost: number;
}

export interface Spread {
  /** The least cost of reaching each cell; infinite where no source reaches. */
  cost: Float32Array;
  /** The index of the source that reaches each cell most cheaply, or −1. */
  sourceOf: Int32Array;
}

/** Dijkstra's search from many sources at once. A step of infinite cost is barred. */
export function spread(
  mesh: Mesh,
  sources: readonly Source[],
  stepCost: (from: number, to: number) => number,
  costLimit: number = Number.POSITIVE_INFINITY,
): Spread {
  const { cellCount, neighborStart, neighbors } = mesh;
  const cost = new Float32Array(cellCount).fill(Number.POSITIVE_INFINITY);
  const sourceOf = new Int32Array(cellCount).fill(NO_CELL);
  const isSettled = new Uint8Array(cellCount);
  const queue = new FlatQueue<number>();
  sources.forEach((source, index) => {
    cost[source.cell] = source.cost;
    sourceOf[source.cell] = index;
    queue.push(source.cell, source.cost);
  });
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    if (isSettled[cell]) continue;
    isSettled[cell] = 1;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const neighbor = neighbors[slot];
      if (isSettled[neighbor]) continue;
      const total = cost[cell] + stepCost(cell, neighbor);
      if (total < cost[neighbor] && total < costLimit) {
        cost[neighbor] = total;
        sourceOf[neighbor] = sourceOf[cell];
        queue.push(neighbor, total);
      }
    }
  }
  return { cost, sourceOf };
}
