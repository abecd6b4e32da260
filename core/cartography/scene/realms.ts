import { type Box, grow, overlaps } from '../../geometry/plane.ts';
import { type Arc, BORDER_WIGGLE } from '../chart/realms.ts';
import { mixColors } from '../color.ts';
import { type Curve, type Refinement, refineRun, segmentReaches } from '../curve.ts';
import { type Frame, frameBox } from '../frame.ts';
import { shoreRefinement } from '../ground/coverage.ts';
import type { Stroke, Style } from '../style.ts';
import type { Chart } from '../year-chart.ts';
import { reachOf, visibleLines } from './lines.ts';
import type { Path } from './marks.ts';

/** The band is laid on in coats of these widths, so that it fades inward. */
const BAND_COATS = [1, 0.62, 0.3];
/** How much darker the band is than the tint. */
const BAND_DEPTH = 0.14;
/** An outline is exact this far beyond a frame, which is more than smoothing its edge can reach. */
const OUTLINE_MARGIN_POINTS = 4;

function borderRefinement(frame: Frame): Refinement {
  return { scale: frame.pointsPerUnit, finest: 5, wiggle: BORDER_WIGGLE };
}

export function borderPaths(chart: Chart, strokes: readonly Stroke[], frame: Frame): Path[] {
  const lines = visibleLines(chart.borders, frame, borderRefinement(frame));
  return strokes.map((stroke) => ({ lines, stroke }));
}

function curveOfArc({ coasts, lakes, borders }: Chart, { line, curve }: Arc): Curve {
  return line === 'border' ? borders[curve] : (coasts[curve] ?? lakes[curve - coasts.length]);
}

/** Appends an arc's points. Segments that cannot reach the frame are left straight, since only their ends matter. */
function traceArc(curve: Curve, { from, to }: Arc, reach: Box, refinement: Refinement, output: number[]): void {
  const { points } = curve;
  const { scale } = refinement;
  const step = to < from ? -1 : 1;
  output.push(points[2 * from] * scale, points[2 * from + 1] * scale);
  for (let index = from; index !== to; index += step) {
    const segment = Math.min(index, index + step);
    if (!segmentReaches(curve, segment, reach)) {
      output.push(points[2 * (index + step)] * scale, points[2 * (index + step) + 1] * scale);
      continue;
    }
    const run = refineRun(curve, segment, segment + 1, refinement);
    for (let done = 2; done < run.length; done += 2) {
      const at = step > 0 ? done : run.length - 2 - done;
      output.push(run[at], run[at + 1]);
    }
  }
}

/** One bit for each side of a box that a point lies beyond. */
function sidesBeyond({ left, top, right, bottom }: Box, x: number, y: number): number {
  return (x < left ? 1 : 0) | (x > right ? 2 : 0) | (y < top ? 4 : 0) | (y > bottom ? 8 : 0);
}

/** The same outline within a box, with the corners cut wherever it stays beyond one side. Most of a state is out of most frames. */
function shortcutOutside(outline: number[], box: Box): number[] {
  const kept = outline.slice(0, 2);
  for (let index = 2; index < outline.length; index += 2) {
    const sides =
      sidesBeyond(box, kept[kept.length - 2], kept[kept.length - 1]) &
      sidesBeyond(box, outline[index], outline[index + 1]) &
      sidesBeyond(box, outline[index + 2], outline[index + 3]);
    if (sides === 0) kept.push(outline[index], outline[index + 1]);
  }
  return kept;
}

function outlineOf(chart: Chart, ring: Arc[], frame: Frame): number[] {
  const reach = reachOf(frame);
  const refinements = { border: borderRefinement(frame), shore: shoreRefinement(frame, frame.pointsPerUnit) };
  const outline: number[] = [];
  for (const arc of ring) traceArc(curveOfArc(chart, arc), arc, reach, refinements[arc.line], outline);
  return shortcutOutside(outline, grow(frameBox(frame, frame.pixelsPerPoint), OUTLINE_MARGIN_POINTS));
}

/** Each state's land in its tint, with a deeper band inside its borders. */
export function tintPaths(chart: Chart, { tints }: Style, frame: Frame): Path[] {
  const reach = reachOf(frame);
  const bandReach = grow(reach, tints.bandWidth / frame.pointsPerUnit);
  return chart.realms
    .filter(({ bounds }) => overlaps(bounds, reach))
    .flatMap(({ tint, rings }) => {
      const color = tints.colors[tint];
      const outlines = rings.map((ring) => outlineOf(chart, ring, frame));
      const borders = rings.flat().flatMap((arc) => (arc.line === 'border' ? chart.borders[arc.curve] : []));
      const lines = tints.bandWidth > 0 ? visibleLines(borders, frame, borderRefinement(frame), bandReach) : [];
      const band = { color: mixColors(color, 0, BAND_DEPTH), opacity: tints.bandOpacity / 2 };
      return [
        { lines: outlines, fill: color, fillOpacity: tints.opacity },
        ...BAND_COATS.map((share) => ({
          lines,
          clip: outlines,
          stroke: { ...band, width: 2 * share * tints.bandWidth },
        })),
      ];
    });
}
