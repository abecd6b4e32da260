const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** A float's bits, changed so that they rise with it as an unsigned number. */
const keyOf = (bits: number): number => bits ^ ((bits >> 31) | (1 << 31));

function sortByDigit(cells: Int32Array, bits: Int32Array, shift: number, sorted: Int32Array): void {
  const places = new Int32Array(DIGIT_MASK + 2);
  for (let index = 0; index < cells.length; index++) places[((keyOf(bits[cells[index]]) >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 0; digit < DIGIT_MASK; digit++) places[digit + 1] += places[digit];
  for (let index = 0; index < cells.length; index++)
    sorted[places[(keyOf(bits[cells[index]]) >>> shift) & DIGIT_MASK]++] = cells[index];
}

/** Cells by rising value, with ties in the order given. A radix sort, which is several times quicker than comparing. */
export function sortCells(cells: Int32Array, values: Float32Array): Int32Array {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const [sorted, spare] = [new Int32Array(cells.length), new Int32Array(cells.length)];
  sortByDigit(cells, bits, 0, sorted);
  sortByDigit(sorted, bits, DIGIT_BITS, spare);
  sortByDigit(spare, bits, 2 * DIGIT_BITS, sorted);
  return sorted;
}
