import type { Field } from '../random/noise.ts';
import { type Mesh, nextSlot } from './mesh.ts';

/** Writes the centre of the circle through the origin and two points into `centre`. */
export function circumcentre(centre: Float64Array, ax: number, ay: number, bx: number, by: number): void {
  const aSquared = ax * ax + ay * ay;
  const bSquared = bx * bx + by * by;
  const scale = 0.5 / (ax * by - ay * bx);
  centre[0] = (by * aSquared - ay * bSquared) * scale;
  centre[1] = (ax * bSquared - bx * aSquared) * scale;
}

/** Each cell's mean of a field over its corners. A corner is sampled once, for the three cells that share it. */
export function averageOverCorners(mesh: Mesh, field: Field): Float32Array {
  const { cellCount, siteX, siteY, neighborStart, neighbors } = mesh;
  const sums = new Float32Array(cellCount);
  const counts = new Uint8Array(cellCount);
  const corner = new Float64Array(2);
  for (let cell = 0; cell < cellCount; cell++) {
    const x = siteX[cell];
    const y = siteY[cell];
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const first = neighbors[slot];
      const second = neighbors[nextSlot(mesh, cell, slot)];
      if (first === cell) {
        // The site stands in for the corners on the map's edge.
        sums[cell] += field(x, y);
        counts[cell]++;
      } else if (first > cell && second > cell) {
        circumcentre(corner, siteX[first] - x, siteY[first] - y, siteX[second] - x, siteY[second] - y);
        const value = field(x + corner[0], y + corner[1]);
        sums[cell] += value;
        sums[first] += value;
        sums[second] += value;
        counts[cell]++;
        counts[first]++;
        counts[second]++;
      }
    }
    sums[cell] /= counts[cell];
  }
  return sums;
}
