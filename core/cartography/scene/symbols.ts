import type { Point } from '../../geometry/plane.ts';
import type { LandmarkMark, TownMark } from '../chart/places.ts';
import type { Inks } from '../style.ts';
import type { Path } from './marks.ts';
import { ORIGIN, placeLine, polygon } from './shapes.ts';

/** The symbol of a town or of a landmark. */
export interface MapSymbol extends Point {
  mark: TownMark | LandmarkMark;
  radius: number;
}

/** Lines in units of the symbol's radius, with y downward. */
interface Glyph {
  /** Filled with the paper's colour and outlined. */
  body?: number[][];
  /** Filled with ink. */
  solid?: number[][];
  strokes?: number[][];
  /** Filled with the capitals' colour. */
  accent?: number[][];
}

const RING = polygon(ORIGIN, 20, [1]);
const TOWER = [
  -0.9, 0.9, -0.9, -1, -0.5, -1, -0.5, -0.55, -0.2, -0.55, -0.2, -1, 0.2, -1, 0.2, -0.55, 0.5, -0.55, 0.5, -1, 0.9, -1,
  0.9, 0.9, -0.9, 0.9,
];

/** Both sides of a road that runs along x. */
function flanks(line: number[]): number[][] {
  return [line, line.map((value, index) => (index % 2 === 0 ? value : -value))];
}

const GLYPHS = {
  capital: { body: [RING], accent: [polygon(ORIGIN, 10, [0.86, 0.36])] },
  farm: { body: [RING] },
  port: { body: [RING], solid: [polygon(ORIGIN, 12, [0.42])] },
  mine: { body: [polygon(ORIGIN, 4, [1.2])] },
  market: { body: [[-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88, -0.88, -0.88]] },
  ruin: {
    solid: [
      { x: 0, y: -0.62 },
      { x: -0.66, y: 0.52 },
      { x: 0.66, y: 0.52 },
    ].map((dot) => polygon(dot, 10, [0.36])),
  },
  fort: { solid: [TOWER] },
  'empty-fort': { body: [TOWER] },
  lighthouse: {
    solid: [[-0.42, 1, -0.2, -0.5, 0, -0.95, 0.2, -0.5, 0.42, 1, -0.42, 1]],
    strokes: [
      [-1, -0.85, -0.5, -0.65],
      [1, -0.85, 0.5, -0.65],
      [-1, -0.15, -0.55, -0.3],
      [1, -0.15, 0.55, -0.3],
    ],
  },
  cave: {
    body: [[-1.1, 0.75, -0.85, -0.2, -0.35, -0.8, 0.35, -0.8, 0.85, -0.2, 1.1, 0.75, -1.1, 0.75]],
    solid: [[-0.5, 0.75, -0.42, 0.05, 0, -0.3, 0.42, 0.05, 0.5, 0.75, -0.5, 0.75]],
  },
  temple: {
    body: [[-1.25, 0.9, 0, -1.15, 1.25, 0.9, -1.25, 0.9]],
    solid: [[0, -1.15, 1.25, 0.9, 0.3, 0.9, 0, -1.15]],
  },
  monument: {
    body: [[-0.85, -0.3, 0.85, -0.3, 0.85, 0.9, -0.85, 0.9, -0.85, -0.3]],
    solid: [[-1.3, -0.25, 0, -1.2, 1.3, -0.25, -1.3, -0.25]],
    strokes: [
      [0, -0.3, 0, 0.9],
      [-1.2, 0.9, 1.2, 0.9],
    ],
  },
  pass: { solid: flanks([-0.85, 1.25, 0, 0.35, 0.85, 1.25, -0.85, 1.25]) },
  bridge: { strokes: flanks([-1.1, 1.05, -0.7, 0.6, 0.7, 0.6, 1.1, 1.05]) },
  pin: {
    accent: [
      [0, 1, -0.62, -0.1, -0.7, -0.5, -0.55, -0.9, -0.22, -1.14, 0.22, -1.14, 0.55, -0.9, 0.7, -0.5, 0.62, -0.1, 0, 1],
    ],
    body: [
      [
        0, 1.15, -0.72, -0.08, -0.8, -0.52, -0.63, -0.97, -0.25, -1.24, 0.25, -1.24, 0.63, -0.97, 0.8, -0.52, 0.72,
        -0.08, 0, 1.15,
      ],
    ],
  },
} satisfies Record<string, Glyph>;

export type GlyphName = keyof typeof GLYPHS;

export function isTownMark(mark: MapSymbol['mark']): mark is TownMark {
  return 'population' in mark;
}

export function symbolRadius(mark: MapSymbol['mark']): number {
  if (!isTownMark(mark)) return mark.kind === 'bridge' ? 3.6 : 4.2;
  if (mark.kind === 'ruin') return 3.4;
  return mark.isCapital ? 5.4 : Math.min(4.6, 1.7 + 0.3 * mark.size);
}

function glyphOf({ mark }: MapSymbol): GlyphName {
  if (isTownMark(mark)) return mark.isCapital ? 'capital' : mark.kind;
  return mark.isKept ? mark.kind : 'empty-fort';
}

/** A glyph at a place, turned clockwise by an angle. */
export interface Stamp extends Point {
  glyph: GlyphName;
  radius: number;
  angle: number;
}

export function stampPaths(stamps: readonly Stamp[], { paper: fill, ink: outline, accent }: Inks): Path[] {
  const linesOf = (part: keyof Glyph): number[][] =>
    stamps.flatMap((stamp) =>
      ((GLYPHS[stamp.glyph] as Glyph)[part] ?? []).map((line) => placeLine(line, stamp, stamp.radius, stamp.angle)),
    );
  return [
    { lines: linesOf('body'), fill, stroke: { color: outline, width: 1 } },
    { lines: linesOf('solid'), fill: outline },
    { lines: linesOf('strokes'), stroke: { color: outline, width: 1 } },
    { lines: linesOf('accent'), fill: accent },
  ];
}

export function symbolPaths(symbols: readonly MapSymbol[], inks: Inks): Path[] {
  const stamps = symbols.map((symbol) => {
    const { mark, x, y, radius } = symbol;
    return {
      glyph: glyphOf(symbol),
      x,
      y,
      radius,
      angle: mark.kind === 'bridge' || mark.kind === 'pass' ? mark.angle : 0,
    };
  });
  return stampPaths(stamps, inks);
}
