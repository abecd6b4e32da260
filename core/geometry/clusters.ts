import type { Mesh } from './mesh.ts';

export const NO_CLUSTER = -1;

export interface Clusters {
  /** Each cell's cluster, or `NO_CLUSTER`. Clusters are numbered in the order of their first cells. */
  clusterOf: Int32Array;
  /** Each cluster's cells, in rising order. */
  members: Int32Array[];
}

function findRoot(parents: Int32Array, start: number): number {
  let cell = start;
  while (parents[cell] !== cell) {
    parents[cell] = parents[parents[cell]];
    cell = parents[cell];
  }
  return cell;
}

/** Union-find with path halving. The lower cell always becomes the root, so a root is its cluster's first cell. */
function unite({ cellCount, neighborStart, neighbors }: Mesh, groups: Int32Array): Int32Array {
  const parents = new Int32Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    parents[cell] = cell;
    if (groups[cell] === NO_CLUSTER) continue;
    let root = cell;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const neighbor = neighbors[slot];
      if (neighbor >= cell || groups[neighbor] !== groups[cell]) continue;
      const other = findRoot(parents, neighbor);
      parents[Math.max(root, other)] = Math.min(root, other);
      root = Math.min(root, other);
    }
  }
  return parents;
}

/** Each label's cells. Labels run from 0 up to `count`, and `NO_CLUSTER` marks a cell that has none. */
export function listMembers(labels: Int32Array, count: number): Int32Array[] {
  const sizes = new Int32Array(count);
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== NO_CLUSTER) sizes[labels[cell]]++;
  const members = Array.from(sizes, (size) => new Int32Array(size));
  for (let cell = labels.length - 1; cell >= 0; cell--) {
    if (labels[cell] !== NO_CLUSTER) members[labels[cell]][--sizes[labels[cell]]] = cell;
  }
  return members;
}

function clusterGroups(mesh: Mesh, groups: Int32Array): Clusters {
  const parents = unite(mesh, groups);
  const clusterOf = new Int32Array(mesh.cellCount).fill(NO_CLUSTER);
  let count = 0;
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (groups[cell] !== NO_CLUSTER) clusterOf[cell] = parents[cell] === cell ? count++ : clusterOf[parents[cell]];
  }
  return { clusterOf, members: listMembers(clusterOf, count) };
}

/** Joins neighbours of the same group into clusters. A cell whose group is `NO_CLUSTER` joins none. */
export function findClusters(mesh: Mesh, groupOf: (cell: number) => number): Clusters {
  const groups = new Int32Array(mesh.cellCount);
  for (let cell = 0; cell < groups.length; cell++) groups[cell] = groupOf(cell);
  return clusterGroups(mesh, groups);
}

/** The connected pieces of the cells that pass a test. */
export function findPieces(mesh: Mesh, test: (cell: number) => boolean): Clusters {
  const groups = new Int32Array(mesh.cellCount);
  for (let cell = 0; cell < groups.length; cell++) if (!test(cell)) groups[cell] = NO_CLUSTER;
  return clusterGroups(mesh, groups);
}

/** The cell with the highest score; the first wins a tie. */
export function bestCell(cells: ArrayLike<number>, score: (cell: number) => number): number {
  let best = cells[0];
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < cells.length; index++) {
    const value = score(cells[index]);
    if (value > highest) {
      highest = value;
      best = cells[index];
    }
  }
  return best;
}
