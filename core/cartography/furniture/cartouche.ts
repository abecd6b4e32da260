import { type Box, grow, type Point } from '../../geometry/plane.ts';
import type { MeasureText, Path, Scene } from '../scene/marks.ts';
import { placeLine, polygon } from '../scene/shapes.ts';
import type { Inks, Style } from '../style.ts';
import { boxAt, note, type Piece } from './piece.ts';

const HEIGHT = 84;
const SIDE_ROOM = 30;
const LEAST_TEXT_WIDTH = 130;
const WIDEST_TEXT = 330;
const LEAST_ONE_LINE_SIZE = 18;
const LINE_SPACING = 1.15;
const NOTCH = 9;
/** How far down it a title of one line, the rule and the subtitle lie. */
const ROWS = { title: 29, rule: 51, subtitle: 65 };
const SUBTITLE_SIZE = 13.5;

/** A box whose corners are bitten out by quarter circles. */
function notchedLine({ left, top, right, bottom }: Box, notch: number): number[] {
  const corners = [
    [right, top],
    [right, bottom],
    [left, bottom],
    [left, top],
  ];
  const line = corners.flatMap(([x, y], corner) =>
    [0, 1, 2, 3, 4, 5].flatMap((step) => {
      const angle = (Math.PI / 2) * (2 + corner - step / 5);
      return [x + notch * Math.cos(angle), y + notch * Math.sin(angle)];
    }),
  );
  return [...line, line[0], line[1]];
}

/** The panel that a title or a legend is set on. */
export function tabletPaths(box: Box, inks: Inks): Path[] {
  return [
    { lines: [notchedLine(box, NOTCH)], fill: inks.paper, stroke: { color: inks.ink, width: 1.4 } },
    { lines: [notchedLine(grow(box, -3.5), NOTCH - 1.4)], stroke: { color: inks.ink, width: 0.5 } },
  ];
}

/** A title that would be too small on one line is broken at the space that leaves its lines most even. */
function breakTitle(title: string, widthOf: (line: string) => number): string[] {
  const whole = [title];
  if (WIDEST_TEXT / widthOf(title) >= LEAST_ONE_LINE_SIZE) return whole;
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  return Array.from(title.matchAll(/ /g), ({ index }) => [title.slice(0, index), title.slice(index + 1)]).reduce(
    (best, lines) => (widest(lines) < widest(best) ? lines : best),
    whole,
  );
}

export function cartouche({ inks, text }: Style, title: string, subtitle: string, measure: MeasureText): Piece {
  const widthOf = (line: string): number => measure(line, text.title);
  const lines = breakTitle(title, widthOf);
  const titleWidth = Math.max(...lines.map(widthOf));
  const size = Math.min(text.title.largest, WIDEST_TEXT / titleWidth);
  const width = Math.max(LEAST_TEXT_WIDTH, size * titleWidth) + 2 * SIDE_ROOM;
  const titleStyle = { ...text.title, smallest: size, halo: undefined };
  const subtitleStyle = { ...text.note, face: 'italic', smallest: SUBTITLE_SIZE, halo: undefined } as const;
  const leading = LINE_SPACING * size;
  const drop = (lines.length - 1) * leading;
  return {
    width,
    height: HEIGHT + drop,
    draw(corner: Point): Scene {
      const middleOf = (row: number): Point => ({ x: corner.x + width / 2, y: corner.y + drop + row });
      const flourish = [7, -0.7, 0.3 * width, 0, 7, 0.7];
      return {
        paths: [
          ...tabletPaths(boxAt(corner, this), inks),
          { lines: [0, Math.PI].map((angle) => placeLine(flourish, middleOf(ROWS.rule), 1, angle)), fill: inks.ink },
          { lines: [polygon(middleOf(ROWS.rule), 4, [3.2])], fill: inks.accent },
        ],
        labels: [
          ...lines.map((line, index) =>
            note(line, titleStyle, middleOf(ROWS.title - drop + index * leading), measure, 0.5),
          ),
          note(subtitle, subtitleStyle, middleOf(ROWS.subtitle), measure, 0.5),
        ],
      };
    },
  };
}
