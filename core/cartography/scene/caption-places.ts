import { bestCell } from '../../geometry/clusters.ts';
import { boundsOf, type Point, partWay } from '../../geometry/plane.ts';
import { clamp, mix } from '../../geometry/scalar.ts';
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
  spreadType,
  type Type,
} from './typesetting.ts';

/** A thing must look this large, in points, to earn its name. */
const LEAST_POINTS: Readonly<Record<Caption['kind'], number>> = {
  state: 14,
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
/** A name in capitals spreads to fill this much of its line, with up to this much of its size added between letters. */
const SPREAD_FILL = 0.68;
const MOST_SPREAD = 0.8;
/** The share of a name that may stand off its own ground, and that a small state's may. */
const MOST_ASTRAY = 0.1;
const MOST_OVERHANGING = 0.5;
/** Half the height of a capital, as a share of its size. */
const HALF_LETTER = 0.4;
/** Only a state smaller than this is named from outside. */
const SMALL_STATE_POINTS = 60;
/** How far through the sizes of states' names an exclave's may go. */
const EXCLAVE_LARGEST = 0.15;
const LIFTS = [0, 1, -1, 1.9, -1.9];
/** Where along a line to try, as shares of the slack. */
const SLIDES = [0, -0.2, 0.2, -0.4, 0.4];
const RIVER_SLIDES = [0.1, -0.05, 0.25, -0.2, 0.38, -0.32, 0.48, -0.44];
/** A dragged name keeps at least so many points of its river on either side. */
const DRAGGED_RIVER_POINTS = 10;

function* alongRiver(type: Type, baseline: Baseline, sizePoints: number): Generator<Label | null> {
  const size = clamp(9 + sizePoints / 90, type.style.smallest, type.style.largest);
  const slack = baseline.length - type.width * size;
  if (slack < 2 * size) return;
  for (const slide of RIVER_SLIDES) {
    for (const side of [1, -1])
      yield setAlong(type, baseline, { size, middle: baseline.length / 2 + slide * slack, lift: side * 0.8 * size });
  }
}

/** Every way to set a name on one line at one size, from the middle outward. */
function* onLine(close: Type, baseline: Baseline, size: number, lifts: readonly number[]): Generator<Label | null> {
  const spread = spreadType(close, (SPREAD_FILL * baseline.length) / size, close.style.isCapitals ? MOST_SPREAD : 0);
  for (const type of spread.width > 1.1 * close.width ? [spread, close] : [close]) {
    const slack = Math.max(baseline.length - type.width * size, 2 * size);
    for (const lift of lifts)
      for (const slide of SLIDES)
        yield setAlong(type, baseline, { size, middle: baseline.length / 2 + slide * slack, lift });
  }
}

/** Level lettering is easier to read, so where an area's spine is steep, a level line across its middle is tried first. */
function* withinArea(type: Type, spine: Baseline, widthPoints: number, overhang: number): Generator<Label | null> {
  const { smallest, largest } = type.style;
  if (type.width * smallest > overhang * spine.length) return;
  const fitting = clamp((FILL * spine.length) / type.width, smallest, largest);
  const { left, top, right, bottom } = boundsOf(spine.points);
  const { x, y } = spine.points[spine.points.length >> 1];
  const level = createBaseline([-0.6, 0.6].map((share) => ({ x: x + share * widthPoints, y })));
  const isSteep = bottom - top > right - left;
  for (const size of new Set([1, 0.8, 0.62, 0].map((share) => Math.max(smallest, share * fitting)))) {
    const step = clamp(widthPoints / 6, 0.7 * size, 2.2 * size);
    const levelSize = Math.max(smallest, Math.min(size, (FILL * level.length) / type.width));
    const isLevelFit = levelSize >= 0.62 * size && type.width * levelSize < level.length;
    const levels = isLevelFit
      ? onLine(
          type,
          level,
          levelSize,
          LIFTS.map((steps) => (steps * (bottom - top)) / 7),
        )
      : [];
    if (isSteep) yield* levels;
    yield* onLine(
      type,
      spine,
      size,
      LIFTS.map((steps) => steps * step),
    );
    if (!isSteep) yield* levels;
  }
}

/** Each letter's head and foot, and the gaps between letters, where a spread name could step over a neighbour's land. */
function placesUnder({ runs, size }: Label): Point[] {
  return runs.flatMap((run, index) => {
    const [east, south] = [HALF_LETTER * size * Math.sin(run.angle), HALF_LETTER * size * Math.cos(run.angle)];
    const gap = partWay(run, runs[index - 1] ?? run, 0.5);
    return [{ x: run.x + east, y: run.y - south }, { x: run.x - east, y: run.y + south }, gap];
  });
}

function* keptTo(
  labels: Iterable<Label | null>,
  isHome: (place: Point) => boolean,
  mostAstray: number,
): Generator<Label> {
  for (const label of labels) {
    if (!label) continue;
    const places = placesUnder(label);
    if (places.filter((place) => !isHome(place)).length <= mostAstray * places.length) yield label;
  }
}

/** For a lake, an island or a state that is too small to hold its name. */
function* besideArea(
  { letters, style }: Type,
  baseline: Baseline,
  widthPoints: number,
  measure: MeasureText,
): Generator<Label> {
  const [text, size] = [letters.join(''), style.smallest];
  const width = measure(text, style) * size;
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

/** A river's name slides along it to the stretch nearest a place. Any other moves there whole. */
export function draggedTo(caption: Caption, place: Point): Caption {
  const { line } = caption;
  if (caption.kind === 'river') {
    const nearest = bestCell(
      [...line.keys()],
      (index) => -Math.hypot(line[index].x - place.x, line[index].y - place.y),
    );
    const half = Math.max(DRAGGED_RIVER_POINTS, Math.min(nearest, line.length - 1 - nearest));
    return { ...caption, line: line.slice(Math.max(0, nearest - half), nearest + half + 1) };
  }
  const middle = line[line.length >> 1];
  return { ...caption, line: line.map(({ x, y }) => ({ x: x + place.x - middle.x, y: y + place.y - middle.y })) };
}

/** The ways to set a caption at a scale, best first. `isHome` tells its own ground, in points. There are none while its thing looks too small. */
export function* captionPlaces(
  caption: Caption,
  style: TextStyle,
  pointsPerUnit: number,
  measure: MeasureText,
  isHome: (place: Point) => boolean,
): Generator<Label | null> {
  const { kind } = caption;
  if (caption.sizeKm * pointsPerUnit < LEAST_POINTS[kind]) return;
  const largest = caption.isExclave ? mix(style.smallest, style.largest, EXCLAVE_LARGEST) : style.largest;
  const type = measureType(caption.text, { ...style, largest }, measure);
  const baseline = createBaseline(caption.line.map(({ x, y }) => ({ x: x * pointsPerUnit, y: y * pointsPerUnit })));
  const widthPoints = caption.widthKm * pointsPerUnit;
  if (kind === 'river') yield* alongRiver(type, baseline, caption.sizeKm * pointsPerUnit);
  else yield* keptTo(withinArea(type, baseline, widthPoints, 1), isHome, MOST_ASTRAY);
  if (caption.isExclave) return;
  if (kind === 'state')
    yield* keptTo(
      withinArea({ ...type, style: { ...style, largest: style.smallest } }, baseline, widthPoints, STATE_OVERHANG),
      isHome,
      MOST_OVERHANGING,
    );
  if (kind === 'lake' || kind === 'island' || (kind === 'state' && caption.sizeKm * pointsPerUnit < SMALL_STATE_POINTS))
    yield* besideArea(type, baseline, widthPoints, measure);
}
