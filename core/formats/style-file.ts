import * as z from 'zod/mini';
import { cssColor } from '../cartography/color.ts';
import { FONT_FACES, FONT_FAMILIES } from '../cartography/fonts.ts';
import { LAYER_NAMES } from '../cartography/layers.ts';
import type { Style } from '../cartography/style.ts';
import { STYLES } from '../cartography/styles.ts';
import { InputError } from '../input-error.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { TINT_COUNT } from '../simulation/gauges.ts';
import { isRecord, parseJsonFile, withPlainWords } from './json-file.ts';

export const LARGEST_STYLE_BYTES = 1 << 20;

function within(least: number, most: number): z.ZodMiniNumber<number> {
  const error = `must be a number from ${least} to ${most}`;
  return z.number({ error }).check(z.minimum(least, { error }), z.maximum(most, { error }));
}

function oneOf<const Name extends string>(names: readonly Name[]): z.ZodMiniEnum<{ [Key in Name]: Key }> {
  return z.enum(names, { error: `must be one of ${names.join(', ')}` });
}

function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

function eachOf<Name extends string, Schema extends z.ZodMiniType>(
  names: readonly Name[],
  schema: Schema,
): z.ZodMiniObject<Record<Name, Schema>, z.core.$strict> {
  return z.strictObject(Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>);
}

const COLOR_ERROR = { error: 'must be a colour such as "#1f6b94"' };
const color = z.codec(z.string(COLOR_ERROR).check(z.regex(/^\s*#([\da-f]{3}){1,2}\s*$/i, COLOR_ERROR)), z.number(), {
  decode(text: string): number {
    const digits = text.trim().slice(1);
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  },
  encode: cssColor,
});
const share = within(0, 1);
const flag = z.boolean({ error: 'must be true or false' });

const stroke = z.strictObject({
  color,
  width: within(0, 12),
  opacity: z.optional(share),
  dash: z.optional(z.readonly(z.array(within(0.1, 50)).check(z.maxLength(8, { error: 'may have at most 8 lengths' })))),
});
const strokes = z.readonly(z.array(stroke).check(z.maxLength(4, { error: 'may have at most 4 strokes' })));

const text = z
  .strictObject({
    family: oneOf(keysOf(FONT_FAMILIES)),
    face: oneOf(keysOf(FONT_FACES)),
    smallest: within(4, 72),
    largest: within(4, 72),
    color,
    opacity: z.optional(share),
    halo: z.optional(stroke),
    isCapitals: z.optional(flag),
    tracking: z.optional(within(0, 2)),
  })
  .check(z.refine(({ smallest, largest }) => smallest <= largest, { error: 'has a smallest size above its largest' }));

const ramp = z
  .readonly(z.array(z.readonly(z.tuple([z.number(), color]))))
  .check(
    z.refine(
      (stops) => stops.length > 1 && stops.every(([value], index) => index === 0 || value > stops[index - 1][0]),
      { error: 'must be two or more pairs of a rising height and a colour' },
    ),
  );

const STYLE = z.strictObject({
  title: z.string({ error: 'must be text' }),
  ground: oneOf(['natural', 'plain', 'cells']),
  shading: share,
  crowding: within(0.1, 4),
  layers: eachOf(LAYER_NAMES, flag),
  palette: z.strictObject({
    ...eachOf(['land', 'water', 'shallows', 'highland', 'snow'], color).shape,
    biomes: eachOf(
      BIOMES.map(({ id }) => id),
      color,
    ),
    sea: ramp,
  }),
  inks: eachOf(['paper', 'ink', 'accent'], color),
  ...eachOf(['coast', 'ripples', 'river', 'graticule', 'grid'], stroke).shape,
  ruling: z.optional(stroke),
  border: strokes,
  ways: eachOf(['trail', 'road', 'highway', 'lane'], strokes),
  tints: z.strictObject({
    colors: z.readonly(z.array(color).check(z.length(TINT_COUNT, { error: `must be ${TINT_COUNT} colours` }))),
    opacity: share,
    bandWidth: within(0, 20),
    bandOpacity: share,
  }),
  sketch: z.strictObject({ size: within(0.5, 3), shade: color, shadeOpacity: share, foliage: color }),
  text: eachOf(keysOf(STYLES.atlas.text), text),
});

/** A list or an object with none inside it, which is short enough for one line. */
const SHORT_VALUE = /[[{]\n[^[\]{}]{1,170}\n\s*[\]}]/g;

const WORD_FIELDS = ['base', 'ground', 'family', 'face'];

/** Objects are merged field by field. A list replaces the base's, and null takes a field out. */
function merged(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes;
  const entries = Object.entries({ ...base, ...withPlainWords(changes, WORD_FIELDS) }).map(([key, value]) => [
    key,
    Object.hasOwn(changes, key) ? merged(base[key], value) : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

function describe(issue: z.core.$ZodIssue): string {
  const place = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') return `A style has no "${[...issue.path, issue.keys[0]].join('.')}".`;
  return `The style's ${place} ${issue.message === 'Invalid input' ? 'is not of the right form' : issue.message}.`;
}

/** Every setting, so that the file draws the same map whatever later changes in the built-in styles. */
export function encodeStyle(style: Style): string {
  // Short lists and objects are kept to one line, so that the file reads as a table.
  const spaced = JSON.stringify(z.encode(STYLE, style), null, 2);
  return `${spaced.replace(SHORT_VALUE, (short) => short.replace(/\s*\n\s*/g, ' '))}\n`;
}

/** A file that gives every setting stands alone. Any other gives what differs from the built-in style that it names as `base`. */
export function decodeStyle(bytes: Uint8Array): Style {
  const contents = parseJsonFile(bytes);
  if (!isRecord(contents)) throw new InputError('The file is not a style, which is a JSON object.');
  const whole = STYLE.safeParse(contents);
  if (whole.success) return whole.data;
  const { base = 'atlas', ...changes } = withPlainWords(contents, WORD_FIELDS);
  const name = keysOf(STYLES).find((known) => known === base);
  if (!name) throw new InputError(`The style's base must be one of ${keysOf(STYLES).join(', ')}.`);
  const parsed = STYLE.safeParse(merged(z.encode(STYLE, STYLES[name]), changes));
  if (!parsed.success) throw new InputError(describe(parsed.error.issues[0]));
  return parsed.data;
}
