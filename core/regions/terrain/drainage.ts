import FlatQueue from 'flatqueue';
import { type Mesh, NO_CELL, squaredDistanceKm2 } from '../../geometry/mesh.ts';
import { sortCells } from '../../geometry/sort.ts';

export interface Drainage {
  /** The neighbour that each cell drains to; `NO_CELL` for an outlet. */
  downstreamCell: Int32Array;
  /** Every cell but the outlets, each after the cell that it drains to. */
  order: Int32Array;
  /** The height to which water must rise at each cell to get away. Above the ground, it marks a hollow. */
  spillM: Float32Array;
}

const UNSEEN = 0;
const REACHED = 1;
/** The flood has risen past its height without reaching it, so it lies in a hollow. */
const PASSED = 2;

/** Marks the outlets and the cells beside them, which drain to the lowest. Gives all the cells but the outlets. */
function startAtOutlets(
  { cellCount, neighborStart, neighbors }: Mesh,
  groundM: Float32Array,
  isOutlet: Uint8Array,
  { downstreamCell, spillM }: Drainage,
  progress: Uint8Array,
): Int32Array {
  const inland = new Int32Array(cellCount);
  let count = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (isOutlet[cell]) {
      progress[cell] = REACHED;
      // A river ends at the sea's surface, however deep the floor is.
      spillM[cell] = Math.max(0, groundM[cell]);
      continue;
    }
    inland[count++] = cell;
    let lowestM = Number.POSITIVE_INFINITY;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const neighbor = neighbors[slot];
      if (!isOutlet[neighbor] || Math.max(0, groundM[neighbor]) >= lowestM) continue;
      lowestM = Math.max(0, groundM[neighbor]);
      progress[cell] = REACHED;
      downstreamCell[cell] = neighbor;
    }
  }
  return inland.subarray(0, count);
}

/** Each cell drains to the one that the flood came from. Only hollows need a queue: elsewhere the order is that of height. */
function flood(
  { neighborStart, neighbors }: Mesh,
  groundM: Float32Array,
  rising: Int32Array,
  { downstreamCell, order, spillM }: Drainage,
  progress: Uint8Array,
): number {
  const hollow = new FlatQueue<number>();
  let count = 0;
  for (let index = 0; index < rising.length; index++) {
    if (progress[rising[index]] === UNSEEN) {
      progress[rising[index]] = PASSED;
      continue;
    }
    for (let cell: number | undefined = rising[index]; cell !== undefined; cell = hollow.pop()) {
      spillM[cell] = Math.max(groundM[cell], spillM[downstreamCell[cell]]);
      order[count++] = cell;
      for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
        const neighbor = neighbors[slot];
        if (progress[neighbor] === REACHED) continue;
        if (progress[neighbor] === PASSED) hollow.push(neighbor, groundM[neighbor]);
        progress[neighbor] = REACHED;
        downstreamCell[neighbor] = cell;
      }
    }
  }
  return count;
}

/** Water that stands lower than a cell was flooded before it, so turning to that makes no loop. */
function turnToSteepest(
  mesh: Mesh,
  groundM: Float32Array,
  cells: Int32Array,
  { downstreamCell, spillM }: Drainage,
): void {
  const { neighborStart, neighbors } = mesh;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (downstreamCell[cell] === NO_CELL) continue;
    let steepest = 0;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const fallM = groundM[cell] - spillM[neighbors[slot]];
      // The slope's square, with its sign.
      const steepness = (fallM * Math.abs(fallM)) / squaredDistanceKm2(mesh, cell, neighbors[slot]);
      if (steepness > steepest) {
        steepest = steepness;
        downstreamCell[cell] = neighbors[slot];
      }
    }
  }
}

/**
 * Priority-Flood (Barnes, Lehman and Mulla, 2014): work inland from the outlets, lowest cell first. Each cell drains
 * down its steepest slope, and a hollow drains over its lowest rim.
 */
export function findDrainage(mesh: Mesh, groundM: Float32Array, isOutlet: Uint8Array): Drainage {
  const { cellCount } = mesh;
  const drainage = {
    downstreamCell: new Int32Array(cellCount).fill(NO_CELL),
    order: new Int32Array(cellCount),
    spillM: new Float32Array(cellCount),
  };
  const progress = new Uint8Array(cellCount);
  const inland = startAtOutlets(mesh, groundM, isOutlet, drainage, progress);
  const count = flood(mesh, groundM, sortCells(inland, groundM), drainage, progress);
  turnToSteepest(mesh, groundM, inland, drainage);
  drainage.order = drainage.order.subarray(0, count);
  return drainage;
}

/** Adds to each cell's amount, in place, the amounts of all the cells that drain through it. */
export function gatherDownstream({ downstreamCell, order }: Drainage, amounts: Float32Array): Float32Array {
  for (let index = order.length - 1; index >= 0; index--)
    amounts[downstreamCell[order[index]]] += amounts[order[index]];
  return amounts;
}
