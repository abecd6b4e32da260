import { InputError } from '../../input-error.ts';
import type { Samples } from '../../regions/source.ts';

// A mask has a 1 or a 0 for each sample.

/** Half the widest pen, and half the widest gap that is closed, as shares of the side of a square of the image's area. */
const PEN_REACH = 0.008;
const GAP_REACH = 0.005;
/** In a drawing of lines, no more than this share of the ink is farther from the paper than a pen reaches. */
const MOST_SOLID_INK = 0.05;
/** A ring on land that is smaller than this share of the image is a symbol or a letter, not a lake. */
const LEAST_LAKE_SHARE = 0.0005;

function reachOf({ columns, rows }: Samples, share: number): number {
  return Math.max(1, Math.round(share * Math.sqrt(columns * rows)));
}

export function countOf(mask: Uint8Array): number {
  let count = 0;
  for (let sample = 0; sample < mask.length; sample++) count += mask[sample];
  return count;
}

export function borderSamples({ columns, rows }: Samples): number[] {
  return [
    ...Array.from({ length: columns }, (_, column) => [column, (rows - 1) * columns + column]),
    ...Array.from({ length: rows }, (_, row) => [row * columns, (row + 1) * columns - 1]),
  ].flat();
}

/** Grows a mask along its rows and writes them as columns, so that two calls grow it both ways. */
function growAndTranspose(mask: Uint8Array, columns: number, rows: number, reach: number): Uint8Array {
  const grown = new Uint8Array(mask.length);
  for (let row = 0; row < rows; row++) {
    for (let ahead = 0, last = -2 * reach - 1; ahead < columns + reach; ahead++) {
      if (ahead < columns && mask[row * columns + ahead]) last = ahead;
      if (ahead >= reach && ahead - last <= 2 * reach) grown[(ahead - reach) * rows + row] = 1;
    }
  }
  return grown;
}

function growMask({ columns, rows }: Samples, mask: Uint8Array, reach: number): Uint8Array {
  return growAndTranspose(growAndTranspose(mask, columns, rows, reach), rows, columns, reach);
}

export function isLineDrawing(size: Samples, isInk: Uint8Array): boolean {
  const isPaper = isInk.map((ink) => 1 - ink);
  const solidCount = isInk.length - countOf(growMask(size, isPaper, reachOf(size, PEN_REACH)));
  return solidCount <= MOST_SOLID_INK * countOf(isInk);
}

/** Spreads the labels of the first `count` queued samples, nearest first, over those with none that are not barred. */
function flood(
  { columns }: Samples,
  labels: Int32Array,
  queue: Int32Array,
  count: number,
  isBarred?: Uint8Array,
): number {
  let end = count;
  const enter = (sample: number, label: number): void => {
    if (labels[sample] !== 0 || isBarred?.[sample]) return;
    labels[sample] = label;
    queue[end++] = sample;
  };
  for (let next = 0; next < end; next++) {
    const sample = queue[next];
    if (sample % columns > 0) enter(sample - 1, labels[sample]);
    if (sample % columns < columns - 1) enter(sample + 1, labels[sample]);
    if (sample >= columns) enter(sample - columns, labels[sample]);
    if (sample + columns < labels.length) enter(sample + columns, labels[sample]);
  }
  return end;
}

/** Numbers from 1 the open spaces between walls, and gives the size of each. */
export function labelSpaces(size: Samples, isWall: Uint8Array): { labels: Int32Array; sizes: number[] } {
  const labels = new Int32Array(isWall.length);
  const queue = new Int32Array(isWall.length);
  const sizes = [0];
  for (let sample = 0; sample < labels.length; sample++) {
    if (labels[sample] > 0 || isWall[sample]) continue;
    labels[sample] = sizes.length;
    queue[0] = sample;
    sizes.push(flood(size, labels, queue, 1, isWall));
  }
  return { labels, sizes };
}

function widenSpaces(size: Samples, labels: Int32Array, isBarred?: Uint8Array): Int32Array {
  const widened = labels.slice();
  const queue = new Int32Array(labels.length);
  let count = 0;
  for (let sample = 0; sample < labels.length; sample++) if (labels[sample] > 0) queue[count++] = sample;
  flood(size, widened, queue, count, isBarred);
  return widened;
}

/** How many lines part each space from the one that has most of the image's border. `labels` covers every sample. */
function countCrossings(size: Samples, labels: Int32Array, spaceCount: number): Map<number, number> {
  const beside = Array.from({ length: spaceCount }, () => new Set<number>());
  const join = (first: number, second: number): void => {
    if (first === second) return;
    beside[first].add(second);
    beside[second].add(first);
  };
  for (let sample = 0; sample < labels.length; sample++) {
    if (sample % size.columns > 0) join(labels[sample], labels[sample - 1]);
    if (sample >= size.columns) join(labels[sample], labels[sample - size.columns]);
  }
  const onBorder = new Int32Array(spaceCount);
  for (const sample of borderSamples(size)) onBorder[labels[sample]]++;
  const crossings = new Map([[onBorder.indexOf(onBorder.reduce((most, count) => Math.max(most, count))), 0]]);
  for (const [space, count] of crossings) {
    for (const other of beside[space]) if (!crossings.has(other)) crossings.set(other, count + 1);
  }
  return crossings;
}

/** The land inside drawn coasts, which need not quite meet. A ring inside a coast is a lake, and so on inward. */
export function fillOutlines(size: Samples, isInk: Uint8Array): Uint8Array {
  const { labels, sizes } = labelSpaces(size, growMask(size, isInk, reachOf(size, GAP_REACH)));
  const toInk = widenSpaces(size, labels, isInk);
  const crossings = countCrossings(size, widenSpaces(size, toInk), sizes.length);
  // What no space reaches is ink, or the inside of an islet.
  const isLand = sizes.map((count, space) => {
    const crossed = crossings.get(space) ?? 1;
    return Number(space === 0 || crossed % 2 === 1 || (crossed > 0 && count < LEAST_LAKE_SHARE * labels.length));
  });
  const land = new Uint8Array(toInk.length).map((_, sample) => isLand[toInk[sample]]);
  if (countOf(land) === countOf(isInk))
    throw new InputError('Its lines enclose no land. Close the gaps in the coasts, or read it as filled shapes.');
  return land;
}
