import type { BiomeId } from '../regions/biome-table.ts';
import type { CaptionKind } from './chart/captions.ts';
import type { Color, Ramp } from './color.ts';
import type { Font } from './fonts.ts';
import { LAYER_NAMES, type MapLayer } from './layers.ts';

// A style is plain data. Widths and sizes are in points.

export interface Stroke {
  color: Color;
  width: number;
  opacity?: number;
  dash?: readonly number[];
}

export interface TextStyle extends Font {
  /** The sizes that it may be set in. Rank or the room available chooses between them. */
  smallest: number;
  largest: number;
  color: Color;
  opacity?: number;
  /** An outline that lifts the text off the ground. */
  halo?: Stroke;
  isCapitals?: boolean;
  /** Extra space between letters, as a share of the size. */
  tracking?: number;
}

export interface Palette {
  /** What `plain` ground is painted in. */
  land: Color;
  water: Color;
  biomes: Readonly<Record<BiomeId, Color>>;
  /** By metres above sea level. */
  sea: Ramp;
  /** The pale band along a shore. */
  shallows: Color;
  /** What high ground fades toward. */
  highland: Color;
  snow: Color;
}

/** Symbols, the scale bar and the other furniture are drawn in these. */
export interface Inks {
  paper: Color;
  ink: Color;
  accent: Color;
}

export type TextKind = CaptionKind | 'capital' | 'town' | 'landmark' | 'note' | 'title';

export interface Style {
  title: string;
  /** `natural` is coloured by biome and depth; `plain` has one colour of land and one of water; `cells` shows each Voronoi polygon. */
  ground: 'natural' | 'plain' | 'cells';
  /** How strongly relief is shaded, from 0 to 1. */
  shading: number;
  /** How many towns are named, against the usual number. Below 1, lesser ways also wait for a closer view. */
  crowding: number;
  layers: Readonly<Record<MapLayer, boolean>>;
  palette: Palette;
  inks: Inks;
  coast: Stroke;
  ripples: Stroke;
  /** Level lines over the open water beyond the ripples, as in an engraving. */
  ruling?: Stroke;
  river: Stroke;
  /** The strokes of a border or a way are drawn one over the other. */
  border: readonly Stroke[];
  ways: Readonly<Record<'trail' | 'road' | 'highway' | 'lane', readonly Stroke[]>>;
  /** The states' colours, and the deeper band inside each border. */
  tints: { colors: readonly Color[]; opacity: number; bandWidth: number; bandOpacity: number };
  /** Drawn mountains and trees: how large, the wash on a mountain's shaded side, whose colour also outlines plants, and the fill of a tree. */
  sketch: { size: number; shade: Color; shadeOpacity: number; foliage: Color };
  graticule: Stroke;
  grid: Stroke;
  text: Readonly<Record<TextKind, TextStyle>>;
}

/** Every layer, with those that are named on. */
export function switchOn(...names: MapLayer[]): Style['layers'] {
  return Object.fromEntries(LAYER_NAMES.map((name) => [name, names.includes(name)])) as Style['layers'];
}

/** A style's lettering with some of its settings changed, for all kinds or for each in its own way. */
export function reletter(
  text: Style['text'],
  change: (kind: TextKind, style: TextStyle) => Partial<TextStyle>,
): Style['text'] {
  const entries = Object.entries(text) as [TextKind, TextStyle][];
  return Object.fromEntries(
    entries.map(([kind, style]) => [kind, { ...style, ...change(kind, style) }]),
  ) as Style['text'];
}

export const WATER_TEXTS: readonly TextKind[] = ['ocean', 'sea', 'lake', 'river'];
