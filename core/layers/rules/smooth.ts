import { lowSeed, lowStateAt } from '../dice.ts';
import { changeCells } from '../fills.ts';
import { cells } from '../patch.ts';
import { KINDS, type Rule } from '../rule.ts';
import { sliverCells } from '../scans.ts';

/** A cell between two equal sides takes their value, and a toss decides between its row and its column. */
function smoothAt(at: number, stride: number, x: number, z: number): number {
  const isRowEven = Number(cells[at - 1] === cells[at + 1]);
  const isColumnEven = Number(cells[at - stride] === cells[at + stride]);
  const toss = (lowStateAt(lowSeed(), x, z) >> 24) & 1;
  const takesNorth = isColumnEven & (toss | (1 - isRowEven));
  const takesWest = isRowEven & (1 - takesNorth);
  return cells[at - takesNorth * stride - takesWest];
}

export const smooth: Rule = {
  title: 'Smooth',
  summary: 'Removes slivers: a cell between two equal sides takes their value.',
  takes: [KINDS.filter((kind) => kind !== 'noise')],
  margins: [1],
  draws: true,
  spreads: true,
  prepare: () => changeCells(sliverCells, smoothAt),
};
