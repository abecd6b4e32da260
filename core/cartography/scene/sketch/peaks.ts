import type { Point } from '../../../geometry/plane.ts';
import { smoothstep } from '../../../geometry/scalar.ts';
import { between } from '../../../random/random.ts';
import { coverAt } from '../../chart/terrain.ts';
import type { Path } from '../marks.ts';
import {
  type Board,
  type Cutout,
  isClear,
  isUnlettered,
  MOUNTAIN_RELIEF,
  nudge,
  reliefAt,
  rowsOfSlots,
  type Slot,
  standAt,
} from './board.ts';
import { type Drawing, drawHill, drawMountain } from './peak-art.ts';

/** From one slot to the next in a row, and from row to row as a share of that. */
const PITCH_POINTS = 19;
const ROW_SHARE = 0.6;
const SEARCHED_SPOTS = 4;
const HILL_RELIEF = 42;
const HIGHEST_RELIEF = 240;
/** The share of their slots that mountains fill away from any crest, and that hills fill where they are thickest. */
const FLANK_DENSITY = 0.1;
const HILL_DENSITY = 0.45;
/** Widths against the pitch. A mountain grows by standing on a crest, and by its height. */
const WIDTHS = { hill: 0.72, mountain: 0.85, crest: 0.35, height: 0.7 };

/** From 0 in a hollow to 1 where the ground stands well above that around it. */
function crestAt(board: Board, { x, y }: Point, relief: number, pitchKm: number): number {
  const reach = Math.max(pitchKm, board.terrain.stepKm);
  const around = [
    { x: x - reach, y },
    { x: x + reach, y },
    { x, y: y - reach },
    { x, y: y + reach },
  ];
  return smoothstep(-6, 16, relief - around.reduce((sum, place) => sum + reliefAt(board, place), 0) / around.length);
}

function pathsOf(board: Board, { body, shade, strokes }: Drawing, foot: Point, widthKm: number): Path[] {
  const { inks, sketch } = board.style;
  const wash = sketch.shadeOpacity > 0 ? shade : [];
  return [
    { lines: standAt(board, body, foot, widthKm), fill: inks.paper },
    { lines: standAt(board, wash, foot, widthKm), fill: sketch.shade, fillOpacity: sketch.shadeOpacity },
    { lines: standAt(board, strokes, foot, widthKm), fill: inks.ink },
  ];
}

/** A peak takes the highest of a few spots in its slot, which lines the peaks up along the crests. */
function raisePeak(board: Board, slot: Slot, pitchKm: number): Cutout | undefined {
  const { random } = slot;
  const spots = Array.from({ length: SEARCHED_SPOTS }, () => nudge(slot, 0.62 * pitchKm, 0.5 * pitchKm));
  const reliefs = spots.map((spot) => reliefAt(board, spot));
  const relief = Math.max(...reliefs);
  const spot = spots[reliefs.indexOf(relief)];
  if (relief < HILL_RELIEF || coverAt(board.terrain, spot.x, spot.y) === 'river') return undefined;
  const crest = crestAt(board, spot, relief, pitchKm);
  const isMountain = relief >= MOUNTAIN_RELIEF;
  const density = isMountain ? FLANK_DENSITY + crest : HILL_DENSITY * smoothstep(HILL_RELIEF, MOUNTAIN_RELIEF, relief);
  if (random() >= density) return undefined;
  const height = smoothstep(MOUNTAIN_RELIEF, HIGHEST_RELIEF, relief);
  const share = isMountain ? WIDTHS.mountain + WIDTHS.crest * crest + WIDTHS.height * height : WIDTHS.hill;
  const widthKm = pitchKm * share * between(random, 0.88, 1.12);
  const foot = { x: spot.x, y: spot.y + 0.16 * widthKm };
  // Only its core must be free: the thin skirts may pass under a name or come near a shore.
  if (!isClear(board, spot, 0.33 * widthKm)) return undefined;
  if (!isUnlettered(board, foot, 0.33 * widthKm, (isMountain ? 0.55 : 0.28) * widthKm)) return undefined;
  const drawing = (isMountain ? drawMountain : drawHill)(random, board.pen / (widthKm * board.pointsPerUnit));
  return { depth: foot.y, paths: pathsOf(board, drawing, foot, widthKm) };
}

/** Mountains and hills. */
export function raisePeaks(board: Board): Cutout[] {
  const pitchKm = (PITCH_POINTS * board.growth) / board.pointsPerUnit;
  return rowsOfSlots(board, pitchKm, ROW_SHARE * pitchKm, 0)
    .flat()
    .flatMap((slot) => raisePeak(board, slot, pitchKm) ?? []);
}
