import type { Point } from '../../geometry/plane.ts';
import { length } from '../../geometry/scalar.ts';
import type { Samples } from '../../regions/source.ts';
import { spanOf } from './masks.ts';

/** Where a line stops, and the way that it was going, as a unit vector. */
interface End extends Point {
  heading: Point;
}

/** In spans: how far around a sample its ink is looked at, and the widest gap that is joined. */
const NEIGHBOURHOOD = 0.008;
const WIDEST_GAP = 0.04;
/** In samples. Fewer show no direction. */
const LEAST_REACH = 3;
/** At the very end of a line, the ink nearby has its middle half the neighbourhood away. Along a line it has it here. */
const LEAST_LOPSIDEDNESS = 0.42;
/** The cosine of the widest angle at which two ends still face each other. */
const LEAST_FACING = 0.5;

/** From the middle of the ink within reach of a sample to that sample. */
function lopsidedness({ columns, rows }: Samples, isInk: Uint8Array, { x, y }: Point, reach: number): Point {
  let [across, down, count] = [0, 0, 0];
  for (let row = Math.max(0, y - reach); row <= Math.min(rows - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(columns - 1, x + reach); column++) {
      if (!isInk[row * columns + column] || length(column - x, row - y) > reach) continue;
      across += x - column;
      down += y - row;
      count++;
    }
  }
  return { x: across / count, y: down / count };
}

function findEnds(size: Samples, isInk: Uint8Array, reach: number): End[] {
  // One for each square of the reach's side is enough.
  const ends = new Map<number, End>();
  for (let sample = isInk.indexOf(1); sample >= 0; sample = isInk.indexOf(1, sample + 1)) {
    const place = { x: sample % size.columns, y: Math.floor(sample / size.columns) };
    const { x, y } = lopsidedness(size, isInk, place, reach);
    const offset = length(x, y);
    const square = Math.floor(place.y / reach) * size.columns + Math.floor(place.x / reach);
    if (offset > LEAST_LOPSIDEDNESS * reach) ends.set(square, { ...place, heading: { x: x / offset, y: y / offset } });
  }
  return [...ends.values()];
}

function faces(end: End, { x, y }: Point, gap: number): boolean {
  return (x - end.x) * end.heading.x + (y - end.y) * end.heading.y > LEAST_FACING * gap;
}

/** A hand lifts the pencil, and seldom stops a coast just where it began. Ends that face each other are joined. */
export function joinEnds(size: Samples, isInk: Uint8Array): Uint8Array {
  const span = spanOf(size);
  const ends = findEnds(size, isInk, Math.max(LEAST_REACH, Math.round(NEIGHBOURHOOD * span)));
  const joined = isInk.slice();
  for (const from of ends) {
    const gapTo = ({ x, y }: Point): number => length(x - from.x, y - from.y);
    const [to] = ends
      .filter((end) => gapTo(end) < WIDEST_GAP * span && faces(from, end, gapTo(end)) && faces(end, from, gapTo(end)))
      .sort((first, second) => gapTo(first) - gapTo(second));
    const steps = to ? Math.ceil(2 * gapTo(to)) : 0;
    for (let step = 0; step < steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      joined[Math.round(y) * size.columns + Math.round(x)] = 1;
    }
  }
  return joined;
}
