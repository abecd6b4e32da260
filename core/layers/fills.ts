import { least } from './branchless.ts';
import { drawAfter, startAt } from './dice.ts';
import { columnOf, markCells, marks, offsetOf, rowOf, type Scan } from './marks.ts';
import { cells, type Patch } from './patch.ts';
import type { Fill } from './rule.ts';

// What the rules that change some of their parent's cells are made of.

/**
 * Starts a layer as a copy of its parent, lists in `marks` the cells that may change, and gives their number. The two
 * patches then have one stride, so a mark's `offsetOf` is the same in both.
 */
export function copyAndMark(output: Patch, parent: Patch, scan: Scan, value?: number): number {
  output.copy(parent);
  return markCells(scan, parent, output, value);
}

/** The new value of the parent's cell at `at`, which is cell x, z of the layer. */
export type CellRule = (at: number, stride: number, x: number, z: number) => number;

/**
 * Keeps the parent's values, but for the cells that a scan finds, which the rule decides. The call for each cell costs
 * more than most rules, so those that find many cells of a fine layer write this loop out.
 */
export function changeCells(scan: Scan, rule: CellRule, value?: number): Fill {
  return (output, parent) => {
    const count = copyAndMark(output, parent, scan, value);
    const { x, z, start, stride } = output;
    const source = parent.indexOf(x, z);
    for (let index = 0; index < count; index++) {
      const mark = marks[index];
      const offset = offsetOf(mark, stride);
      cells[start + offset] = rule(source + offset, stride, x + columnOf(mark), z + rowOf(mark));
    }
  };
}

/** Gives each marked cell the outcome of one draw: the first for 0, the next for 1, and the last for all the rest. */
function drawMarked({ x, z, start, stride }: Patch, count: number, chance: number, outcomes: Uint8Array): void {
  const last = outcomes.length - 1;
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    startAt(x + columnOf(mark), z + rowOf(mark));
    cells[(start + offsetOf(mark, stride)) | 0] = outcomes[least(drawAfter(0, chance), last)];
  }
}

/** Keeps the parent's values, but for the cells that a scan finds, which each take a draw. Nothing branches on the dice. */
export function drawCells(scan: Scan, chance: number, outcomes: readonly number[], value?: number): Fill {
  const table = Uint8Array.from(outcomes);
  return (output, parent) => drawMarked(output, copyAndMark(output, parent, scan, value), chance, table);
}

/** How many of a cell's four sides are in a set, which is a lookup by value from `offset`. */
export const countSides = (set: Uint8Array, at: number, stride: number, offset: number = 0): number => {
  const alongRow = set[offset | cells[(at - 1) | 0]] + set[offset | cells[(at + 1) | 0]];
  return (alongRow + set[offset | cells[(at - stride) | 0]] + set[offset | cells[(at + stride) | 0]]) | 0;
};
