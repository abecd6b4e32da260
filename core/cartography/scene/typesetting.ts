import { boxAround, type Point, partWay } from '../../geometry/plane.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import type { TextStyle } from '../style.ts';
import type { Label, MeasureText, Run } from './marks.ts';

/** Half the height that a line of type takes, as a share of its size. */
export const HALF_LINE = 0.52;
/** Clear space on either side of a straight label. */
const PADDING = 2;
/** Lettering that turns more than this from one letter to the next, in radians, is hard to read. */
const SHARPEST_TURN = 0.24;
/** On the inside of a bend letters close up, but to no less than this share of their usual distance. */
const TIGHTEST_FIT = 0.8;

/** A text measured for one style, at a size of 1. */
export interface Type {
  text: string;
  style: TextStyle;
  letters: string[];
  advances: number[];
  width: number;
}

/** A line in points, with the distance along it to each of its points. */
export interface Baseline {
  points: Point[];
  distances: number[];
  length: number;
}

export function measureType(text: string, style: TextStyle, measure: MeasureText): Type {
  const letters = [...(style.isCapitals ? text.toUpperCase() : text).normalize()];
  const advances = letters.map((letter) => measure(letter, style) + (style.tracking ?? 0));
  return { text, style, letters, advances, width: advances.reduce((sum, advance) => sum + advance, 0) };
}

/** The same text with its letters moved apart, to make it so wide if it is narrower, but by no more than `mostGap`. */
export function spreadType(type: Type, width: number, mostGap: number): Type {
  const gap = clamp((width - type.width) / type.letters.length, 0, mostGap);
  return {
    ...type,
    advances: type.advances.map((advance) => advance + gap),
    width: type.width + gap * type.letters.length,
  };
}

export function createBaseline(points: Point[]): Baseline {
  const distances = [0];
  for (let index = 1; index < points.length; index++) {
    distances.push(
      distances[index - 1] + length(points[index].x - points[index - 1].x, points[index].y - points[index - 1].y),
    );
  }
  return { points, distances, length: distances[points.length - 1] };
}

/** Beyond its ends, a baseline runs straight on. */
function pointAlong({ points, distances }: Baseline, distance: number): Point {
  let end = 1;
  while (end < points.length - 1 && distances[end] <= distance) end++;
  return partWay(
    points[end - 1],
    points[end],
    (distance - distances[end - 1]) / (distances[end] - distances[end - 1] || 1),
  );
}

export function setStraight(text: string, style: TextStyle, size: number, width: number, middle: Point): Label {
  const boxes = [boxAround(middle, width / 2 + PADDING, HALF_LINE * size)];
  return { text, style, size, runs: [{ x: middle.x, y: middle.y, text, angle: 0 }], boxes };
}

export interface Setting {
  size: number;
  /** The distance along the baseline of the text's middle. */
  middle: number;
  /** How far above the baseline the letters' middles stand. */
  lift: number;
}

function followsOn(before: Run, after: Run, stride: number): boolean {
  const reached = length(after.x - before.x, after.y - before.y);
  return Math.abs(after.angle - before.angle) <= SHARPEST_TURN && reached >= TIGHTEST_FIT * stride;
}

/** Sets letters along a baseline, reading left to right. Null where the line bends too sharply. */
export function setAlong(type: Type, baseline: Baseline, { size, middle, lift }: Setting): Label | null {
  const half = (type.width * size) / 2;
  const direction = pointAlong(baseline, middle + half).x >= pointAlong(baseline, middle - half).x ? 1 : -1;
  // Each letter stands on a chord of the line, which irons out bends smaller than the type.
  const chord = direction * 1.6 * size;
  const label: Label = { text: type.text, style: type.style, size, runs: [], boxes: [] };
  let reached = -half;
  for (const [index, text] of type.letters.entries()) {
    const distance = middle + direction * (reached + (type.advances[index] * size) / 2);
    reached += type.advances[index] * size;
    const behind = pointAlong(baseline, distance - chord);
    const ahead = pointAlong(baseline, distance + chord);
    const angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    const foot = partWay(pointAlong(baseline, distance), partWay(behind, ahead, 0.5), 0.6);
    const run = { x: foot.x + lift * Math.sin(angle), y: foot.y - lift * Math.cos(angle), text, angle };
    if (
      index > 0 &&
      !followsOn(label.runs[index - 1], run, ((type.advances[index - 1] + type.advances[index]) * size) / 2)
    )
      return null;
    label.runs.push(run);
    label.boxes.push(boxAround(run, HALF_LINE * size + 1));
  }
  return label;
}
