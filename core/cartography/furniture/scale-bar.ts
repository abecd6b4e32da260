import type { Point } from '../../geometry/plane.ts';
import { formatNumber, KM_PER_MILE } from '../../wording.ts';
import type { MeasureText, Scene } from '../scene/marks.ts';
import { boxLine } from '../scene/shapes.ts';
import type { Style } from '../style.ts';
import { note, type Piece } from './piece.ts';

/** How many of the map's units each unit of the bar is. */
const UNIT_SIZES = { km: 1, miles: KM_PER_MILE, blocks: 1 };

const LONGEST_BAR = 168;
const BAR_HEIGHT = 4.5;
const PARTS = 4;
const PADDING = 14;

/** The longest round distance that fits: 1, 2 or 4 times a power of ten, each of which halves neatly. */
function roundDistance(pointsEach: number): number {
  const most = LONGEST_BAR / pointsEach;
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([4, 2].find((factor) => factor * power <= most) ?? 1);
}

function formatFigure(value: number): string {
  return value < 1 ? String(Number(value.toPrecision(2))) : formatNumber(value);
}

/** A chequered bar with its figures. */
export function scaleBar(
  { inks, text }: Style,
  pointsPerUnit: number,
  unit: keyof typeof UNIT_SIZES,
  measure: MeasureText,
): Piece {
  const distance = roundDistance(pointsPerUnit * UNIT_SIZES[unit]);
  const part = (distance * pointsPerUnit * UNIT_SIZES[unit]) / PARTS;
  const figures = [0, PARTS / 2, PARTS].map((parts) => formatFigure((distance * parts) / PARTS));
  const unitStart = PARTS * part + (measure(figures[2], text.note) * text.note.smallest) / 2 + 4.5;
  return {
    width: Math.ceil(PADDING + unitStart + measure(unit, text.note) * text.note.smallest + PADDING / 2),
    height: 38,
    isToScale: true,
    draw({ x, y }: Point): Scene {
      const [left, top] = [x + PADDING, y + 23];
      const block = (from: number, to: number): number[] =>
        boxLine({ left: left + from * part, top, right: left + to * part, bottom: top + BAR_HEIGHT });
      return {
        paths: [
          { lines: [block(0, PARTS)], fill: inks.paper, stroke: { color: inks.ink, width: 0.9 } },
          { lines: [block(0, 1), block(2, 3)], fill: inks.ink },
        ],
        labels: [
          ...figures.map((figure, index) =>
            note(figure, text.note, { x: left + 2 * index * part, y: top - 9 }, measure, 0.5),
          ),
          note(unit, text.note, { x: left + unitStart, y: top - 9 }, measure),
        ],
      };
    },
  };
}
