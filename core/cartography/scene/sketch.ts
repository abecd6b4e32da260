import { clamp } from '../../geometry/scalar.ts';
import type { LandChart } from '../chart.ts';
import { type Frame, frameBox, pixelsPerUnit } from '../frame.ts';
import type { Style } from '../style.ts';
import { zoomGrowth } from './lines.ts';
import type { Path } from './marks.ts';
import type { Room } from './room.ts';
import type { Board } from './sketch/board.ts';
import { raisePeaks } from './sketch/peaks.ts';
import { growPlants } from './sketch/plants.ts';

/** However far the zoom goes, drawings stay within these multiples of their usual size. */
const LEAST_GROWTH = 0.7;
const MOST_GROWTH = 2.4;

/** Mountains, hills and plants, from the back to the front. */
export function sketchPaths(chart: LandChart, style: Style, room: Room, frame: Frame): Path[] {
  const growth = clamp(zoomGrowth(chart, frame), LEAST_GROWTH, MOST_GROWTH) * style.sketch.size;
  const board: Board = {
    terrain: chart.terrain,
    style,
    room,
    pointsPerUnit: frame.pointsPerUnit,
    box: frameBox(frame, pixelsPerUnit(frame)),
    growth,
    pen: Math.sqrt(growth),
  };
  return [...raisePeaks(board), ...growPlants(board)]
    .sort((first, second) => first.depth - second.depth)
    .flatMap(({ paths }) => paths);
}
