import { EVERY_BYTE, nonZeroBytes } from './branchless.ts';
import { NEXT_ROW, note, type Scan } from './marks.ts';
import { fourAt, lookUpFour } from './patch.ts';

// Each scan has its own loop, because V8 does not inline a test that is passed in. `| 0` on an argument keeps V8 from
// checking its type at every step.

export const everyCell: Scan = (start, end, stride, first, earlier) => {
  let count = earlier | 0;
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0)
    count = note(count, mark, EVERY_BYTE);
  return count;
};

/** Cells that are not zero. */
export const landCells: Scan = (start, end, stride, first, earlier) => {
  let count = earlier | 0;
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0)
    count = note(count, mark, fourAt(at));
  return count;
};

/** Cells that hold one value. */
export const equalCells: Scan = (start, end, stride, first, earlier, value) => {
  const wanted = Math.imul(value, EVERY_BYTE);
  let count = earlier | 0;
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0)
    count = note(count, mark, nonZeroBytes(fourAt(at) ^ wanted) ^ EVERY_BYTE);
  return count;
};

/** Cells that are zero, as are their four sides or, for a `slant` of 1, their four diagonals. */
export const openOceanCells: Scan = (start, end, stride, first, earlier, slant) => {
  const down = (stride + slant) | 0;
  const across = (1 - slant * stride) | 0;
  let count = earlier | 0;
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0) {
    const around =
      fourAt((at - down) | 0) | fourAt((at + down) | 0) | fourAt((at - across) | 0) | fourAt((at + across) | 0);
    count = note(count, mark, nonZeroBytes(fourAt(at) | around) ^ EVERY_BYTE);
  }
  return count;
};

/** Non-zero in each byte whose cell differs from a side. */
export const sideDifferences = (at: number, north: number, own: number, south: number): number =>
  (own ^ fourAt((at - 1) | 0)) | (own ^ fourAt((at + 1) | 0)) | (own ^ north) | (own ^ south);

/** Cells of a set that differ from a side. */
export function edgeCellsIn(set: Uint8Array): Scan {
  return (start, end, stride, first, earlier) => {
    let count = earlier | 0;
    let north = fourAt(start - stride);
    let own = fourAt(start);
    for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0) {
      const south = fourAt((at + stride) | 0);
      count = note(count, mark, nonZeroBytes(sideDifferences(at, north, own, south)) & lookUpFour(set, own));
      north = own;
      own = south;
    }
    return count;
  };
}

/** In each byte, how many of the cells to its west and east are land. */
const landBeside = (at: number): number =>
  (nonZeroBytes(fourAt((at - 1) | 0)) + nonZeroBytes(fourAt((at + 1) | 0))) | 0;

/** Cells that are zero where a diagonal is not, or the reverse. */
export const coastCells: Scan = (start, end, stride, first, earlier) => {
  let count = earlier | 0;
  let north = landBeside(start - stride);
  let beside = landBeside(start);
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0) {
    const south = landBeside((at + stride) | 0);
    // Away from coasts, land has four diagonals of land and ocean has none.
    count = note(count, mark, (north + south) ^ (nonZeroBytes(fourAt(at)) << 2));
    north = beside;
    beside = south;
  }
  return count;
};

/** Cells that differ from two opposite sides in the same bit, as all do that lie between two equal sides unlike them. */
export const sliverCells: Scan = (start, end, stride, first, earlier) => {
  let count = earlier | 0;
  let own = fourAt(start);
  let fromNorth = own ^ fourAt(start - stride);
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0) {
    const south = fourAt((at + stride) | 0);
    const found = ((own ^ fourAt((at - 1) | 0)) & (own ^ fourAt((at + 1) | 0))) | (fromNorth & (own ^ south));
    // Slivers are rare enough for a branch to pay.
    if (found !== 0) count = note(count, mark, found);
    fromNorth = own ^ south;
    own = south;
  }
  return count;
};

/** Cells whose square with their east, south and south-east neighbours is not uniform. */
export const mixedSquares: Scan = (start, end, stride, first, earlier) => {
  let count = earlier | 0;
  let own = fourAt(start);
  let fromEast = own ^ fourAt(start + 1);
  for (let at = start | 0, mark = first | 0; at < end; at = (at + stride) | 0, mark = (mark + NEXT_ROW) | 0) {
    const south = fourAt((at + stride) | 0);
    const southFromEast = south ^ fourAt((at + stride + 1) | 0);
    count = note(count, mark, fromEast | (own ^ south) | southFromEast);
    own = south;
    fromEast = southFromEast;
  }
  return count;
};
