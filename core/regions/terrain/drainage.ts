import FlatQueue from 'flatqueue';
import { distanceKm, type Mesh, NO_CELL } from '../../geometry/mesh.ts';

export interface Drainage {
  /** The neighbour that each cell drains to; `NO_CELL` for an outlet. */
  downstreamCell: Int32Array;
  /** Every cell but the outlets, each after the cell that it drains to. */
  order: Int32Array;
  /** The height to which water must rise at each cell to get away. Above the ground, it marks a hollow. */
  spillM: Float32Array;
}

const UNSEEN = 0;
const QUEUED = 1;
const DRAINED = 2;

/**
 * Priority-Flood (Barnes, Lehman and Mulla, 2014): work inland from the outlets, lowest cell first. Each cell drains
 * down its steepest slope to one already drained, so no loop can form, and a hollow drains over its lowest rim.
 */
export function findDrainage(mesh: Mesh, groundM: Float32Array, isOutlet: Uint8Array): Drainage {
  const { cellCount, neighborStart, neighbors } = mesh;
  const downstreamCell = new Int32Array(cellCount).fill(NO_CELL);
  const order = new Int32Array(cellCount);
  const spillM = new Float32Array(cellCount);
  const progress = new Uint8Array(cellCount);
  const queue = new FlatQueue<number>(cellCount, Float32Array, Int32Array);
  for (let cell = 0; cell < cellCount; cell++) {
    if (isOutlet[cell]) {
      progress[cell] = DRAINED;
      // A river ends at the sea's surface, however deep the floor is.
      spillM[cell] = Math.max(0, groundM[cell]);
      continue;
    }
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1] && progress[cell] === UNSEEN; slot++) {
      if (!isOutlet[neighbors[slot]]) continue;
      progress[cell] = QUEUED;
      downstreamCell[cell] = neighbors[slot];
      queue.push(cell, groundM[cell]);
    }
  }

  let count = 0;
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    let steepest = 0;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const neighbor = neighbors[slot];
      if (progress[neighbor] === UNSEEN) {
        progress[neighbor] = QUEUED;
        downstreamCell[neighbor] = cell;
        queue.push(neighbor, groundM[neighbor]);
      } else if (progress[neighbor] === DRAINED) {
        const slope = (groundM[cell] - spillM[neighbor]) / distanceKm(mesh, cell, neighbor);
        if (slope > steepest) {
          steepest = slope;
          downstreamCell[cell] = neighbor;
        }
      }
    }
    progress[cell] = DRAINED;
    spillM[cell] = Math.max(groundM[cell], spillM[downstreamCell[cell]]);
    order[count++] = cell;
  }
  return { downstreamCell, order: order.subarray(0, count), spillM };
}

/** Adds to each cell's amount, in place, the amounts of all the cells that drain through it. */
export function gatherDownstream({ downstreamCell, order }: Drainage, amounts: Float32Array): Float32Array {
  for (let index = order.length - 1; index >= 0; index--)
    amounts[downstreamCell[order[index]]] += amounts[order[index]];
  return amounts;
}
