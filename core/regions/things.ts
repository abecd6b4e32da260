import * as z from 'zod/mini';

// The schemas give both the types and the checks on a file. A thing's id is its index in its list.

const index = z.int().check(z.minimum(0));

const river = z.object({
  id: index,
  /** Source first. The last cell is the water or the river that it joins. A river that an edit dried up has none. */
  cells: z.array(index).check(z.refine((cells) => cells.length !== 1)),
});

const lake = z.object({
  id: index,
  /** Its deepest cell. */
  cell: index,
  /** The land cell that it spills into; null for a salt lake. */
  outletCell: z.nullable(index),
});

const feature = z.object({
  id: index,
  kind: z.enum([
    'continent',
    'island',
    'ocean',
    'sea',
    'gulf',
    'lake',
    'salt-lake',
    'range',
    'forest',
    'desert',
    'marsh',
  ]),
  /** A cell well inside it. */
  cell: index,
  /** 0 once an edit has done away with it. */
  areaKm2: z.number(),
});

const settlement = z.object({
  id: index,
  kind: z.enum(['farm', 'mine', 'port']),
  cell: index,
  population: index,
  /** Why it stands here, as a sentence. */
  reason: z.string(),
  /** Present in an atlas of a Minecraft map, where the seed has a village. */
  isOfSeed: z.optional(z.literal(true)),
});

const state = z.object({
  id: index,
  /** A settlement's id. */
  capital: index,
});

const language = z.object({ id: index, name: z.string() });

const texts = z.array(z.string());

/** Everything in a world that is not a column. */
export const THINGS = z.object({
  rivers: z.array(river),
  lakes: z.array(lake),
  features: z.array(feature),
  settlements: z.array(settlement),
  states: z.array(state),
  languages: z.array(language),
  /** Each state's language, by the state's id. */
  stateLanguages: z.array(index),
  /** Each list's names, by id. */
  names: z.object({ rivers: texts, features: texts, settlements: texts, states: texts }),
});

export type Things = z.infer<typeof THINGS>;
export type River = z.infer<typeof river>;
export type Lake = z.infer<typeof lake>;
export type Feature = z.infer<typeof feature>;
export type FeatureKind = Feature['kind'];
export type Settlement = z.infer<typeof settlement>;
