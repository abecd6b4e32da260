import { type Area, fourAt, lookUpFour, type Patch } from './patch.ts';

// Most of a map is uniform, and most rules leave uniform ground alone. A scan tests four cells at a time and lists
// those that a rule must look at, perhaps with a few more. No branch in it depends on the map, since such branches
// are mispredicted. Each scan has its own loop, because V8 does not inline a test that is passed in.

export const EVERY_BYTE = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;

/** The most cells that one patch can have, with room for its margins. */
const MOST_CELLS = 1 << 23;
/** Pairs: the mark of a word's first cell, and a word whose bytes are non-zero for the cells found. */
const foundWords = new Int32Array(MOST_CELLS / 2);

/** What the last scan found: each cell's row within the area in the high half, and its column in the low. */
export const marks: Int32Array = new Int32Array(MOST_CELLS);

export const rowOf = (mark: number): number => mark >> 16;
export const columnOf = (mark: number): number => mark & 0xffff;
export const offsetOf = (mark: number, stride: number): number => (Math.imul(mark >> 16, stride) + (mark & 0xffff)) | 0;

/** 1 in each byte that is not zero. */
export const nonZeroBytes = (word: number): number => {
  return ((((word & LOW_BITS) + LOW_BITS) | word) >>> 7) & EVERY_BYTE;
};

/** Lists some words of one row, which runs from `at` to `end`, after `count` entries. Gives the new count. */
export type Scan = (at: number, end: number, stride: number, mark: number, count: number, value: number) => number;

const note = (count: number, mark: number, found: number): number => {
  foundWords[count] = mark;
  foundWords[(count + 1) | 0] = found;
  return (count + (((found | ((0 - found) | 0)) >>> 31) << 1)) | 0;
};

export const everyCell: Scan = (start, end, _stride, mark, earlier) => {
  let count = earlier;
  for (let at = start; at < end; at += 4) count = note(count, mark + at - start, EVERY_BYTE);
  return count;
};

/** Cells that hold one value. */
export const equalCells: Scan = (start, end, _stride, mark, earlier, value) => {
  const wanted = Math.imul(value, EVERY_BYTE);
  let count = earlier;
  for (let at = start; at < end; at = (at + 4) | 0) {
    count = note(count, (mark + at - start) | 0, nonZeroBytes(fourAt(at) ^ wanted) ^ EVERY_BYTE);
  }
  return count;
};

/** Non-zero in each byte whose cell differs from a side. */
export const sideDifferences = (at: number, stride: number): number => {
  const own = fourAt(at);
  return (
    (own ^ fourAt((at - 1) | 0)) |
    (own ^ fourAt((at + 1) | 0)) |
    (own ^ fourAt((at - stride) | 0)) |
    (own ^ fourAt((at + stride) | 0))
  );
};

/** Cells of a set that differ from a side. */
export function edgeCellsIn(set: Uint8Array): Scan {
  return (start, end, stride, mark, earlier) => {
    let count = earlier;
    for (let at = start; at < end; at = (at + 4) | 0) {
      count = note(
        count,
        (mark + at - start) | 0,
        nonZeroBytes(sideDifferences(at, stride)) & lookUpFour(set, fourAt(at)),
      );
    }
    return count;
  };
}

/** Cells that are zero where a diagonal is not, or the reverse. */
export const coastCells: Scan = (start, end, stride, mark, earlier) => {
  let count = earlier;
  for (let at = start; at < end; at = (at + 4) | 0) {
    const land = nonZeroBytes(fourAt(at));
    const north =
      (land ^ nonZeroBytes(fourAt((at - stride - 1) | 0))) | (land ^ nonZeroBytes(fourAt((at - stride + 1) | 0)));
    const south =
      (land ^ nonZeroBytes(fourAt((at + stride - 1) | 0))) | (land ^ nonZeroBytes(fourAt((at + stride + 1) | 0)));
    count = note(count, (mark + at - start) | 0, north | south);
  }
  return count;
};

/** Cells that differ from two opposite sides in the same bit, as all do that lie between two equal sides unlike them. */
export const sliverCells: Scan = (start, end, stride, mark, earlier) => {
  let count = earlier;
  for (let at = start; at < end; at = (at + 4) | 0) {
    const own = fourAt(at);
    const alongRow = (own ^ fourAt((at - 1) | 0)) & (own ^ fourAt((at + 1) | 0));
    const found = alongRow | ((own ^ fourAt((at - stride) | 0)) & (own ^ fourAt((at + stride) | 0)));
    // Slivers are rare enough for a branch to pay.
    if (found !== 0) count = note(count, (mark + at - start) | 0, found);
  }
  return count;
};

/** Cells whose square with their east, south and south-east neighbours is not uniform. */
export const mixedSquares: Scan = (start, end, stride, mark, earlier) => {
  let count = earlier;
  for (let at = start; at < end; at = (at + 4) | 0) {
    const own = fourAt(at);
    const found =
      (own ^ fourAt((at + 1) | 0)) | (own ^ fourAt((at + stride) | 0)) | (own ^ fourAt((at + stride + 1) | 0));
    count = note(count, (mark + at - start) | 0, found);
  }
  return count;
};

function listCells(entries: number): number {
  let count = 0;
  for (let entry = 0; entry < entries; entry = (entry + 2) | 0) {
    const first = foundWords[entry];
    const found = nonZeroBytes(foundWords[(entry + 1) | 0]);
    marks[count] = first;
    count = (count + (found & 1)) | 0;
    marks[count] = first + 1;
    count = (count + ((found >> 8) & 1)) | 0;
    marks[count] = first + 2;
    count = (count + ((found >> 16) & 1)) | 0;
    marks[count] = first + 3;
    count = (count + (found >> 24)) | 0;
  }
  return count;
}

/** Lists in `marks` the cells of an area that a scan finds, and gives their number. */
export function markCells(scan: Scan, patch: Patch, { x, z, width, height }: Area, value: number = 0): number {
  const { stride } = patch;
  // A row's last word may reach past its end.
  const lastWord = (width - 1) & ~3;
  const insideLastWord = -1 >>> (8 * (lastWord + 4 - width));
  let entries = 0;
  for (let row = 0, start = patch.indexOf(x, z); row < height; row++, start += stride) {
    entries = scan(start, start + width, stride, row << 16, entries, value);
    if (entries > 0 && foundWords[entries - 2] === ((row << 16) | lastWord)) foundWords[entries - 1] &= insideLastWord;
  }
  return listCells(entries);
}
