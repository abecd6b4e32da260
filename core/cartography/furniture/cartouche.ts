import { type Box, grow, type Point } from '../../geometry/plane.ts';
import type { MeasureText, Path, Scene } from '../scene/marks.ts';
import { placeLine, polygon } from '../scene/shapes.ts';
import type { Inks, Style } from '../style.ts';
import { boxAt, note, type Piece } from './piece.ts';

const HEIGHT = 84;
const SIDE_ROOM = 30;
const LEAST_TEXT_WIDTH = 130;
const WIDEST_TEXT = 330;
const NOTCH = 9;
/** How far down it the title, the rule and the subtitle lie. */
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

export function cartouche({ inks, text }: Style, title: string, subtitle: string, measure: MeasureText): Piece {
  const titleWidth = measure(title, text.title);
  const size = Math.min(text.title.largest, WIDEST_TEXT / titleWidth);
  const width = Math.max(LEAST_TEXT_WIDTH, size * titleWidth) + 2 * SIDE_ROOM;
  const titleStyle = { ...text.title, smallest: size, halo: undefined };
  const subtitleStyle = { ...text.note, face: 'italic', smallest: SUBTITLE_SIZE, halo: undefined } as const;
  return {
    width,
    height: HEIGHT,
    draw(corner: Point): Scene {
      const middleOf = (row: number): Point => ({ x: corner.x + width / 2, y: corner.y + row });
      const flourish = [7, -0.7, 0.3 * width, 0, 7, 0.7];
      return {
        paths: [
          ...tabletPaths(boxAt(corner, this), inks),
          { lines: [0, Math.PI].map((angle) => placeLine(flourish, middleOf(ROWS.rule), 1, angle)), fill: inks.ink },
          { lines: [polygon(middleOf(ROWS.rule), 4, [3.2])], fill: inks.accent },
        ],
        labels: [
          note(title, titleStyle, middleOf(ROWS.title), measure, 0.5),
          note(subtitle, subtitleStyle, middleOf(ROWS.subtitle), measure, 0.5),
        ],
      };
    },
  };
}
