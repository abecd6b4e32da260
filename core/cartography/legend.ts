import type { Color, Ramp } from './color.ts';
import type { Appearance } from './look.ts';
import type { Path } from './scene/marks.ts';
import { ORIGIN, polygon } from './scene/shapes.ts';
import { type GlyphName, stampPaths } from './scene/symbols.ts';
import type { Stroke } from './style.ts';

/** A sample and what it means. The sample is drawn around the origin, within `SWATCH_WIDTH` by its height. */
export interface Swatch {
  title: string;
  paths: Path[];
  height: number;
}

/** A key is `isToScale` if the sizes of its samples are what it tells. */
export type Legend =
  | { kind: 'ramp'; title: string; ramp: Ramp }
  | { kind: 'swatches'; title: string; swatches: Swatch[]; isToScale?: boolean };

export const SWATCH_WIDTH = 30;

const ROW_HEIGHT = 16;

export function patchSwatch({ title, color }: { title: string; color: Color }): Swatch {
  const lines = [[-9, -5.5, 9, -5.5, 9, 5.5, -9, 5.5, -9, -5.5]];
  return { title, height: ROW_HEIGHT, paths: [{ lines, fill: color, stroke: { color: 0, width: 0.6, opacity: 0.3 } }] };
}

export function lineSwatch(title: string, strokes: readonly Stroke[]): Swatch {
  return { title, height: ROW_HEIGHT, paths: strokes.map((stroke) => ({ lines: [[-11, 0, 11, 0]], stroke })) };
}

export function discSwatch(title: string, color: Color, radius: number): Swatch {
  return {
    title,
    height: Math.max(ROW_HEIGHT, 2 * radius + 2),
    paths: [{ lines: [polygon(ORIGIN, 32, [radius])], fill: color }],
  };
}

const TOWN_KEY: Partial<Record<GlyphName, string>> = {
  capital: 'Capital',
  farm: 'Town',
  port: 'Port',
  mine: 'Mining town',
  market: 'Market town',
};
const LANDMARK_KEY: Partial<Record<GlyphName, string>> = {
  ruin: 'Ruin',
  fort: 'Fort',
  'empty-fort': 'Abandoned fort',
  lighthouse: 'Lighthouse',
  cave: 'Cave',
  pass: 'Pass',
  bridge: 'Bridge',
};
const SEED_KEY: Partial<Record<GlyphName, string>> = { temple: 'Temple', monument: 'Monument' };

/** The key to the symbols and lines that a map has on. `isOfSeed` is for an atlas of a Minecraft map. */
export function symbolLegends({ style, layers, isForPlayers }: Appearance, isOfSeed: boolean = false): Legend[] {
  const { trail, road, highway, lane } = style.ways;
  const symbols = (key: Partial<Record<GlyphName, string>>): Swatch[] =>
    (Object.entries(key) as [GlyphName, string][])
      .filter(([glyph]) => !(isForPlayers && glyph === 'cave'))
      .map(([glyph, title]) => ({
        title,
        height: ROW_HEIGHT,
        paths: stampPaths([{ ...ORIGIN, glyph, radius: glyph === 'capital' ? 5.4 : 3.8, angle: 0 }], style.inks),
      }));
  const swatches = [
    ...(layers.has('towns') ? symbols(TOWN_KEY) : []),
    ...(layers.has('landmarks') ? symbols({ ...LANDMARK_KEY, ...(isOfSeed && SEED_KEY) }) : []),
    ...(layers.has('roads')
      ? [lineSwatch('Highway', highway), lineSwatch('Road', road), lineSwatch('Trail', trail)]
      : []),
    ...(layers.has('lanes') ? [lineSwatch('Sea lane', lane)] : []),
    ...(layers.has('borders') ? [lineSwatch('Border', style.border)] : []),
  ];
  return swatches.length > 1 ? [{ kind: 'swatches', title: 'Symbols', swatches }] : [];
}
