import type { Box, Point } from '../../geometry/plane.ts';
import { formatNumber } from '../../wording.ts';
import type { Style } from '../style.ts';
import type { Scene } from './marks.ts';

/** The room that a scale bar may take, in points. */
export const SCALE_BAR_SIZE = { width: 230, height: 38 };

const LONGEST_BAR = 170;
const BAR_HEIGHT = 4.5;
const PARTS = 4;

/** The longest round distance that fits: 1, 2 or 4 times a power of ten, each of which halves neatly. */
function roundDistanceKm(pointsPerKm: number): number {
  const mostKm = LONGEST_BAR / pointsPerKm;
  const power = 10 ** Math.floor(Math.log10(mostKm));
  return power * ([4, 2].find((factor) => factor * power <= mostKm) ?? 1);
}

export function scaleBarBox({ x, y }: Point): Box {
  return { left: x, top: y, right: x + SCALE_BAR_SIZE.width, bottom: y + SCALE_BAR_SIZE.height };
}

/** A chequered bar with its figures, in the room whose top left is `corner`. */
export function scaleBarScene(style: Style, pointsPerKm: number, corner: Point): Scene {
  const distanceKm = roundDistanceKm(pointsPerKm);
  const part = (distanceKm * pointsPerKm) / PARTS;
  const left = corner.x + 14;
  const top = corner.y + 23;
  const block = (from: number, to: number): number[] => {
    const [west, east, bottom] = [left + from * part, left + to * part, top + BAR_HEIGHT];
    return [west, top, east, top, east, bottom, west, bottom, west, top];
  };
  const { fill, outline } = style.town;
  const labels = [0, PARTS / 2, PARTS].map((parts) => {
    const figure = formatNumber((distanceKm * parts) / PARTS, distanceKm < 2 ? 2 : 0);
    const text = parts === PARTS ? `${figure} km` : figure;
    const run = { text, x: left + parts * part + (parts === PARTS ? 9 : 0), y: top - 9, angle: 0 };
    return { text, style: style.text.town, size: 12, runs: [run], boxes: [] };
  });
  return {
    paths: [
      { lines: [block(0, PARTS)], fill, stroke: { color: outline, width: 0.9 } },
      { lines: [block(0, 1), block(2, 3)], fill: outline },
    ],
    labels,
  };
}
