import { distanceKm, type Mesh } from './mesh.ts';

/** The sum of a measure over the steps of a path of cells. */
export function sumSteps(cells: readonly number[], measure: (from: number, to: number) => number): number {
  let sum = 0;
  for (let index = 1; index < cells.length; index++) sum += measure(cells[index - 1], cells[index]);
  return sum;
}

/** From site to site. */
export function pathKm(mesh: Mesh, cells: readonly number[]): number {
  return sumSteps(cells, (from, to) => distanceKm(mesh, from, to));
}
