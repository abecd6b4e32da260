import { boundsOf, partWay } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { Caption } from '../chart/captions.ts';
import type { TextStyle } from '../style.ts';
import type { Label, MeasureText } from './marks.ts';
import {
  type Baseline,
  createBaseline,
  HALF_LINE,
  measureType,
  setAlong,
  setStraight,
  type Type,
} from './typesetting.ts';

/** A thing must look this large, in points, to earn its name. */
const LEAST_POINTS: Readonly<Record<Caption['kind'], number>> = {
  state: 22,
  ocean: 0,
  sea: 0,
  lake: 26,
  river: 50,
  island: 26,
  range: 45,
  forest: 130,
  desert: 110,
};

/** How much of its line a name may fill. A state's may overhang, since it must be named. */
const FILL = 0.8;
const STATE_OVERHANG = 1.5;
/** Where along a line to try, as shares of the slack. */
const SLIDES = [0, -0.2, 0.2, -0.4, 0.4];
const RIVER_SLIDES = [0.1, -0.05, 0.25, -0.2, 0.38, -0.32, 0.48, -0.44];

function* alongRiver(type: Type, baseline: Baseline, sizePoints: number): Generator<Label | null> {
  const size = clamp(9 + sizePoints / 90, type.style.smallest, type.style.largest);
  const slack = baseline.length - type.width * size;
  if (slack < 2 * size) return;
  for (const slide of RIVER_SLIDES) {
    for (const side of [1, -1])
      yield setAlong(type, baseline, { size, middle: baseline.length / 2 + slide * slack, lift: side * 0.8 * size });
  }
}

function* withinArea(type: Type, baseline: Baseline, widthPoints: number, overhang: number): Generator<Label | null> {
  const { smallest, largest } = type.style;
  if (type.width * smallest > overhang * baseline.length) return;
  const fitting = clamp((FILL * baseline.length) / type.width, smallest, largest);
  for (const size of new Set([fitting, Math.max(smallest, 0.8 * fitting), smallest])) {
    const slack = Math.max(baseline.length - type.width * size, 2 * size);
    const step = clamp(widthPoints / 6, 0.7 * size, 2.2 * size);
    for (const lift of [0, step, -step, 1.9 * step, -1.9 * step]) {
      for (const slide of SLIDES)
        yield setAlong(type, baseline, { size, middle: baseline.length / 2 + slide * slack, lift });
    }
  }
}

/** For a lake or an island that is too small to hold its name. */
function* besideArea(
  { text, style }: Type,
  baseline: Baseline,
  widthPoints: number,
  measure: MeasureText,
): Generator<Label> {
  const size = style.smallest;
  const width = measure(text, style.face) * size;
  const { left, top, right, bottom } = boundsOf(baseline.points);
  const { x, y } = partWay({ x: left, y: top }, { x: right, y: bottom }, 0.5);
  const reachX = Math.max(right - x, widthPoints / 2) + width / 2 + 5;
  const reachY = Math.max(bottom - y, widthPoints / 2) + HALF_LINE * size + 4;
  for (const middle of [
    { x, y: y + reachY },
    { x, y: y - reachY },
    { x: x + reachX, y },
    { x: x - reachX, y },
  ]) {
    yield setStraight(text, style, size, width, middle);
  }
}

/** The ways to set a caption at a scale, best first. There are none while its thing looks too small. */
export function* captionPlaces(
  caption: Caption,
  style: TextStyle,
  pointsPerUnit: number,
  measure: MeasureText,
): Generator<Label | null> {
  const { kind } = caption;
  if (caption.sizeKm * pointsPerUnit < LEAST_POINTS[kind]) return;
  const type = measureType(caption.text, style, measure);
  const baseline = createBaseline(caption.line.map(({ x, y }) => ({ x: x * pointsPerUnit, y: y * pointsPerUnit })));
  const widthPoints = caption.widthKm * pointsPerUnit;
  if (kind === 'river') yield* alongRiver(type, baseline, caption.sizeKm * pointsPerUnit);
  else yield* withinArea(type, baseline, widthPoints, kind === 'state' ? STATE_OVERHANG : 1);
  if (kind === 'lake' || kind === 'island') yield* besideArea(type, baseline, widthPoints, measure);
}
