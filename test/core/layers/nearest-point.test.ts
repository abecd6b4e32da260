import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNearest, jitters, nearest } from '../../../core/layers/rules/nearest-point.ts';

/** For each block, the points that are nearest to it, measured in 1/2560 of a block. */
function nearestPoints(draws: number[][], levels: number, direction: number) {
  return Array.from({ length: 16 }, (_, block) => {
    const distances = draws.slice(0, 4 * levels).map((drawn, point) => {
      const height = levels === 1 ? 0 : 4 * (point >> 2) - 2;
      const offsets = [4 * (point & 1) - (block & 3), height, 2 * (point & 2) - (block >> 2)];
      return offsets.reduce((sum, blocks, axis) => sum + (2560 * blocks + 9 * direction * (drawn[axis] - 512)) ** 2, 0);
    });
    return [...distances.keys()].filter((point) => distances[point] === Math.min(...distances));
  });
}

test('a square is decided in integers only if no block of it is tied, and then rightly', async () => {
  // Real ties are too rare to meet, so most points keep to a few draws.
  const anyDraw = fc.oneof(fc.constantFrom(0, 512, 1023), fc.constant(512), fc.noBias(fc.nat(1023)));
  const anyDraws = fc.array(fc.tuple(anyDraw, anyDraw, anyDraw), { minLength: 8, maxLength: 8 });
  const counts = { decided: 0, tied: 0 };
  const holds = (draws: number[][], [levels, direction]: number[]) => {
    jitters.set(draws.map(([x, y, z]) => x | (y << 10) | (z << 20)));
    const expected = nearestPoints(draws, levels, direction);
    if (expected.some((points) => points.length > 1)) counts.tied++;
    if (!findNearest(levels, direction)) return;
    counts.decided++;
    expect([...nearest].map((score) => [score & 3])).toEqual(
      expected.map((points) => points.map((point) => point & 3)),
    );
  };
  await fc.assert(fc.property(anyDraws, fc.constantFrom([1, 1], [2, -1]), holds), { numRuns: 2000 });
  expect(Math.min(counts.decided, counts.tied)).toBeGreaterThan(20);
});
