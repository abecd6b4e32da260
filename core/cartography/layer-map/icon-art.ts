import type { SightKind } from '../../minecraft/sights/kinds.ts';
import type { Color } from '../color.ts';
import type { Path } from '../scene/marks.ts';
import { boxLine, ORIGIN, polygon } from '../scene/shapes.ts';
import type { Stroke } from '../style.ts';

// Each icon has an outline and a colour of its own, and lies within 9 points of the origin, with y downward.
// Level and upright edges are at whole numbers, so that they cover whole pixels.

/** With its halo. */
export const ICON_RADIUS = 11;
export const SLIME: Color = 0x7dff4f;
export const INK: Color = 0x1b1d22;

const OUTLINE: Stroke = { color: INK, width: 1 };
/** White parts it from a dark biome, and the shadow around that from a pale one. */
const HALOS: readonly Stroke[] = [
  { color: 0x000000, width: 5.4, opacity: 0.3 },
  { color: 0xffffff, width: 3.6 },
];
const [CREAM, WOOD, GOLD, STONE] = [0xfff3d6, 0x9c6234, 0xffd43b, 0xb9c2cc];

function closed(...corners: number[]): number[] {
  return [...corners, corners[0], corners[1]];
}

function box(left: number, top: number, right: number, bottom: number): number[] {
  return boxLine({ left, top, right, bottom });
}

/** The upper half of an ellipse that stands on a level line. */
function dome(base: number, halfWidth: number, height: number): number[] {
  const angles = Array.from({ length: 13 }, (_, step) => (Math.PI * step) / 12);
  return closed(...angles.flatMap((angle) => [halfWidth * Math.cos(angle), base - height * Math.sin(angle)]));
}

function shape(fill: Color, ...lines: number[][]): Path {
  return { lines, fill, stroke: OUTLINE };
}

/** Too small to bear an outline of another colour. */
function spot(color: Color, ...lines: number[][]): Path {
  return { lines, fill: color, stroke: { color, width: 1 } };
}

const ART: Readonly<Record<SightKind, Path[]>> = {
  spawn: [shape(GOLD, polygon({ x: 0, y: 0.5 }, 10, [9.5, 4.4]))],
  stronghold: [
    shape(0x6741d9, closed(-8, -8, 8, -8, 8, 1, 5, 6, 0, 9, -5, 6, -8, 1)),
    spot(0xffffff, closed(-5.5, -1, -3, -3.6, 0, -4.4, 3, -3.6, 5.5, -1, 3, 1.6, 0, 2.4, -3, 1.6)),
    spot(INK, polygon({ x: 0, y: -1 }, 12, [1.7])),
  ],
  mansion: [
    shape(WOOD, box(-8, -2, 8, 8)),
    shape(0x4a2c1a, closed(-9, -2, -7, -6, -3, -6, 0, -9, 3, -6, 7, -6, 9, -2)),
    spot(GOLD, box(-5, 1, -4, 4), box(4, 1, 5, 4)),
    spot(INK, box(-1, 3, 1, 8)),
  ],
  jungle_temple: [
    shape(0x51b848, box(-9, 3, 9, 8), box(-6, -2, 6, 3), box(-3, -8, 3, -2)),
    spot(INK, box(-1, 1, 1, 8)),
  ],
  outpost: [shape(0xe8323c, closed(-4, -8, 9, -8, 5, -3, 9, 2, -4, 2)), shape(WOOD, box(-7, -9, -4, 9))],
  monument: [
    shape(0x0b5563, box(-7, -3, 7, 5)),
    spot(0x9bf6e8, box(-6, -2, -5, 4), box(-0.5, -2, 0.5, 4), box(5, -2, 6, 4)),
    shape(0x22c9b7, closed(-9, -3, 0, -9, 9, -3), box(-9, 5, 9, 8)),
  ],
  village: [shape(CREAM, box(-6, 0, 6, 8)), shape(0xe8552d, closed(-9, 0, 0, -8, 9, 0)), spot(INK, box(-1, 4, 1, 8))],
  desert_pyramid: [shape(0xffe08a, closed(-9, 7, 0, -8, 3, 7)), shape(0xd9962b, closed(0, -8, 9, 7, 3, 7))],
  swamp_hut: [
    shape(0xb04fd6, closed(-5, 4, -2, -5, 1, -9, 6, -7, 2, -5, 5, 4), closed(-9, 7, -7, 4, 7, 4, 9, 7)),
    shape(GOLD, closed(-5, 4, -4, 1, 4, 1, 5, 4)),
  ],
  igloo: [shape(0xcdebff, dome(6, 9, 12)), spot(0x74b3e0, [-7, 1, 7, 1], [-5, -3, 5, -3]), spot(INK, dome(6, 2.4, 6))],
  ruined_portal: [
    shape(0xf06be0, box(-5, -6, 5, 6)),
    shape(0x35264d, closed(-8, -9, 1, -9, 1, -6, -5, -6, -5, 6, 5, 6, 5, 0, 8, 0, 8, 9, -8, 9)),
  ],
  shipwreck: [
    shape(CREAM, closed(-1, 2, 2, -9, 8, -1)),
    shape(CREAM, closed(-2, 1, 0, -6, -6, -1)),
    shape(WOOD, closed(-9, 0, 9, 4, 5, 8, -5, 7)),
  ],
  ocean_ruin: [
    shape(0x8fb4d9, closed(-7, 5, -7, -8, 3, -8, 1, -4, -2, -4, -2, 5), closed(2, 5, 2, 1, 7, -2, 7, 5)),
    shape(0x4c7fb5, box(-9, 5, 9, 8)),
  ],
  buried_treasure: [
    shape(0xf59f00, box(-8, -1, 8, 7)),
    shape(0xc2571a, closed(-8, -1, -8, -4, -5, -7, 5, -7, 8, -4, 8, -1)),
    shape(CREAM, box(-2, -3, 2, 3)),
  ],
  mineshaft: [
    shape(WOOD, closed(-8.5, 6, 3, -5.5, 5.5, -3, -6, 8.5)),
    shape(STONE, closed(-6, -7.5, 0, -8.5, 5.5, -5.5, 8.5, 0, 7.5, 6, 5, 0.5, 2.5, -2.5, -0.5, -5)),
  ],
  slime_chunk: [shape(SLIME, box(-6, -6, 6, 6)), spot(0x3fae2a, polygon(ORIGIN, 12, [2]))],
};

/** Around the origin. */
export function iconPaths(kind: SightKind): Path[] {
  const lines = ART[kind].flatMap((part) => part.lines);
  return [...HALOS.map((stroke) => ({ lines, stroke })), ...ART[kind]];
}
