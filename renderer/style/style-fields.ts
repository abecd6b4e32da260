import { type Color, mixColors, type Ramp } from '../../core/cartography/color.ts';
import type { Font } from '../../core/cartography/fonts.ts';
import { reletter, type Stroke, type Style, type TextKind, WATER_TEXTS } from '../../core/cartography/style.ts';
import { LAND_BIOMES } from '../../core/editing/edits.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { BIOME_INDEX, BIOMES } from '../../core/regions/biome-table.ts';

/** One thing that the panel lets the user set. It may stand for several of a style's settings. */
export interface Field<Value> {
  title: string;
  read(style: Style): Value;
  write(style: Style, value: Value): Style;
}

export interface LineFields {
  title: string;
  color: Field<Color>;
  width: Field<number>;
}

export interface LetteringFields {
  title: string;
  color: Field<Color>;
  family: Field<Font['family']>;
  size: Field<number>;
}

export const WIDEST_LINE = 12;
export const TYPE_SIZES = { least: 4, most: 36 };

/** The setting that lies at the end of a path of keys. */
function fieldAt<Value>(title: string, ...path: (string | number)[]): Field<Value> {
  const replaced = (holder: unknown, [key, ...rest]: typeof path, value: Value): unknown => {
    if (key === undefined) return value;
    const copy = (Array.isArray(holder) ? [...holder] : { ...(holder as object) }) as Record<string, unknown>;
    return Object.assign(copy, { [key]: replaced(copy[key], rest, value) });
  };
  return {
    title,
    read: (style) => path.reduce<unknown>((holder, key) => (holder as Record<string, unknown>)[key], style) as Value,
    write: (style, value) => replaced(style, path, value) as Style,
  };
}

/** A line of several strokes has the colour of its last, and the width of its first with the rest in proportion. */
function lineFields(title: string, ...path: string[]): LineFields {
  const field = fieldAt<Stroke | Stroke[]>(title, ...path);
  const strokesOf = (style: Style): Stroke[] => [field.read(style)].flat();
  const change = (style: Style, each: (stroke: Stroke, isLast: boolean) => Partial<Stroke>): Style => {
    const strokes = strokesOf(style).map((stroke, index, all) => ({
      ...stroke,
      ...each(stroke, index === all.length - 1),
    }));
    return field.write(style, Array.isArray(field.read(style)) ? strokes : strokes[0]);
  };
  const widthOf = (style: Style): number => strokesOf(style)[0]?.width ?? 0;
  return {
    title,
    color: {
      title: `${title}, colour`,
      read: (style) => strokesOf(style).at(-1)?.color ?? 0,
      // A translucent stroke is the line's glow, and follows it.
      write: (style, color) => change(style, ({ opacity = 1 }, isLast) => (isLast || opacity < 0.5 ? { color } : {})),
    },
    width: {
      title: `${title}, width`,
      read: widthOf,
      write: (style, wanted) =>
        change(style, ({ width }) => ({
          width: Math.min(WIDEST_LINE, widthOf(style) > 0 ? (width * wanted) / widthOf(style) : wanted),
        })),
    },
  };
}

/** The first of the kinds speaks for them all. */
function letteringFields(title: string, kinds: readonly TextKind[]): LetteringFields {
  const change = (style: Style, each: Parameters<typeof reletter>[1]): Style => ({
    ...style,
    text: reletter(style.text, (kind, text) => (kinds.includes(kind) ? each(kind, text) : {})),
  });
  const resize = (style: Style, wanted: number): Style => {
    const scaled = (size: number): number =>
      clamp(
        Math.round((10 * size * wanted) / style.text[kinds[0]].smallest) / 10,
        TYPE_SIZES.least,
        2 * TYPE_SIZES.most,
      );
    return change(style, (_kind, { smallest, largest }) => ({ smallest: scaled(smallest), largest: scaled(largest) }));
  };
  return {
    title,
    color: {
      title: `${title}, colour`,
      read: ({ text }) => text[kinds[0]].color,
      write: (style, color) => change(style, () => ({ color })),
    },
    family: {
      title: `${title}, font`,
      read: ({ text }) => text[kinds[0]].family,
      write: (style, family) => change(style, () => ({ family })),
    },
    size: { title: `${title}, size`, read: ({ text }) => text[kinds[0]].smallest, write: resize },
  };
}

/** Halos that were the colour of the land or the paper stay so. */
function withHalos(field: Field<Color>): Field<Color> {
  const write = (style: Style, color: Color): Style => {
    const text = reletter(style.text, (_kind, { halo }) =>
      halo?.color === field.read(style) ? { halo: { ...halo, color } } : {},
    );
    return { ...field.write(style, color), text };
  };
  return { ...field, write };
}

/** The sea's ramp runs from the deeps to the shallows. Its middle has the water's colour, and its ends are mixed so far toward these. */
const SEA_SHADES = { deep: 0x0a1a33, shallow: 0xffffff, strength: 0.7, evenAt: 0.55 };

function seaOf(stops: Ramp, water: Color): Ramp {
  const { deep, shallow, strength, evenAt } = SEA_SHADES;
  return stops.map(([metres], index) => {
    const lightness = index / (stops.length - 1) - evenAt;
    const shade = mixColors(water, lightness < 0 ? deep : shallow, strength * Math.abs(lightness));
    return [metres, index === stops.length >> 1 ? water : shade];
  });
}

const WATER: Field<Color> = {
  title: 'Water',
  read: ({ ground, palette }) => (ground === 'plain' ? palette.water : palette.sea[palette.sea.length >> 1][1]),
  write(style, water): Style {
    const { palette } = style;
    const sea = seaOf(palette.sea, water);
    const shallows = palette.shallows === palette.water ? water : mixColors(water, SEA_SHADES.shallow, 0.5);
    return { ...style, palette: { ...palette, water, sea, shallows, biomes: { ...palette.biomes, lake: water } } };
  },
};

export function colorFields({ ground, layers }: Style): Field<Color>[] {
  const biomes = LAND_BIOMES.map((id) => fieldAt<Color>(BIOMES[BIOME_INDEX[id]].title, 'palette', 'biomes', id));
  return [
    withHalos(WATER),
    ...(ground === 'plain' ? [withHalos(fieldAt('Land', 'palette', 'land'))] : []),
    fieldAt('Symbols and furniture', 'inks', 'ink'),
    fieldAt('Inside of symbols', 'inks', 'paper'),
    fieldAt('Capitals and ornament', 'inks', 'accent'),
    ...(layers.sketch
      ? [fieldAt<Color>('Trees', 'sketch', 'foliage'), fieldAt<Color>('Mountain shade', 'sketch', 'shade')]
      : []),
    ...(ground === 'plain'
      ? []
      : [fieldAt<Color>('Highlands', 'palette', 'highland'), fieldAt<Color>('Snow', 'palette', 'snow'), ...biomes]),
  ];
}

export function tintFields({ tints }: Style): Field<Color>[] {
  return tints.colors.map((_, tint) => fieldAt(`State colour ${tint + 1}`, 'tints', 'colors', tint));
}

const RULING_FIELDS = lineFields('Sea ruling', 'ruling');

const LINE_FIELDS: readonly LineFields[] = [
  lineFields('Coastline', 'coast'),
  lineFields('Ripples', 'ripples'),
  lineFields('Rivers', 'river'),
  lineFields('Borders', 'border'),
  lineFields('Highways', 'ways', 'highway'),
  lineFields('Roads', 'ways', 'road'),
  lineFields('Trails', 'ways', 'trail'),
  lineFields('Sea lanes', 'ways', 'lane'),
  lineFields('Graticule', 'graticule'),
  lineFields('Grid', 'grid'),
];

export function lineFieldsOf({ ruling }: Style): readonly LineFields[] {
  return ruling ? [...LINE_FIELDS, RULING_FIELDS] : LINE_FIELDS;
}

export const LETTERING_FIELDS: readonly LetteringFields[] = [
  letteringFields('Towns', ['town', 'capital', 'landmark']),
  letteringFields('States', ['state']),
  letteringFields('Water', WATER_TEXTS),
  letteringFields('Land', ['range', 'island', 'forest', 'desert']),
  letteringFields('Title and notes', ['note', 'title']),
];

export const AMOUNT_FIELDS: readonly (Field<number> & { help: string; minimum: number; maximum: number })[] = [
  { ...fieldAt('Relief', 'shading'), help: 'How strongly the ground is shaded.', minimum: 0, maximum: 1 },
  {
    ...fieldAt('State colours', 'tints', 'opacity'),
    help: 'How strong the colour of each state is.',
    minimum: 0,
    maximum: 1,
  },
  {
    ...fieldAt('Town names', 'crowding'),
    help: 'How many towns are named at each zoom. Below 1, lesser roads wait too.',
    minimum: 0.1,
    maximum: 4,
  },
  { ...fieldAt('Mountains and trees', 'sketch', 'size'), help: 'How large they are drawn.', minimum: 0.5, maximum: 3 },
];
