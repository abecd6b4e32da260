import * as z from 'zod/mini';
import { withPlainWords } from '../formats/json-file.ts';
import { InputError } from '../input-error.ts';
import { BIOME_INDEX, BIOMES } from '../regions/biome-table.ts';
import { formatNumber } from '../wording.ts';
import { TARGETS } from './marks.ts';

// An edit is data. Positions are km from the north-west corner. Each check says what a value must be.

export const LONGEST_NAME = 200;
export const LONGEST_NOTE = 20_000;
export const MOST_EDITS = 100_000;
export const LABEL_SIZES = { least: 6, usual: 16, most: 96 };
export const FARTHEST_KM = 100_000;
const MOST_POINTS = 1_000_000;

export const BRUSHES = ['raise', 'lower', 'smooth', 'flatten', 'ridge', 'land', 'sea'] as const;

export const LAND_BIOMES = BIOMES.slice(BIOME_INDEX.shore).map(({ id }) => id);

function between(least: number, most: number): z.ZodMiniNumber<number> {
  const error = `a number from ${formatNumber(least, least % 1 === 0 ? 0 : 2)} to ${formatNumber(most)}`;
  return z.number({ error }).check(z.minimum(least, { error }), z.maximum(most, { error }));
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniEnum<{ [Key in Word]: Key }> {
  return z.enum(words, { error: `one of ${words.join(', ')}` });
}

function text(least: number, most: number): z.ZodMiniString<string> {
  const error = `text of ${least} to ${formatNumber(most)} characters`;
  return z.string({ error }).check(z.trim(), z.minLength(least, { error }), z.maxLength(most, { error }));
}

const km = between(-FARTHEST_KM, FARTHEST_KM);
const id = z.int({ error: 'a whole number' });
const flag = z.optional(z.boolean({ error: 'true or false' }));
const name = text(1, LONGEST_NAME).check(z.overwrite((typed) => typed.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')));
const place = { x: km, y: km };
const thing = { target: oneOf(TARGETS), id };
const pairs = { error: `a list of at most ${formatNumber(MOST_POINTS)} pairs of x and y` };
const stroke = {
  ...place,
  /** Where the brush goes on to. */
  path: z.optional(z.array(z.tuple([km, km], pairs), pairs).check(z.maxLength(MOST_POINTS, pairs))),
  /** The brush touches only the points, and is lifted between them. */
  isDotted: flag,
  radiusKm: between(0.01, 100_000),
};

const EDITS = [
  z.strictObject({
    type: z.enum(BRUSHES),
    ...stroke,
    metres: z.optional(between(-20_000, 20_000)),
    strength: z.optional(between(0, 1)),
  }),
  z.strictObject({ type: z.enum(['paint-biome']), ...stroke, biome: oneOf([...LAND_BIOMES, 'natural']) }),
  z.strictObject({ type: z.enum(['paint-state']), ...stroke, id }),
  z.strictObject({
    type: z.enum(['add-settlement']),
    ...place,
    name: z.optional(name),
    population: z.optional(between(1, 10_000_000)),
  }),
  z.strictObject({ type: z.enum(['add-state']), ...place, name: z.optional(name) }),
  z.strictObject({ type: z.enum(['add-road']), from: id, to: id }),
  z.strictObject({
    type: z.enum(['add-pin', 'add-label']),
    ...place,
    name,
    size: z.optional(between(LABEL_SIZES.least, LABEL_SIZES.most)),
  }),
  z.strictObject({ type: z.enum(['settle']) }),
  z.strictObject({ type: z.enum(['move']), ...thing, ...place }),
  z.strictObject({ type: z.enum(['remove']), ...thing }),
  z.strictObject({ type: z.enum(['rename']), ...thing, name: z.optional(name), inEveryYear: flag }),
  z.strictObject({
    type: z.enum(['annotate']),
    ...thing,
    note: z.optional(text(0, LONGEST_NOTE)),
    isSecret: flag,
    isLocked: flag,
  }),
  z.strictObject({
    type: z.enum(['place-label']),
    ...thing,
    x: z.optional(km),
    y: z.optional(km),
    isHidden: flag,
  }),
] as const;

const EDIT = z.discriminatedUnion('type', EDITS, {
  error: `one of ${EDITS.flatMap(({ shape }) => Object.keys(shape.type.def.entries)).join(', ')}`,
});

/** What an edit's thing was and where, so that it can be found again in a world that has been made anew. */
const anchor = z.object({
  ...place,
  name: z.string(),
  kind: z.string(),
  population: z.optional(z.number()),
  /** Of a state that the edit locked: the middles of its cells, and how far apart those were. */
  territory: z.optional(z.object({ points: z.array(z.tuple([km, km])), spacingKm: z.number().check(z.positive()) })),
});

export const DEED = z.object({ year: z.int().check(z.minimum(0)), edit: EDIT, anchors: z.array(anchor) });

export type Edit = z.infer<typeof EDIT>;
export type EditOf<Type extends Edit['type']> = Edit & { type: Type };
export type Brush = (typeof BRUSHES)[number];
export type Stroke = Pick<EditOf<Brush>, keyof typeof stroke>;
export type Anchor = z.infer<typeof anchor>;
/** An edit that has been made. */
export type Deed = z.infer<typeof DEED>;

export function isBrushEdit(edit: Edit): edit is EditOf<Brush> {
  return (BRUSHES as readonly string[]).includes(edit.type);
}

export function checkEdit(given: unknown): Edit {
  const parsed = EDIT.safeParse(withPlainWords(given, ['type', 'target', 'biome']));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue.code === 'unrecognized_keys') throw new InputError(`This type of edit has no field "${issue.keys[0]}".`);
  if (issue.path.length === 0) throw new InputError('An edit must be an object with a "type".');
  throw new InputError(`"${String(issue.path[0])}" must be ${issue.message}.`);
}
