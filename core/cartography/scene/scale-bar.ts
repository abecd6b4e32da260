import type { Box, Point } from '../../geometry/plane.ts';
import { formatNumber } from '../../wording.ts';
import type { Style } from '../style.ts';
import type { Scene } from './marks.ts';

/** The room that a scale bar may take, in points. */
export const SCALE_BAR_SIZE = { width: 246, height: 38 };

const LONGEST_BAR = 168;
const BAR_HEIGHT = 4.5;
const PARTS = 4;

/** The longest round distance that fits: 1, 2 or 4 times a power of ten, each of which halves neatly. */
function roundDistance(pointsPerUnit: number): number {
  const most = LONGEST_BAR / pointsPerUnit;
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([4, 2].find((factor) => factor * power <= most) ?? 1);
}

/** The room that the bar takes at a scale, which is at most that of `SCALE_BAR_SIZE`. */
export function scaleBarWidth(pointsPerUnit: number): number {
  return Math.ceil(SCALE_BAR_SIZE.width - LONGEST_BAR + roundDistance(pointsPerUnit) * pointsPerUnit);
}

export function scaleBarBox({ x, y }: Point): Box {
  return { left: x, top: y, right: x + SCALE_BAR_SIZE.width, bottom: y + SCALE_BAR_SIZE.height };
}

/** A chequered bar with its figures, in the room whose top left is `corner`. */
export function scaleBarScene(style: Style, pointsPerUnit: number, corner: Point, unit: string = 'km'): Scene {
  const distance = roundDistance(pointsPerUnit);
  const part = (distance * pointsPerUnit) / PARTS;
  const left = corner.x + 14;
  const top = corner.y + 23;
  const block = (from: number, to: number): number[] => {
    const [west, east, bottom] = [left + from * part, left + to * part, top + BAR_HEIGHT];
    return [west, top, east, top, east, bottom, west, bottom, west, top];
  };
  const { fill, outline } = style.town;
  const labels = [0, PARTS / 2, PARTS].map((parts) => {
    const figure = formatNumber((distance * parts) / PARTS, Number.isInteger((distance * parts) / PARTS) ? 0 : 2);
    const text = parts === PARTS ? `${figure} ${unit}` : figure;
    const run = { text, x: left + parts * part + (parts === PARTS ? 2 + 2.6 * unit.length : 0), y: top - 9, angle: 0 };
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
