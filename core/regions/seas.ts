import { findPieces } from '../geometry/clusters.ts';
import { cellSpacingKm, type Mesh, NO_CELL, squaredDistanceKm2, touchesEdge } from '../geometry/mesh.ts';
import { defineStage, type Stage } from './stage.ts';

/** Enclosed water that covers this share of the map is a sea. Less is a hollow, which may hold a lake. */
const INLAND_SEA_SHARE = 0.006;

/** The low ground that is wide enough to be sea, or reaches a cell that is known to be. */
export function findSea(mesh: Mesh, isLow: (cell: number) => boolean, isKnown?: (cell: number) => boolean): Uint8Array {
  const { members } = findPieces(mesh, isLow);
  const largest = members.reduce((size, cells) => Math.max(size, cells.length), 0);
  const isSea = new Uint8Array(mesh.cellCount);
  for (const cells of members) {
    const isLarge = cells.length >= Math.min(largest, INLAND_SEA_SHARE * mesh.cellCount);
    if (isLarge || cells.some((cell) => touchesEdge(mesh, cell) || isKnown?.(cell)))
      for (let index = 0; index < cells.length; index++) isSea[cells[index]] = 1;
  }
  return isSea;
}

/** Each cell's nearest cell across the coast so far, and the square of the way there. */
interface Nearest {
  cells: Int32Array;
  squaresKm2: Float32Array;
}

/** Each cell in turn takes over a neighbour's nearest cell, if that is nearer than its own. */
function sweep(mesh: Mesh, isSea: Uint8Array, { cells, squaresKm2 }: Nearest, step: 1 | -1): void {
  const { cellCount, neighborStart, neighbors } = mesh;
  for (let cell = step > 0 ? 0 : cellCount - 1; cell >= 0 && cell < cellCount; cell += step) {
    let nearest = cells[cell];
    let leastKm2 = squaresKm2[cell];
    for (let slot = neighborStart[cell], end = neighborStart[cell + 1]; slot < end; slot++) {
      const neighbor = neighbors[slot];
      const across = isSea[neighbor] === isSea[cell] ? cells[neighbor] : neighbor;
      if (across === nearest || across === NO_CELL) continue;
      const squareKm2 = squaredDistanceKm2(mesh, cell, across);
      if (squareKm2 < leastKm2) {
        leastKm2 = squareKm2;
        nearest = across;
      }
    }
    cells[cell] = nearest;
    squaresKm2[cell] = leastKm2;
  }
}

/** Danielsson's distance transform. Cells are numbered in rows, so sweeps down the map, up and down again reach them all. */
export function measureCoastDistance(mesh: Mesh, isSea: Uint8Array): Float32Array {
  const { cellCount } = mesh;
  const farthestKm = mesh.widthKm + mesh.heightKm;
  const nearest = {
    cells: new Int32Array(cellCount).fill(NO_CELL),
    squaresKm2: new Float32Array(cellCount).fill(farthestKm * farthestKm),
  };
  for (const step of [1, -1, 1] as const) sweep(mesh, isSea, nearest, step);
  const halfCellKm = cellSpacingKm(mesh) / 2;
  const distancesKm = new Float32Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++)
    distancesKm[cell] = Math.max(0, Math.sqrt(nearest.squaresKm2[cell]) - halfCellKm);
  return distancesKm;
}

export const seasStage: Stage = defineStage({
  id: 'seas',
  title: 'Seas',
  summary: 'Low ground that reaches the edge of the map, or is wide enough, is sea. Smaller hollows wait for rain.',
  reads: ['mesh', 'bedrockM'],
  writes: ['isSea', 'coastDistanceKm'],
  parameters: {},
  run({ mesh, bedrockM }) {
    const isSea = findSea(mesh, (cell) => bedrockM[cell] <= 0);
    return { isSea, coastDistanceKm: measureCoastDistance(mesh, isSea) };
  },
});
