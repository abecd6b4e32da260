import { expect, test } from 'vitest';
import { restate } from '../../core/units.ts';

test.each([
  ['−1,000 m', '−3,281 ft'],
  ['1,000 km²', '386 mi²'],
  ['10 m³/s', '353 ft³/s'],
  ['Deep water, 30 m, sheltered by the coast.', 'Deep water, 98 ft, sheltered by the coast.'],
  ['The easiest way over the heights, at 1,200 m.', 'The easiest way over the heights, at 3,937 ft.'],
  ['a new road of 161 km joins Camp 5 km to 12 monks', 'a new road of 100 mi joins Camp 5 km to 12 monks'],
  ['800 mm a year', '800 mm a year'],
])('%s in miles and feet', (metric, imperial) => {
  expect(restate(metric, 'miles')).toBe(imperial);
  expect(restate(metric, 'km')).toBe(metric);
});
