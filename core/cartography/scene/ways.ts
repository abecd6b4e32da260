import { clamp } from '../../geometry/scalar.ts';
import { HIGHWAY, RANKS, ROAD, rankOf, TRAIL } from '../../simulation/network/network.ts';
import { WAY_WIGGLE, type Way } from '../chart/ways.ts';
import type { Frame } from '../frame.ts';
import type { Stroke, Style } from '../style.ts';
import type { Chart } from '../year-chart.ts';
import { visibleLines } from './lines.ts';
import type { Path } from './marks.ts';

/** How far apart towns must look, in points, for each rank of way to be drawn. */
const LEAST_SPACING_POINTS = { [TRAIL]: 44, [ROAD]: 18, [HIGHWAY]: 0 };
/** Ways have their stated widths when towns look this far apart, and are thinner from farther off. */
const FULL_WIDTH_SPACING_POINTS = 90;

export function wayLines(ways: readonly Way[], frame: Frame): number[][] {
  return visibleLines(
    ways.map(({ curve }) => curve),
    frame,
    { scale: frame.pointsPerUnit, finest: 6, wiggle: WAY_WIGGLE },
  );
}

/** The ranks that are drawn at a scale, from the least. A style that names fewer towns holds back the ways between them too. */
function ranksShown({ townSpacingKm }: Chart, { crowding }: Style, { pointsPerUnit }: Frame): number[] {
  const spacingPoints = townSpacingKm * pointsPerUnit * Math.min(crowding, 1);
  return ([TRAIL, ROAD, HIGHWAY] as const).filter((rank) => spacingPoints >= LEAST_SPACING_POINTS[rank]);
}

function strokeWays({ townSpacingKm }: Chart, ways: readonly Way[], strokes: readonly Stroke[], frame: Frame): Path[] {
  const thinning = clamp(Math.sqrt((townSpacingKm * frame.pointsPerUnit) / FULL_WIDTH_SPACING_POINTS), 0.5, 1);
  const lines = wayLines(ways, frame);
  return strokes.map((stroke) => ({ lines, stroke: { ...stroke, width: thinning * stroke.width } }));
}

/** Over seas and lakes. Boats on a river need no line but the river's. */
export function lanePaths(chart: Chart, style: Style, frame: Frame): Path[] {
  const [least] = ranksShown(chart, style, frame);
  const lanes = chart.ways.filter(
    ({ kind, traffic }) => (kind === 'sea' || kind === 'lake') && rankOf(traffic) >= least,
  );
  return strokeWays(chart, lanes, style.ways.lane, frame);
}

export function roadPaths(chart: Chart, style: Style, frame: Frame): Path[] {
  return ranksShown(chart, style, frame).flatMap((rank) =>
    strokeWays(
      chart,
      chart.ways.filter(({ kind, traffic }) => kind === 'road' && rankOf(traffic) === rank),
      style.ways[RANKS[rank]],
      frame,
    ),
  );
}
