import { type Box, boundsOf, grow, overlaps, type Point } from '../geometry/plane.ts';
import { length } from '../geometry/scalar.ts';
import { hashPair, scramble, unitOfHash } from '../random/hash.ts';

/**
 * A smooth line through points, in km, that gains wiggles as it is drawn larger. The wiggles depend only on where a
 * segment is, so every tile and zoom draws the same line, and it always passes exactly through its points.
 */
export interface Curve {
  /** x and y pairs. A closed curve repeats its first point at its end. */
  points: Float32Array;
  isClosed: boolean;
  bounds: Box;
}

export interface Refinement {
  /** Output units per km. */
  scale: number;
  /** Segments are halved until they are about this long, in output units. */
  finest: number;
  /** How far a midpoint may stray, as a share of its segment, at each depth of halving. */
  wiggle: readonly number[];
}

/** No segment strays farther from the box of its ends than this share of its length. */
const MOST_STRAY = 0.6;
/** A position is rounded to this many parts of a km to seed its wiggles. */
const SEED_STEPS_PER_KM = 64;

export function createCurve(line: readonly Point[], isClosed: boolean = false): Curve {
  const points = new Float32Array(2 * (line.length + (isClosed ? 1 : 0)));
  let longest = 0;
  for (let index = 0; 2 * index < points.length; index++) {
    const { x, y } = line[index % line.length];
    points[2 * index] = x;
    points[2 * index + 1] = y;
    if (index > 0) longest = Math.max(longest, length(x - points[2 * index - 2], y - points[2 * index - 1]));
  }
  return { points, isClosed, bounds: grow(boundsOf(line), MOST_STRAY * longest) };
}

export function segmentCount(curve: Curve): number {
  return curve.points.length / 2 - 1;
}

/** Whether any of a segment can fall inside a box in km. */
export function segmentReaches({ points }: Curve, segment: number, box: Box): boolean {
  const fromX = points[2 * segment];
  const fromY = points[2 * segment + 1];
  const toX = points[2 * segment + 2];
  const toY = points[2 * segment + 3];
  const stray = MOST_STRAY * (Math.abs(toX - fromX) + Math.abs(toY - fromY));
  return (
    Math.min(fromX, toX) - stray < box.right &&
    Math.max(fromX, toX) + stray > box.left &&
    Math.min(fromY, toY) - stray < box.bottom &&
    Math.max(fromY, toY) + stray > box.top
  );
}

/** A point of a curve, and the unit direction in which the curve passes it. */
interface Knot extends Point {
  headingX: number;
  headingY: number;
}

function knotAt(curve: Curve, index: number, scale: number): Knot {
  const { points, isClosed } = curve;
  const last = segmentCount(curve);
  const before = index > 0 ? index - 1 : isClosed ? last - 1 : 0;
  const after = index < last ? index + 1 : isClosed ? 1 : last;
  const alongX = points[2 * after] - points[2 * before];
  const alongY = points[2 * after + 1] - points[2 * before + 1];
  const size = length(alongX, alongY) || 1;
  return {
    x: points[2 * index] * scale,
    y: points[2 * index + 1] * scale,
    headingX: alongX / size,
    headingY: alongY / size,
  };
}

/** Midpoint displacement on a cubic Hermite arc. */
function halve(from: Knot, to: Knot, seed: number, depth: number, refinement: Refinement, output: number[]): void {
  const chordX = to.x - from.x;
  const chordY = to.y - from.y;
  const chord = length(chordX, chordY);
  if (chord <= refinement.finest) {
    output.push(to.x, to.y);
    return;
  }
  const stray = (refinement.wiggle[depth] ?? 0) * (2 * unitOfHash(seed) - 1);
  const headingX = 1.5 * chordX - 0.25 * chord * (from.headingX + to.headingX);
  const headingY = 1.5 * chordY - 0.25 * chord * (from.headingY + to.headingY);
  const heading = length(headingX, headingY);
  const middle = {
    x: (from.x + to.x) / 2 + (chord * (from.headingX - to.headingX)) / 8 - stray * chordY,
    y: (from.y + to.y) / 2 + (chord * (from.headingY - to.headingY)) / 8 + stray * chordX,
    headingX: headingX / heading,
    headingY: headingY / heading,
  };
  halve(from, middle, scramble(seed + 1), depth + 1, refinement, output);
  halve(middle, to, scramble(seed - 1), depth + 1, refinement, output);
}

/** Appends a segment's refined points, all but its first, as x and y pairs. */
function refineSegment(curve: Curve, segment: number, refinement: Refinement, output: number[]): void {
  const { points } = curve;
  const seed = hashPair(points[2 * segment] * SEED_STEPS_PER_KM, points[2 * segment + 1] * SEED_STEPS_PER_KM);
  halve(
    knotAt(curve, segment, refinement.scale),
    knotAt(curve, segment + 1, refinement.scale),
    seed,
    0,
    refinement,
    output,
  );
}

/** The refined points of the segments from `first` up to `end`. */
export function refineRun(curve: Curve, first: number, end: number, refinement: Refinement): number[] {
  const output = [curve.points[2 * first] * refinement.scale, curve.points[2 * first + 1] * refinement.scale];
  for (let segment = first; segment < end; segment++) refineSegment(curve, segment, refinement, output);
  return output;
}

/**
 * Calls back with each run of segments that reaches a box in km. Runs start at fixed multiples of `runLength`, so a
 * dash pattern falls alike in neighbouring tiles.
 */
export function forEachRunIn(
  curve: Curve,
  box: Box,
  runLength: number,
  visit: (first: number, end: number) => void,
): void {
  if (!overlaps(curve.bounds, box)) return;
  for (let first = 0; first < segmentCount(curve); first += runLength) {
    const end = Math.min(first + runLength, segmentCount(curve));
    let segment = first;
    while (segment < end && !segmentReaches(curve, segment, box)) segment++;
    if (segment < end) visit(first, end);
  }
}
