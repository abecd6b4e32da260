import { InputError } from '../../input-error.ts';
import { GAME, type GameRules } from '../game.ts';
import { checkFeasible } from './feasibility.ts';
import { checkQuery, type Query } from './query.ts';

/** What is sought, and in which game. */
export interface Search {
  rules: GameRules;
  query: Query;
}

/** Both ends are included. */
export interface SeedRange {
  from: bigint;
  to: bigint;
}

export const LAST_SEED = (1n << 63n) - 1n;
const FIRST_SEED = -LAST_SEED - 1n;

/** Gives a search that can run and could match, or throws an `InputError` that says why not. */
export function checkSearch(given: { rules: unknown; query: unknown }): Search {
  const game = GAME.safeParse({ ...(given.rules as object), seed: '' });
  if (!game.success) throw new InputError(`The search's ${game.error.issues[0].path.join('.')} is not valid.`);
  const { seed: _, ...rules } = game.data;
  const query = checkQuery(given.query);
  checkFeasible(query, rules);
  return { rules, query };
}

/** Text is not hashed here as a seed's is, since a slip would then send the search somewhere else. */
function parseEnd(text: string, which: string): bigint {
  const seed = /^\s*[+-]?\d{1,30}\s*$/.test(text) ? BigInt(text) : undefined;
  if (seed !== undefined && seed >= FIRST_SEED && seed <= LAST_SEED) return seed;
  throw new InputError(`The ${which} seed must be a whole number from ${FIRST_SEED} to ${LAST_SEED}, not "${text}".`);
}

export function parseRange(from: string, to: string): SeedRange {
  const range = { from: parseEnd(from, 'first'), to: parseEnd(to, 'last') };
  if (range.from > range.to)
    throw new InputError(`The first seed, ${range.from}, is greater than the last, ${range.to}.`);
  return range;
}
