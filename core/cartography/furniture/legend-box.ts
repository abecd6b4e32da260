import type { Point } from '../../geometry/plane.ts';
import { capitalize, formatNumber } from '../../wording.ts';
import { mixColors, type Ramp } from '../color.ts';
import { type Legend, SWATCH_WIDTH, type Swatch } from '../legend.ts';
import { joinScenes, type MeasureText, type Scene } from '../scene/marks.ts';
import { boxLine, placePaths } from '../scene/shapes.ts';
import type { Style, TextStyle } from '../style.ts';
import { tabletPaths } from './cartouche.ts';
import { boxAt, note, type Piece } from './piece.ts';

const PADDING = 14;
const HEADING_HEIGHT = 20;
const RAMP_STOP_WIDTH = 36;
const RAMP_SHADES_PER_STOP = 12;
/** A longer list goes on in another column. */
const MOST_ROWS = 10;
const COLUMN_GAP = 8;

/** Pieces one under another, or side by side. */
function stack(pieces: Piece[], axis: 'x' | 'y', gap: number = 0): Piece {
  const [along, across] = axis === 'x' ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const starts = pieces.map((_, index) => pieces.slice(0, index).reduce((sum, piece) => sum + piece[along] + gap, 0));
  const size = {
    width: 0,
    height: 0,
    [along]: starts[pieces.length - 1] + pieces[pieces.length - 1][along],
    [across]: Math.max(...pieces.map((piece) => piece[across])),
  };
  return {
    ...size,
    draw: (corner) =>
      joinScenes(pieces.map((piece, index) => piece.draw({ ...corner, [axis]: corner[axis] + starts[index] }))),
  };
}

function swatchRow({ title, paths, height }: Swatch, style: TextStyle, measure: MeasureText): Piece {
  const text = capitalize(title);
  return {
    width: SWATCH_WIDTH + 3 + measure(text, style) * style.smallest,
    height,
    draw: ({ x, y }) => ({
      paths: placePaths(paths, { x: x + SWATCH_WIDTH / 2, y: y + height / 2 }),
      labels: [note(text, style, { x: x + SWATCH_WIDTH + 3, y: y + height / 2 }, measure)],
    }),
  };
}

/** The stops are spaced evenly, whatever their values, so that every one can be labelled. */
function rampKey(ramp: Ramp, style: TextStyle, measure: MeasureText): Piece {
  const shadeWidth = RAMP_STOP_WIDTH / RAMP_SHADES_PER_STOP;
  return {
    width: ramp.length * RAMP_STOP_WIDTH,
    height: 28,
    draw({ x, y }: Point): Scene {
      const [left, right] = [x + RAMP_STOP_WIDTH / 2, x + this.width - RAMP_STOP_WIDTH / 2];
      // Each shade runs on under the next, so that no hairline shows between them.
      const paths = Array.from({ length: (ramp.length - 1) * RAMP_SHADES_PER_STOP }, (_, shade) => {
        const stop = Math.floor(shade / RAMP_SHADES_PER_STOP);
        const fill = mixColors(ramp[stop][1], ramp[stop + 1][1], (shade + 0.5) / RAMP_SHADES_PER_STOP - stop);
        return { lines: [boxLine({ left: left + shade * shadeWidth, top: y + 1, right, bottom: y + 11 })], fill };
      });
      const figures = { ...style, smallest: 10.5 };
      return {
        paths,
        labels: ramp.map(([value], stop) =>
          note(formatNumber(value), figures, { x: left + stop * RAMP_STOP_WIDTH, y: y + 20 }, measure, 0.5),
        ),
      };
    },
  };
}

function section(legend: Legend, style: TextStyle, measure: MeasureText, roomWidth?: number): Piece {
  const bold = { ...style, face: 'bold' } as const;
  const heading: Piece = {
    width: measure(legend.title, bold) * bold.smallest,
    height: HEADING_HEIGHT,
    draw: ({ x, y }) => ({ paths: [], labels: [note(legend.title, bold, { x, y: y + 8 }, measure)] }),
  };
  if (legend.kind === 'ramp') return stack([heading, rampKey(legend.ramp, style, measure)], 'y');
  const rows = legend.swatches.map((swatch) => swatchRow(swatch, style, measure));
  const widest = Math.max(...rows.map(({ width }) => width));
  const mostColumns =
    roomWidth === undefined
      ? Math.ceil(rows.length / MOST_ROWS)
      : Math.max(1, Math.floor((roomWidth + COLUMN_GAP) / (widest + COLUMN_GAP)));
  const each = Math.ceil(rows.length / mostColumns);
  const columns = Array.from({ length: Math.ceil(rows.length / each) }, (_, column) =>
    stack(rows.slice(column * each, (column + 1) * each), 'y'),
  );
  return stack([heading, stack(columns, 'x', COLUMN_GAP)], 'y');
}

/** Given a width, its lists take as many columns as fit in that. */
export function legendBox(
  { inks, text }: Style,
  legends: readonly Legend[],
  measure: MeasureText,
  width?: number,
): Piece {
  const contents = stack(
    legends.map((legend) => section(legend, { ...text.note, halo: undefined }, measure, width && width - 2 * PADDING)),
    'y',
    8,
  );
  return {
    width: contents.width + 2 * PADDING,
    height: contents.height + 2 * PADDING,
    isToScale: legends.some((legend) => legend.kind === 'swatches' && legend.isToScale),
    draw(corner: Point): Scene {
      return joinScenes([
        { paths: tabletPaths(boxAt(corner, this), inks), labels: [] },
        contents.draw({ x: corner.x + PADDING, y: corner.y + PADDING }),
      ]);
    },
  };
}
