import { nonZeroBytes } from './branchless.ts';
import type { Area, Patch } from './patch.ts';

// Most of a map is uniform, and most rules leave uniform ground alone. A scan tests four cells at a time and lists
// those that a rule must look at, perhaps with a few more. A mark is a cell's row within the area in the high half,
// and its column in the low.

/** The most cells that one patch can have, with room for its margins. */
const MOST_CELLS = 1 << 23;
/** Pairs: the mark of a word's first cell, and a word whose bytes are non-zero for the cells found. */
const foundWords = new Int32Array(MOST_CELLS / 2);

/** What the last scan found. */
export const marks: Int32Array = new Int32Array(MOST_CELLS);

/** From a mark to that of the cell south of it. */
export const NEXT_ROW = 1 << 16;
export const rowOf = (mark: number): number => mark >> 16;
export const columnOf = (mark: number): number => mark & 0xffff;
export const offsetOf = (mark: number, stride: number): number => (Math.imul(mark >> 16, stride) + (mark & 0xffff)) | 0;

/**
 * Goes down a strip four cells wide, from `start` to `end`, and notes its words after `count` entries. Gives the new
 * count. Going down, a scan can keep the rows that it has just read. `mark` is that of the first cell.
 */
export type Scan = (start: number, end: number, stride: number, mark: number, count: number, value: number) => number;

/** Keeps a word if any cell was found in it, and gives the new count. */
export const note = (count: number, mark: number, found: number): number => {
  foundWords[count] = mark;
  foundWords[(count + 1) | 0] = found;
  return (count + (((found | ((0 - found) | 0)) >>> 31) << 1)) | 0;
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

/** Lists in `marks` the cells of an area that a scan finds, strip by strip, and gives their number. */
export function markCells(scan: Scan, patch: Patch, { x, z, width, height }: Area, value: number = 0): number {
  const { stride } = patch;
  const start = patch.indexOf(x, z);
  let entries = 0;
  let lastStrip = 0;
  for (let column = 0; column < width; column += 4) {
    lastStrip = entries;
    entries = scan(start + column, start + column + height * stride, stride, column, entries, value);
  }
  // The last strip may reach past the area's edge.
  const inside = -1 >>> (8 * ((0 - width) & 3));
  for (let entry = lastStrip; entry < entries; entry += 2) foundWords[entry + 1] &= inside;
  return listCells(entries);
}
