import type { BiomeName } from './biomes.ts';
import type { Wide } from './dice.ts';
import type { Patch } from './patch.ts';

export const KINDS = ['climate', 'biome', 'noise', 'river', 'ocean'] as const;
/** What a layer's values mean. */
export type Kind = (typeof KINDS)[number];

export const CLIMATES = ['warm', 'lush', 'cold', 'freezing'] as const;
export const TABLE_VERSIONS = ['1.7', '1.9', '1.16'] as const;
/** Which biomes are alike and how they mutate, named by the first version to have it so. */
export type Tables = (typeof TABLE_VERSIONS)[number];

/** What a layer may set about its rule. */
export interface Options {
  /** The rule acts on one cell in so many. */
  chance?: number;
  biomes?: Record<(typeof CLIMATES)[number], BiomeName[]>;
  fixedBiome?: BiomeName;
  tables?: Tables;
}

/** Fills a patch from its parents' patches. The layer's seed is already in use. */
export type Fill = (output: Patch, parent: Patch, second: Patch) => void;

export interface Rule {
  title: string;
  /** One sentence on what it does. */
  summary: string;
  /** For each parent, the kinds that it may be. */
  takes: readonly (readonly Kind[])[];
  /** Its first parent's kind unless given. */
  gives?: Kind;
  /** How many cells around its own it reads of its first parent, and of its second. */
  margins?: readonly number[];
  /** How many cells it makes along each side of a parent's cell. */
  zoom?: 2 | 4;
  /** Whether its salt matters. */
  draws: boolean;
  /** The options that it has, with their usual values. */
  defaults?: Options;
  /** What a cell may become if its first parent has this value there. A rule without it only keeps values. */
  heirs?(value: number, options: Required<Options>): number[];
  /** Whether a cell may instead come from one of the eight around it. */
  spreads?: boolean;
  /** Whether it makes new values only where a cell's first draw from `chance` is 0. */
  isLottery?: boolean;
  prepare(options: Required<Options>, worldSeed: Wide): Fill;
}
