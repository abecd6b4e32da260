import { distanceKm, type Mesh } from '../../geometry/mesh.ts';

/** The mean rise or fall to a cell's neighbours, in metres per km. The sea counts as level. */
export function slopeAt(mesh: Mesh, elevationM: Float32Array, cell: number): number {
  const ownM = Math.max(0, elevationM[cell]);
  let riseM = 0;
  let runKm = 0;
  for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
    const neighbor = mesh.neighbors[slot];
    riseM += Math.abs(Math.max(0, elevationM[neighbor]) - ownM);
    runKm += distanceKm(mesh, cell, neighbor);
  }
  return riseM / runKm;
}
