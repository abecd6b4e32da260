import type { Point } from '../../geometry/plane.ts';
import type { MeasureText, Path, Scene } from '../scene/marks.ts';
import { ORIGIN, placePaths, polygon } from '../scene/shapes.ts';
import type { Inks, Style } from '../style.ts';
import { note, type Piece } from './piece.ts';

const RADIUS = 42;
const LETTER_ROOM = 20;
const MARGIN = 8;
/** A ray is widest this far out, and the dial's rings lie this far out, against the radius. */
const WAIST = 0.2;
const RINGS = [0.6, 0.68, 0.72];
const TICKS = 64;
/** From the shortest rays to the longest. The first's bearing and the spread of each side are in turns. */
const RAYS = [
  { count: 8, bearing: 1 / 16, spread: 1 / 12, length: 0.52, shade: 'accent' },
  { count: 4, bearing: 1 / 8, spread: 1 / 12, length: 0.74, shade: 'accent' },
  { count: 4, bearing: 0, spread: 1 / 8, length: 1, shade: 'ink' },
] as const;

function pointAt(turns: number, share: number): number[] {
  return [share * RADIUS * Math.sin(2 * Math.PI * turns), -share * RADIUS * Math.cos(2 * Math.PI * turns)];
}

/** Around the origin. Each ray has a pale side and a shaded one. */
function rosePaths(inks: Inks): Path[] {
  const stroke = { color: inks.ink, width: 0.7 };
  const rays = RAYS.flatMap(({ count, bearing, spread, length, shade }) =>
    [-1, 1].map((side) => ({
      lines: Array.from({ length: count }, (_, ray) => {
        const turns = bearing + ray / count;
        return [0, 0, ...pointAt(turns + side * spread, WAIST), ...pointAt(turns, length), 0, 0];
      }),
      fill: side < 0 ? inks.paper : inks[shade],
      stroke,
    })),
  );
  const ticks = Array.from({ length: TICKS }, (_, tick) => [
    ...pointAt(tick / TICKS, RINGS[0]),
    ...pointAt(tick / TICKS, RINGS[1]),
  ]);
  const rings = RINGS.map((share) => polygon(ORIGIN, TICKS, [share * RADIUS]));
  return [
    { lines: rings.slice(-1), fill: inks.paper },
    { lines: [...rings, ...ticks], stroke: { ...stroke, width: 0.55 } },
    ...rays,
    { lines: [polygon(ORIGIN, 16, [2.4])], fill: inks.paper, stroke },
  ];
}

export function compassRose({ inks, text }: Style, measure: MeasureText): Piece {
  const letter = { ...text.title, smallest: 16, halo: undefined };
  return {
    width: 2 * (RADIUS + MARGIN),
    height: LETTER_ROOM + 2 * RADIUS + MARGIN,
    draw({ x, y }: Point): Scene {
      const middle = { x: x + MARGIN + RADIUS, y: y + LETTER_ROOM + RADIUS };
      return {
        paths: placePaths(rosePaths(inks), middle),
        labels: [note('N', letter, { x: middle.x, y: y + LETTER_ROOM / 2 }, measure, 0.5)],
      };
    },
  };
}
