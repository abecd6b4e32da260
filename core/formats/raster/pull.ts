import type { Point } from '../../geometry/plane.ts';
import { clamp, length, mix } from '../../geometry/scalar.ts';
import { columnFrom, type GridBand, rowFrom, xOfColumn, yOfRow } from './pixel-grid.ts';
import type { Run } from './waters.ts';

/** How a line of water shapes the ground beside it. */
export interface Valley {
  /** The ground is untouched beyond this. */
  reachKm: number;
  /** The ground is halfway to the water at about this share of the reach. */
  strength: number;
  /** At the line's first point and its last. At 0 the ground meets the water; more rounds the floor and leaves it short. */
  fromSoftness: number;
  toSoftness: number;
}

/** One straight part of a line. */
interface Segment extends Pick<Run, 'fromM' | 'toM'> {
  from: Point;
  to: Point;
  softness: number;
}

/** Keeps the weight finite for a pixel that lies exactly on a line. In reaches to the fourth power. */
const LEAST_DIVISOR = 1e-14;

/**
 * Draws the ground toward the height of nearby water. The weight is the integral along the water's line of one over
 * the distance cubed. Unlike the distance to the nearest point, it has no crease where two lines are equally near.
 */
export class Pull {
  private readonly weights: Float64Array;
  private readonly weightedM: Float64Array;

  constructor(private readonly band: GridBand) {
    this.weights = new Float64Array(band.width * band.rows);
    this.weightedM = new Float64Array(band.width * band.rows);
  }

  add({ line, fromM, toM }: Run, valley: Valley): void {
    const count = line.length - 1;
    for (let index = 0; index < count; index++) {
      const segment = {
        from: line[index],
        to: line[index + 1],
        fromM: mix(fromM, toM, index / count),
        toM: mix(fromM, toM, (index + 1) / count),
        softness: mix(valley.fromSoftness, valley.toSoftness, (index + 0.5) / count),
      };
      this.addSegment(segment, valley);
    }
  }

  apply(pixel: number, groundM: number): number {
    const weight = this.weights[pixel];
    if (weight === 0) return groundM;
    const levelM = this.weightedM[pixel] / weight;
    // Far from the water this falls off as the weight does, and near it as its root, which gives straight banks.
    return levelM + (groundM - levelM) / Math.sqrt(1 + weight);
  }

  /** Lengths here are in reaches, from the segment's middle. */
  private addSegment({ from, to, fromM, toM, softness }: Segment, { reachKm, strength }: Valley): void {
    const { band, weights, weightedM } = this;
    const [middleX, middleY] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const [halfX, halfY] = [(to.x - middleX) / reachKm, (to.y - middleY) / reachKm];
    const size = 2 * length(halfX, halfY);
    if (size === 0) return;
    const [perKm, perSizeSquared, force] = [1 / reachKm, 1 / (size * size), strength * strength * size];
    for (let row = rowFrom(band, middleY - reachKm), end = rowFrom(band, middleY + reachKm); row < end; row++) {
      const y = (yOfRow(band, row) - middleY) * perKm;
      const chordKm = reachKm * Math.sqrt(Math.max(0, 1 - y * y));
      const endColumn = columnFrom(band, middleX + chordKm);
      for (let column = columnFrom(band, middleX - chordKm); column < endColumn; column++) {
        const x = (xOfColumn(band, column) - middleX) * perKm;
        const rest = 1 - x * x - y * y;
        const along = 2 * (x * halfX + y * halfY);
        const squared = x * x + y * y + (size * size) / 4 + softness * softness;
        const toFrom = Math.sqrt(Math.abs(squared + along));
        const toEnd = Math.sqrt(Math.abs(squared - along));
        const divisor = Math.max(toFrom * toEnd * ((toFrom + toEnd) * (toFrom + toEnd) - size * size), LEAST_DIVISOR);
        const weight = (force * rest * rest * rest * (toFrom + toEnd)) / divisor;
        weights[row * band.width + column] += weight;
        weightedM[row * band.width + column] += weight * mix(fromM, toM, clamp(0.5 + along * perSizeSquared, 0, 1));
      }
    }
  }
}
