import { boxAround, grow, overlaps } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { TownMark } from '../chart/places.ts';
import type { Way } from '../chart/ways.ts';
import type { LandChart } from '../chart.ts';
import type { Color } from '../color.ts';
import { type Frame, frameBox } from '../frame.ts';
import type { Path } from '../scene/marks.ts';
import { placeLine, polygon } from '../scene/shapes.ts';
import { wayLines } from '../scene/ways.ts';
import type { Stroke } from '../style.ts';

// What the views of data draw over the ground. Sizes are in points.

/** Each class of amount is drawn about as wide as its root, so that ink is in step with it. */
export const CLASS_WIDTHS = [0.6, 1.2, 2, 3.2, 5, 7.5];

const RIM: Color = 0xffffff;
const CHEVRON_SPACING = 46;
/** A shorter way has no room for one. */
const LEAST_CHEVRON_WAY = 18;
const CHEVRON = [4.5, 0, -3.1, 2.8, -3.1, -2.8, 4.5, 0];
const ARROW_STROKE: Stroke = { color: 0x1f2933, width: 1.2, opacity: 0.8 };
const ARROW_SPACING = 56;
const ARROW = [
  [-14, 0, 14, 0],
  [8, -4, 14, 0, 8, 4],
];

/** The largest are drawn first, so that none is hidden. */
export function discPaths(
  towns: readonly TownMark[],
  frame: Frame,
  radiusOf: (town: TownMark) => number,
  colorOf: (town: TownMark) => Color,
): Path[] {
  const reach = grow(frameBox(frame, frame.pixelsPerPoint), 1);
  return towns
    .map((town) => ({ town, x: town.x * frame.pointsPerUnit, y: town.y * frame.pointsPerUnit, radius: radiusOf(town) }))
    .filter((disc) => disc.town.population > 0 && overlaps(reach, boxAround(disc, disc.radius)))
    .sort((first, second) => second.radius - first.radius)
    .map((disc) => ({
      lines: [polygon(disc, 32, [disc.radius])],
      fill: colorOf(disc.town),
      fillOpacity: 0.85,
      stroke: { color: RIM, width: 0.7 },
    }));
}

/** One path for each class of amount. `classes` gives the least amount of each. */
export function bandPaths(
  ways: readonly Way[],
  frame: Frame,
  classes: readonly number[],
  amountOf: (way: Way) => number,
  color: Color,
): Path[] {
  return classes.map((least, index) => ({
    lines: wayLines(
      ways.filter((way) => amountOf(way) >= least && amountOf(way) < (classes[index + 1] ?? Number.POSITIVE_INFINITY)),
      frame,
    ),
    stroke: { color, width: CLASS_WIDTHS[index] },
  }));
}

/** They stand on every so many of the way's points, which are about evenly spaced. */
function chevronsOf({ curve: { points }, flow }: Way, pointsPerUnit: number): number[][] {
  const count = points.length / 2;
  const step = pointsPerUnit * Math.hypot(points[2] - points[0], points[3] - points[1]);
  if (count * step < LEAST_CHEVRON_WAY) return [];
  const stride = Math.ceil(CHEVRON_SPACING / step);
  const lines: number[][] = [];
  for (let index = Math.min(count >> 1, Math.max(1, stride >> 1)); index < count - 1; index += stride) {
    const at = 2 * index;
    const angle = Math.atan2(flow * (points[at + 3] - points[at - 1]), flow * (points[at + 2] - points[at - 2]));
    lines.push(placeLine(CHEVRON, { x: points[at] * pointsPerUnit, y: points[at + 1] * pointsPerUnit }, 1, angle));
  }
  return lines;
}

/** Arrowheads along the ways, pointing where the good goes. */
export function chevronPath(ways: readonly Way[], { pointsPerUnit }: Frame, fill: Color): Path {
  return { lines: ways.flatMap((way) => chevronsOf(way, pointsPerUnit)), fill, stroke: { color: RIM, width: 0.8 } };
}

/** Rows of arrows that fly with the wind. */
export function windPath({ windBands, heightKm }: LandChart, frame: Frame): Path {
  const box = frameBox(frame, frame.pixelsPerPoint * ARROW_SPACING);
  const lines: number[][] = [];
  for (let row = Math.floor(box.top); row < box.bottom; row++) {
    const y = (row + 0.5) * ARROW_SPACING;
    const band = clamp(Math.floor((y / frame.pointsPerUnit / heightKm) * windBands.length), 0, windBands.length - 1);
    // A wind's bearing is where it comes from, and an unturned arrow is a west wind.
    const angle = ((windBands[band] - 270) * Math.PI) / 180;
    for (let column = Math.floor(box.left) - 1; column < box.right + 1; column++) {
      const x = (column + (row % 2) / 2) * ARROW_SPACING;
      lines.push(...ARROW.map((line) => placeLine(line, { x, y }, 1, angle)));
    }
  }
  return { lines, stroke: ARROW_STROKE };
}
