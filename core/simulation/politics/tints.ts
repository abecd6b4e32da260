import type { Age } from '../age.ts';
import { HUE_COUNT, type Province, type State, TINT_COUNT } from '../gauges.ts';
import { isLiving } from '../moment.ts';
import { bestOf } from '../tallies.ts';
import { findBlocks, neighborsOfBlock } from './territory.ts';

const TINTS = Array.from({ length: TINT_COUNT }, (_, tint) => tint);

function shareHue(first: number, second: number): boolean {
  return first % HUE_COUNT === second % HUE_COUNT;
}

/** The tint that is least like those of a state's neighbours, and then least used by others. */
export function freeTint({ states }: Age, state: State, neighbors: readonly State[]): number {
  const others = states.filter((other) => isLiving(other) && other !== state);
  const likeness = (tint: number): number =>
    100 * neighbors.filter((other) => other.tint === tint).length +
    10 * neighbors.filter((other) => shareHue(other.tint, tint)).length +
    others.filter((other) => other.tint === tint).length;
  return bestOf(TINTS, (tint) => -likeness(tint));
}

/** Where two neighbours share a hue, the one with fewer neighbours takes another, so that great states keep their colours. */
export function retint(age: Age, blocks: readonly Province[][] = findBlocks(age)): void {
  const neighborsOf = new Map<State, Set<State>>();
  for (const block of blocks) {
    const state = age.states[block[0].owner];
    const known = neighborsOf.getOrInsert(state, new Set());
    for (const id of neighborsOfBlock(age, block).keys()) known.add(age.states[id]);
  }
  const fewestFirst = [...neighborsOf].sort(
    ([first, few], [second, many]) => few.size - many.size || second.id - first.id,
  );
  for (const [state, known] of fewestFirst) {
    const neighbors = [...known];
    if (neighbors.some(({ tint }) => shareHue(tint, state.tint))) state.tint = freeTint(age, state, neighbors);
  }
}
