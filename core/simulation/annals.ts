import * as z from 'zod/mini';

// What never changes about each thing in a history. The schemas give both the types and the checks on a file.
// A thing's id is its index in its list, and lists run in order of `year`, when the thing came to be.
// A `phrase` may hold references such as {t12}, which `spell` turns into names.

const index = z.int().check(z.minimum(0));
const indexOrNone = z.int().check(z.minimum(-1));
const phrase = z.string();
const dated = { id: index, year: index };

export const EVENT_KINDS = [
  'settlement',
  'ruin',
  'city',
  'road',
  'harbour',
  'landmark',
  'trade',
  'famine',
  'flood',
  'plague',
  'reign',
  'capital',
  'rivalry',
  'alliance',
  'war',
  'battle',
  'conquest',
  'treaty',
  'secession',
  'union',
  'fall',
] as const;

export const ANNALS = z.object({
  towns: z.array(
    z.object({
      ...dated,
      cell: index,
      name: z.string(),
      /** Why it stands here. */
      reason: phrase,
      /** How many people's needs of each good its land can meet, in the order of `GOODS`. */
      yields: z.array(index),
    }),
  ),
  /** The lands that change hands together. Each is all of one piece. */
  provinces: z.array(
    z.object({
      ...dated,
      /** The state that first held it. */
      homeland: index,
      /** The town that it goes by while it has no living one. */
      seat: index,
    }),
  ),
  states: z.array(z.object({ ...dated, name: z.string(), language: index })),
  rulers: z.array(
    z.object({
      ...dated,
      state: index,
      name: z.string(),
      /** How many of the name have ruled the state, this one included. */
      numeral: index,
      title: z.string(),
      temper: z.enum(['warlike', 'thrifty', 'steady', 'weak']),
      /** How many provinces the state held when the reign began. */
      inheritance: index,
    }),
  ),
  /** One for each pair of states that have met. */
  relations: z.array(z.object({ ...dated, first: index, second: index })),
  wars: z.array(
    z.object({
      ...dated,
      name: phrase,
      attacker: index,
      defender: index,
      relation: index,
      /** The province that it is fought for. */
      prize: index,
    }),
  ),
  plagues: z.array(
    z.object({
      ...dated,
      name: phrase,
      /** The town where it began. */
      origin: index,
      deathPercent: index,
      /** The cartloads a year that give it an even chance to cross a route. */
      evenTraffic: index,
    }),
  ),
  routes: z.array(
    z.object({
      ...dated,
      kind: z.enum(['road', 'sea', 'river']),
      /** Towns. A trail to a cave ends at none. */
      from: index,
      to: indexOrNone,
      cells: z.array(index).check(z.minLength(2)),
      /** Its length, with hard going counted for more. */
      effortKm: z.number().check(z.minimum(0)),
    }),
  ),
  landmarks: z.array(
    z.object({
      ...dated,
      kind: z.enum(['bridge', 'pass', 'lighthouse', 'fort', 'cave', 'temple', 'monument']),
      cell: index,
      name: phrase,
      reason: phrase,
    }),
  ),
  events: z.array(
    z.object({
      ...dated,
      kind: z.enum(EVENT_KINDS),
      cell: index,
      /** Those involved. */
      towns: z.array(index),
      states: z.array(index),
      cause: phrase,
      text: phrase,
      isGreat: z.boolean(),
    }),
  ),
});

export type Annals = z.infer<typeof ANNALS>;
export type ListName = keyof Annals;
export type Facts<List extends ListName> = Annals[List][number];
export type EventKind = (typeof EVENT_KINDS)[number];

/** The stream of changes numbers the lists in this order, so new ones go at its end. */
export const LIST_NAMES = Object.keys(ANNALS.shape) as ListName[];

export function factNamesOf(list: ListName): string[] {
  return Object.keys(ANNALS.shape[list].def.element.shape);
}

/** Everything that has happened, from the founding to the world's latest year. */
export interface History {
  /** Each cell's province, or `NONE`. */
  provinceOf: Int32Array;
  annals: Annals;
  /** How every gauge changed in each year, as `changes.ts` writes it. */
  changes: Uint8Array;
}
