import { expect, test } from 'vitest';
import { packColumn, readWholeNumbers } from '../../../core/formats/world-file/planes.ts';

test.each([
  [[-128, 127], 1],
  [[-129, 0], 2],
  [[0, 128], 2],
  [[-32_768, 32_767], 2],
  [[-32_769, 0], 4],
  [[0, 32_768], 4],
])('%j takes %i bytes each, and comes back whole', async (numbers, size) => {
  const values = Int32Array.from(numbers);
  const { bytes } = packColumn(values);
  expect(bytes).toHaveLength(size * values.length);
  expect(await readWholeNumbers(async () => bytes, 'column', values.length)).toEqual(values);
});

test('an entry that fits no width is refused', async () => {
  await expect(readWholeNumbers(async () => new Uint8Array(6), 'column', 2)).rejects.toThrow('of the wrong size');
});
