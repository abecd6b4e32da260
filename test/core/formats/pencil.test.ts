import { expect, test } from 'vitest';
import { decodeImage } from '../../../core/formats/image/decode.ts';
import { interpretImage } from '../../../core/formats/image/interpret.ts';
import { pencilSketch } from '../../pencil-sketch.ts';

test.each([700, 2100])('a photograph of a sketch, %i wide, gives its islands and not its writing', async (width) => {
  const { reading, source } = interpretImage(
    await decodeImage({ name: 'sketch', bytes: pencilSketch(width, width / 1.4) }),
  );
  const { columns, rows, levels } = source;
  const isLand = (x, y) => levels[Math.floor((y * rows) / 1000) * columns + Math.floor((x * columns) / 1400)] > 0;
  expect(reading).toBe('outlines');
  expect([isLand(400, 500), isLand(700, 500), isLand(482, 392), isLand(1190, 760)]).not.toContain(false);
  expect([isLand(50, 50), isLand(1350, 950), isLand(1140, 130)]).not.toContain(true);
});
