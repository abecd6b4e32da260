import { type Box, grow, type Point } from '../../../geometry/plane.ts';
import { sampleRaster } from '../../../geometry/raster.ts';
import { hashPair, scramble, unitOfHash } from '../../../random/hash.ts';
import type { Random } from '../../../random/random.ts';
import { CLEARANCE_STEPS, type Terrain } from '../../chart/terrain.ts';
import type { Style } from '../../style.ts';
import type { Path } from '../marks.ts';
import type { Room } from '../room.ts';
import { placeLine } from '../shapes.ts';

// Drawings stand in the slots of grids that depend only on the scale, so every tile draws the same ones.

/** What a frame's drawings are made from. */
export interface Board {
  terrain: Terrain;
  style: Style;
  /** Nothing is drawn where a name or a symbol stands. */
  room: Room;
  pointsPerUnit: number;
  /** In km. */
  box: Box;
  /** How much larger than usual drawings are at this scale. */
  growth: number;
  /** The pen's width in points. */
  pen: number;
}

/** A place for a drawing in km, with its own stream. */
export interface Slot extends Point {
  random: Random;
}

/** Something drawn, and how far down the map it stands, in km. Those lower down are drawn later, and so in front. */
export interface Cutout {
  depth: number;
  paths: Path[];
}

/** The relief from which ground has mountains. */
export const MOUNTAIN_RELIEF = 105;
/** The raster blurs a shore by about this much. */
const LEAST_CLEARANCE_NODES = 0.25;

function streamOfSlot(column: number, row: number): Random {
  let state = hashPair(column, row);
  return () => {
    state = scramble(state + 1);
    return unitOfHash(state);
  };
}

/** The rows of slots that reach the board. Every second row is shifted, and each `salt` gives other streams. */
export function rowsOfSlots({ box }: Board, pitchKm: number, rowPitchKm: number, salt: number): Slot[][] {
  const reach = grow(box, 2 * pitchKm);
  const rows: Slot[][] = [];
  for (let row = Math.floor(reach.top / rowPitchKm); row * rowPitchKm < reach.bottom; row++) {
    const slots: Slot[] = [];
    for (let column = Math.floor(reach.left / pitchKm); column * pitchKm < reach.right; column++)
      slots.push({
        x: (column + (row & 1) / 2) * pitchKm,
        y: row * rowPitchKm,
        random: streamOfSlot(column + salt, row),
      });
    rows.push(slots);
  }
  return rows;
}

/** A place by chance within a box around a slot. */
export function nudge({ x, y, random }: Slot, widthKm: number, heightKm: number): Point {
  return { x: x + widthKm * (random() - 0.5), y: y + heightKm * (random() - 0.5) };
}

export function reliefAt({ terrain }: Board, { x, y }: Point): number {
  return sampleRaster(terrain, terrain.relief, x, y);
}

/** Whether there is so much room between a place and any shore or great river. */
export function isClear({ terrain }: Board, { x, y }: Point, roomKm: number): boolean {
  const nodes = sampleRaster(terrain, terrain.clearance, x, y) / CLEARANCE_STEPS;
  return (nodes - LEAST_CLEARANCE_NODES) * terrain.stepKm >= roomKm;
}

export function isUnlettered(
  { room, pointsPerUnit }: Board,
  { x, y }: Point,
  halfWidth: number,
  height: number,
): boolean {
  return !room.isTaken({
    left: (x - halfWidth) * pointsPerUnit,
    top: (y - height) * pointsPerUnit,
    right: (x + halfWidth) * pointsPerUnit,
    bottom: y * pointsPerUnit,
  });
}

/** A drawing's lines in points, given its foot and its width in km. */
export function standAt(
  { pointsPerUnit }: Board,
  lines: readonly number[][],
  { x, y }: Point,
  widthKm: number,
): number[][] {
  const foot = { x: x * pointsPerUnit, y: y * pointsPerUnit };
  return lines.map((line) => placeLine(line, foot, widthKm * pointsPerUnit));
}
