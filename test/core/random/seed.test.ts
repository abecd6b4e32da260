import { expect, test } from 'vitest';
import { parseSeed } from '../../../core/random/seed.ts';

test.each([
  ['0', 0n],
  [' +42 ', 42n],
  ['[-7]', -7n],
  ['9223372036854775807', 9223372036854775807n],
  ['-9223372036854775808', -9223372036854775808n],
  ['hello', 99162322n],
  ['polygenelubricants', -2147483648n],
  ['9223372036854775808', -1773151197n],
  ['1.5', 48568n],
  ['😀', 1772899n],
])('%j is %i', (text, seed) => {
  expect(parseSeed(text)).toBe(seed);
});
