import { isZero } from '../branchless.ts';
import { lowSeed, lowStateAt } from '../dice.ts';
import { copyAndMark } from '../fills.ts';
import { columnOf, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, type Patch } from '../patch.ts';
import { KINDS, type Rule } from '../rule.ts';
import { sliverCells } from '../scans.ts';

/** A cell between two equal sides takes their value, and a toss decides between its row and its column. */
function removeSlivers(output: Patch, parent: Patch): void {
  const count = copyAndMark(output, parent, sliverCells);
  const { x, z, start, stride } = output;
  const source = parent.indexOf(x, z);
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    const offset = offsetOf(mark, stride);
    const at = source + offset;
    const isRowEven = isZero(cells[at - 1] ^ cells[at + 1]);
    const isColumnEven = isZero(cells[at - stride] ^ cells[at + stride]);
    const toss = (lowStateAt(lowSeed(), x + columnOf(mark), z + rowOf(mark)) >> 24) & 1;
    const takesNorth = isColumnEven & (toss | (1 - isRowEven));
    const takesWest = isRowEven & (1 - takesNorth);
    cells[start + offset] = cells[at - takesNorth * stride - takesWest];
  }
}

export const smooth: Rule = {
  title: 'Smooth',
  summary: 'Removes slivers: a cell between two equal sides takes their value.',
  takes: [KINDS.filter((kind) => kind !== 'noise')],
  margins: [1],
  draws: true,
  spreads: true,
  prepare: () => removeSlivers,
};
