import * as z from 'zod/mini';
import { type Summary, summarize } from '../../core/almanac/summary.ts';
import { applyEdits, type Outcome } from '../../core/editing/apply.ts';
import type { Edit } from '../../core/editing/edits.ts';
import { InputError } from '../../core/input-error.ts';
import type { Settings, World } from '../../core/regions/world.ts';
import { momentOf } from '../../core/simulation/moment.ts';
import { createWorld, type RemakeOptions, remake, runFurther } from '../jobs/regions.ts';
import { checkKind, checkOptions, SEED, type Seed } from './options.ts';

export interface GenerateOptions {
  /** A 64-bit number or any text. One is rolled unless given. */
  seed?: Seed;
  /** Of history: 500 unless given, and 0 for the world as founded. */
  years?: number;
  /** Such as `cells` and `template`. `terrane generate --help` lists them all. */
  settings?: Settings;
}

const SETTINGS = z.record(z.string(), z.union([z.number(), z.string()]));
export const GENERATE = z.partial(z.strictObject({ seed: SEED, years: z.int(), settings: SETTINGS }));
const REMAKE = z.partial(z.strictObject({ settings: SETTINGS, reroll: z.array(z.string()), discard: z.boolean() }));

/** Makes a region world. The same options always give the same world. */
export function generateWorld(options: GenerateOptions = {}): World {
  return createWorld(checkOptions(GENERATE, options));
}

/** Gives the world as it is so many years later. */
export function simulateWorld(world: World, moreYears: number): World {
  checkKind(world, 'region');
  if (!(Number.isInteger(moreYears) && moreYears >= 0))
    throw new InputError(`The years to run must be a whole number of 0 or more, not ${moreYears}.`);
  return runFurther(world, moreYears);
}

/** Gives the world with some edits made in its latest year, and notes on what had to be repaired. */
export function editWorld(world: World, edits: readonly Edit[]): Outcome {
  checkKind(world, 'region');
  return applyEdits(world, edits);
}

/** Gives the world with some settings changed or stages rolled again, and notes on any edits that were discarded. */
export function remakeWorld(world: World, options: RemakeOptions = {}): Outcome {
  checkKind(world, 'region');
  return remake(world, checkOptions(REMAKE, options));
}

/** Sizes and counts, in the latest year unless another is given. */
export function summarizeWorld(world: World, year?: number): Summary {
  checkKind(world, 'region');
  return summarize(momentOf(world, year));
}
