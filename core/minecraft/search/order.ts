import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../wording.ts';
import { checkSearch, parseRange, type Search } from './search.ts';

/** A search that the app runs and keeps. */
export interface SearchOrder extends Search {
  from: string;
  to: string;
  /** Each run pauses once it has found this many, so that an easy query does not fill the disk. */
  pauseAfter: number;
}

/** How a kept search stands. */
export interface SearchStatus {
  id: string;
  order: SearchOrder;
  state: 'running' | 'paused' | 'cancelled' | 'finished';
  /** The first seed that has not been tried. */
  next: bigint;
  found: number;
  seedsPerSecond?: number;
  /** Why it paused by itself, if that was not for having found enough. */
  fault?: string;
}

export const MOST_SEEDS_IN_A_RUN = 1_000_000;

/** Throws an `InputError` that says what is wrong with an order. */
export function checkOrder(given: Partial<Record<keyof SearchOrder, unknown>>): SearchOrder {
  const { rules, query, pauseAfter } = given;
  const textOf = (end: unknown): string => (typeof end === 'string' ? end : JSON.stringify(end));
  const { from, to } = parseRange(textOf(given.from), textOf(given.to));
  if (
    typeof pauseAfter !== 'number' ||
    !Number.isInteger(pauseAfter) ||
    pauseAfter < 1 ||
    pauseAfter > MOST_SEEDS_IN_A_RUN
  )
    throw new InputError(`A search must pause after 1 to ${formatNumber(MOST_SEEDS_IN_A_RUN)} results.`);
  return { ...checkSearch({ rules, query }), from: String(from), to: String(to), pauseAfter };
}
