import { overlaps } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import { SHORE_WIGGLE } from '../chart/shores.ts';
import { type Curve, type Refinement, refineRun, segmentCount, segmentReaches } from '../curve.ts';
import { type Frame, frameBox, pixelsPerUnit, type Scale } from '../frame.ts';

/** The fill and the stroke of a shore must be refined alike, or they would part. */
export function shoreRefinement(scale: Scale, unitsPerKm: number): Refinement {
  return { scale: unitsPerKm, finest: (2.5 * unitsPerKm) / scale.pointsPerUnit, wiggle: SHORE_WIGGLE };
}

/** Signed areas, per pixel and one spare column, whose running sum along a row is the share that is covered. */
interface Accumulator {
  changes: Float32Array;
  width: number;
  height: number;
  /** Whether a clockwise outline adds cover or takes it away. */
  sign: number;
}

/** Adds an edge in steps no wider or taller than a pixel. What lies left of the frame acts on its first column. */
function addEdge(
  { changes, width, height, sign }: Accumulator,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): void {
  const top = Math.max(0, Math.min(fromY, toY));
  const bottom = Math.min(height, Math.max(fromY, toY));
  const run = (toX - fromX) / (toY - fromY);
  const direction = toY < fromY ? sign : -sign;
  for (let y = top; y < bottom;) {
    const row = Math.floor(y);
    const rise = Math.min(row + 1, bottom) - y;
    const steps = Math.ceil(Math.abs(run * rise)) || 1;
    for (let step = 0; step < steps; step++) {
      const x = clamp(fromX + run * (y + (rise * (step + 0.5)) / steps - fromY), 0, width);
      const column = Math.min(Math.floor(x), width - 1);
      changes[row * (width + 1) + column] += ((column + 1 - x) * rise * direction) / steps;
      changes[row * (width + 1) + column + 1] += ((x - column) * rise * direction) / steps;
    }
    y = row + 1;
  }
}

function addOutlines(accumulator: Accumulator, outlines: readonly Curve[], frame: Frame): void {
  const scale = pixelsPerUnit(frame);
  const box = frameBox(frame, scale);
  const refinement = shoreRefinement(frame, scale);
  for (const curve of outlines) {
    const { points, bounds } = curve;
    if (!overlaps(bounds, box)) continue;
    for (let segment = 0; segment < segmentCount(curve); segment++) {
      if (segmentReaches(curve, segment, box)) {
        const line = refineRun(curve, segment, segment + 1, refinement);
        for (let index = 2; index < line.length; index += 2) {
          addEdge(
            accumulator,
            line[index - 2] - frame.left,
            line[index - 1] - frame.top,
            line[index] - frame.left,
            line[index + 1] - frame.top,
          );
        }
      } else if (points[2 * segment] < box.left) {
        // Out of sight on the left, only the rows that a segment spans matter.
        addEdge(
          accumulator,
          0,
          points[2 * segment + 1] * scale - frame.top,
          0,
          points[2 * segment + 3] * scale - frame.top,
        );
      }
    }
  }
}

/** The share of each pixel that is land, from 0 to 255: inside the coasts and outside the lakes. */
export function coverLand(frame: Frame, coasts: readonly Curve[], lakes: readonly Curve[]): Uint8ClampedArray {
  const { width, height } = frame;
  const changes = new Float32Array((width + 1) * height);
  addOutlines({ changes, width, height, sign: 1 }, coasts, frame);
  addOutlines({ changes, width, height, sign: -1 }, lakes, frame);
  const cover = new Uint8ClampedArray(width * height);
  for (let row = 0; row < height; row++) {
    let sum = 0;
    for (let column = 0; column < width; column++) {
      sum += changes[row * (width + 1) + column];
      cover[row * width + column] = sum * 255;
    }
  }
  return cover;
}
