import type { MapSize } from '../../geometry/mesh.ts';
import { type Box, grow, overlaps } from '../../geometry/plane.ts';
import { RIVER_WIGGLE } from '../chart/rivers.ts';
import type { LandChart } from '../chart.ts';
import { type Curve, forEachRunIn, type Refinement, refineRun, segmentReaches } from '../curve.ts';
import { type Frame, frameBox, pixelsPerUnit } from '../frame.ts';
import { shoreRefinement } from '../ground/coverage.ts';
import type { Stroke } from '../style.ts';
import type { Path } from './marks.ts';

/** Half the widest stroke, and some to spare. */
const STROKE_REACH_POINTS = 10;
const RUN_SEGMENTS = 24;
/** Lines and drawings have their stated sizes on a map this many points across, and grow as this power of the zoom. */
const USUAL_MAP_POINTS = 1600;
const ZOOM_POWER = 0.36;
/** The width of the least river on such a map, and the power of its flow that a greater one's goes as. */
const LEAST_RIVER_WIDTH = 0.56;
const FLOW_POWER = 0.34;
/** A stream's opacity is this plus its width. */
const LEAST_OPACITY = 0.35;
/** Rivers are stroked in a few widths, so that each width is one path. */
const WIDTH_STEPS_PER_POINT = 8;
const THINNEST_STREAM = 0.42;
const WIDEST_RIVER = 6;
/** A river has no bend shorter than so many points, or so many of its widths. */
const SHORTEST_BEND = 3;
const BEND_WIDTHS = 2.4;

/** The box in km within which a line can touch a frame. */
export function reachOf(frame: Frame): Box {
  return grow(frameBox(frame, pixelsPerUnit(frame)), STROKE_REACH_POINTS / frame.pointsPerUnit);
}

/** How much larger than stated a river or a drawing is at a frame's scale. */
export function zoomGrowth({ widthKm }: MapSize, { pointsPerUnit }: Frame): number {
  return ((widthKm * pointsPerUnit) / USUAL_MAP_POINTS) ** ZOOM_POWER;
}

export function visibleLines(
  curves: readonly Curve[],
  frame: Frame,
  refinement: Refinement,
  reach: Box = reachOf(frame),
): number[][] {
  const lines: number[][] = [];
  for (const curve of curves) {
    forEachRunIn(curve, reach, RUN_SEGMENTS, (first, end) => lines.push(refineRun(curve, first, end, refinement)));
  }
  return lines;
}

export function shorePath(shores: readonly Curve[], stroke: Stroke, frame: Frame): Path {
  return { lines: visibleLines(shores, frame, shoreRefinement(frame, frame.pointsPerUnit)), stroke };
}

/** Black is for the press, and is never faint. */
function streamStroke(stroke: Stroke, width: number): Stroke {
  const strength = stroke.color === 0 ? 1 : Math.min(LEAST_OPACITY + width, 1);
  return { ...stroke, width: width * stroke.width, opacity: (stroke.opacity ?? 1) * strength };
}

/** A segment's width in steps, or 0 while it is too thin to draw. */
function widthStepOf(flow: number, leastRiverWidth: number): number {
  const width = Math.min(leastRiverWidth * flow ** FLOW_POWER, WIDEST_RIVER);
  return width < THINNEST_STREAM ? 0 : Math.round(width * WIDTH_STEPS_PER_POINT);
}

/** The streams in a frame, by their width in steps. Segments of one width in a row make one line, which spares their caps. */
function streamLines(chart: LandChart, frame: Frame): Map<number, number[][]> {
  const reach = reachOf(frame);
  const leastRiverWidth = LEAST_RIVER_WIDTH * zoomGrowth(chart, frame);
  const linesByStep = new Map<number, number[][]>();
  for (const { curve, flows } of chart.streams) {
    if (!overlaps(curve.bounds, reach)) continue;
    const stepOf = (segment: number): number =>
      segment < flows.length && segmentReaches(curve, segment, reach)
        ? widthStepOf(flows[segment], leastRiverWidth)
        : 0;
    for (let first = 0, end = 1; first < flows.length; first = end++) {
      const step = stepOf(first);
      if (step === 0) continue;
      while (stepOf(end) === step) end++;
      const finest = Math.max(SHORTEST_BEND, (BEND_WIDTHS * step) / WIDTH_STEPS_PER_POINT);
      const lines = linesByStep.getOrInsert(step, []);
      lines.push(refineRun(curve, first, end, { scale: frame.pointsPerUnit, finest, wiggle: RIVER_WIGGLE }));
    }
  }
  return linesByStep;
}

/** Rivers widen with their flow. A stream appears, faintly at first, when the zoom makes it wide enough. */
export function riverPaths(chart: LandChart, stroke: Stroke, frame: Frame): Path[] {
  return [...streamLines(chart, frame)]
    .sort(([first], [second]) => first - second)
    .map(([step, lines]) => ({ lines, stroke: streamStroke(stroke, step / WIDTH_STEPS_PER_POINT) }));
}
