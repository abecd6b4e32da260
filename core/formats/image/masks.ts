import type { Samples } from '../../regions/source.ts';

// A mask has a 1 or a 0 for each sample.

/** In samples: the side of a square of the image's area. */
export function spanOf({ columns, rows }: Samples): number {
  return Math.sqrt(columns * rows);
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

export function growMask({ columns, rows }: Samples, mask: Uint8Array, reach: number): Uint8Array {
  return growAndTranspose(growAndTranspose(mask, columns, rows, reach), rows, columns, reach);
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

/** Gives each sample with no label that of the nearest space that can reach it. */
export function widenSpaces(size: Samples, labels: Int32Array, isBarred?: Uint8Array): Int32Array {
  const widened = labels.slice();
  const queue = new Int32Array(labels.length);
  let count = 0;
  for (let sample = 0; sample < labels.length; sample++) if (labels[sample] > 0) queue[count++] = sample;
  flood(size, widened, queue, count, isBarred);
  return widened;
}
