import type { Point } from '../../../geometry/plane.ts';
import { smoothstep } from '../../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../../random/hash.ts';
import { between } from '../../../random/random.ts';
import { coverAt } from '../../chart/terrain.ts';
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
import { PLANTS, type Plant } from './plant-art.ts';

interface Sprout {
  plant: Plant;
  foot: Point;
  widthKm: number;
}

/** From one slot to the next in a row, and from row to row as a share of that. Smaller trees would be only a grey grain. */
const PITCH_POINTS = 7.5;
const ROW_SHARE = 0.72;
const SALT = 7919;
/** The share of its slots that each cover fills. */
const DENSITIES = { broadleaf: 1, conifer: 1, palm: 0.8, marsh: 0.22, dune: 0.06, grass: 0.025 };
/** Plants stop a little below the mountains. */
const TREE_LINE = MOUNTAIN_RELIEF - 10;
/** About how large a glade is, in pitches, and the noise below which there is one. */
const GLADE = { width: 5.5, height: 4, level: 0.34 };

/** Smooth noise from 0 to 1 that opens glades in the woods, a few trees wide at any zoom. */
function gladeAt(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [east, south] = [smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)];
  const at = (across: number, down: number): number => unitOfHash(hashPair(column + across, row + down));
  return (at(0, 0) * (1 - east) + at(1, 0) * east) * (1 - south) + (at(0, 1) * (1 - east) + at(1, 1) * east) * south;
}

function growPlant(board: Board, slot: Slot, pitchKm: number): Sprout | undefined {
  const { terrain } = board;
  const { random } = slot;
  const foot = nudge(slot, 0.26 * pitchKm, 0.45 * pitchKm);
  // Looking a little way off by chance frays the edge of a wood.
  const cover = coverAt(
    terrain,
    foot.x + terrain.stepKm * (random() - 0.5),
    foot.y + terrain.stepKm * (random() - 0.5),
  );
  if (cover === 'water' || cover === 'river' || cover === 'bare' || random() >= DENSITIES[cover]) return undefined;
  if (reliefAt(board, foot) > TREE_LINE || !isClear(board, foot, 0.45 * pitchKm)) return undefined;
  const plant: Plant = PLANTS[cover];
  if (plant.crown && gladeAt(foot.x / (GLADE.width * pitchKm), foot.y / (GLADE.height * pitchKm)) < GLADE.level)
    return undefined;
  const widthKm = pitchKm * between(random, 0.72, 0.86);
  return isUnlettered(board, foot, 0.5 * widthKm, 1.1 * widthKm) ? { plant, foot, widthKm } : undefined;
}

/** The plants of one row do not touch, so they are drawn together. */
function plantRow(board: Board, slots: readonly Slot[], pitchKm: number): Cutout {
  const { sketch } = board.style;
  const sprouts = slots.flatMap((slot) => growPlant(board, slot, pitchKm) ?? []);
  const stroke = { color: sketch.shade, width: 0.55 * board.pen };
  const crowns = sprouts.flatMap(({ plant: { crown }, foot, widthKm }) =>
    standAt(board, crown ? [crown] : [], foot, widthKm),
  );
  const lines = sprouts.flatMap(({ plant, foot, widthKm }) => standAt(board, plant.lines, foot, widthKm));
  return {
    depth: slots[0].y,
    paths: [
      { lines: crowns, fill: sketch.foliage, stroke },
      { lines, stroke },
    ],
  };
}

/** Woods, and the tufts of marsh, desert and grassland. */
export function growPlants(board: Board): Cutout[] {
  const pitchKm = (PITCH_POINTS * board.growth) / board.pointsPerUnit;
  return rowsOfSlots(board, pitchKm, ROW_SHARE * pitchKm, SALT).map((slots) => plantRow(board, slots, pitchKm));
}
