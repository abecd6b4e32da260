import type { Survey } from '../../cartography/chart.ts';
import { type Box, boundsOf, grow, overlaps, type Point } from '../../geometry/plane.ts';
import { addToGroup } from '../groups.ts';
import { isSamePoint, withoutRepeats } from '../lines.ts';
import { type Piece, tracePieces } from './pieces.ts';

// A partition is the lines between labelled regions. Its points are whole numbers, so that whether two lines meet is
// decided exactly, and none meet except end to end. Polygons made from it are therefore valid, and fit with no gaps.

export interface Boundary {
  line: Point[];
  /** The labels on either hand, on a map with north up. */
  right: number;
  left: number;
}

interface Drawn extends Piece, Boundary {
  bounds: Box;
  isChecked: boolean;
}

/** About one piece long, which leaves each with only a few others to be compared with. */
const BUCKET_CELLS = 1.5;
/** More than any map has rows of buckets. */
const BUCKET_KEY_STRIDE = 1 << 14;

function sideOf(from: Point, to: Point, { x, y }: Point): number {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

/** Whether two segments from one point set off the same way. */
function doubleBack(joint: Point, first: Point, second: Point): boolean {
  const agreement = (first.x - joint.x) * (second.x - joint.x) + (first.y - joint.y) * (second.y - joint.y);
  return sideOf(joint, first, second) === 0 && agreement > 0;
}

function touch(from: Point, to: Point, otherFrom: Point, otherTo: Point): boolean {
  return (
    sideOf(from, to, otherFrom) * sideOf(from, to, otherTo) <= 0 &&
    sideOf(otherFrom, otherTo, from) * sideOf(otherFrom, otherTo, to) <= 0 &&
    overlaps(grow(boundsOf([from, to]), 0.5), boundsOf([otherFrom, otherTo]))
  );
}

function crossesItself(line: Point[]): boolean {
  for (let later = 2; later < line.length; later++) {
    if (doubleBack(line[later - 1], line[later - 2], line[later])) return true;
    for (let earlier = 1; earlier < later - 1; earlier++)
      if (touch(line[earlier - 1], line[earlier], line[later - 1], line[later])) return true;
  }
  return false;
}

/** Whether a segment of each line meets the other anywhere but at an end that the lines share. */
function segmentsClash(line: Point[], index: number, other: Point[], otherIndex: number): boolean {
  if (!touch(line[index], line[index + 1], other[otherIndex], other[otherIndex + 1])) return false;
  const endsOf = (points: Point[], segment: number): Point[][] => [
    ...(segment === 0 ? [points.slice(0, 2)] : []),
    ...(segment === points.length - 2 ? [points.slice(-2).reverse()] : []),
  ];
  return !endsOf(line, index).some(([end, next]) =>
    endsOf(other, otherIndex).some(
      ([otherEnd, otherNext]) => isSamePoint(end, otherEnd) && !doubleBack(end, next, otherNext),
    ),
  );
}

function linesClash(line: Point[], other: Point[]): boolean {
  for (let index = 0; index < line.length - 1; index++) {
    for (let otherIndex = 0; otherIndex < other.length - 1; otherIndex++)
      if (segmentsClash(line, index, other, otherIndex)) return true;
  }
  return false;
}

function bucketsOf(pieces: Drawn[], size: number): Iterable<Drawn[]> {
  const buckets = new Map<number, Drawn[]>();
  for (const piece of pieces) {
    const { left, top, right, bottom } = piece.bounds;
    for (let column = Math.floor(left / size); column * size <= right; column++) {
      for (let row = Math.floor(top / size); row * size <= bottom; row++) {
        addToGroup(buckets, column * BUCKET_KEY_STRIDE + row, piece);
      }
    }
  }
  return buckets.values();
}

/** The pieces that clash with themselves or another. Two that were checked before are not compared again. */
function findClashes(pieces: Drawn[], bucketSize: number): Drawn[] {
  if (pieces.every(({ isChecked }) => isChecked)) return [];
  const clashes = pieces.filter(({ isChecked, line }) => !isChecked && crossesItself(line));
  for (const bucket of bucketsOf(pieces, bucketSize)) {
    for (let later = 1; later < bucket.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const [first, second] = [bucket[earlier], bucket[later]];
        if ((first.isChecked && second.isChecked) || !overlaps(first.bounds, second.bounds)) continue;
        if (linesClash(first.line, second.line)) clashes.push(first, second);
      }
    }
  }
  for (const piece of pieces) piece.isChecked = true;
  return clashes;
}

function drawPiece({ cells, right, left, draw }: Piece, unitsPerKm: Point): Drawn {
  const line = withoutRepeats(
    draw().map(({ x, y }) => ({ x: Math.round(x * unitsPerKm.x), y: Math.round(y * unitsPerKm.y) })),
  );
  // Grown, so that the bounds of lines that only touch overlap too.
  return { cells, right, left, draw, line, bounds: grow(boundsOf(line), 0.5), isChecked: false };
}

/**
 * One partition for each labelling of the cells; they all have the same shores. Wherever smooth lines would cross,
 * they are drawn again plainly, until none do. It pauses between steps, for a caller that must stay responsive.
 */
export function* tracePartitions(
  survey: Survey,
  labellings: Int32Array[],
  unitsPerKm: Point,
): Generator<void, Boundary[][]> {
  const isPlain = new Uint8Array(survey.world.mesh.cellCount);
  const bucketSize = BUCKET_CELLS * survey.land.cellSpacingKm * Math.max(unitsPerKm.x, unitsPerKm.y);
  let partitions: Drawn[][] = [];
  for (const labels of labellings) {
    partitions.push(tracePieces(survey, labels, isPlain).map((piece) => drawPiece(piece, unitsPerKm)));
    yield;
  }
  for (;;) {
    const clashes = partitions.flatMap((pieces) => findClashes(pieces, bucketSize));
    const calmed = new Set(clashes.flatMap(({ cells }) => cells).filter((cell) => !isPlain[cell]));
    if (calmed.size === 0) return partitions;
    for (const cell of calmed) isPlain[cell] = 1;
    partitions = partitions.map((pieces) =>
      pieces.map((piece) => (piece.cells.some((cell) => calmed.has(cell)) ? drawPiece(piece, unitsPerKm) : piece)),
    );
    yield;
  }
}

/** The label at a point that lies on no line, or `undefined` if no line passes due east or west of it. */
export function labelAt(boundaries: readonly Boundary[], { x, y }: Point): number | undefined {
  let nearest = Number.POSITIVE_INFINITY;
  let label: number | undefined;
  for (const { line, right, left } of boundaries) {
    for (let index = 1; index < line.length; index++) {
      const [from, to] = [line[index - 1], line[index]];
      if (from.y > y === to.y > y) continue;
      const away = Math.abs(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y) - x);
      if (away >= nearest) continue;
      nearest = away;
      label = sideOf(from, to, { x, y }) > 0 ? right : left;
    }
  }
  return label;
}
