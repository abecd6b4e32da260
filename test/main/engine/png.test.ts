import { buffer } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { compressBand, pngPieces } from '../../../main/engine/png.ts';

function imageData(png: Buffer) {
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}

test('bands compressed apart join into a PNG that other readers accept', async () => {
  const holds = async (width: number, heights: number[], step: number) => {
    const bands = heights.map((rows) =>
      new Uint8Array(4 * width * rows).map((_, index) => index * index * step + rows),
    );
    const height = heights.reduce((sum, rows) => sum + rows);
    const compressed = bands.map((rgba) => compressBand(rgba, width));
    const png = await buffer(pngPieces(width, height, compressed));
    // zlib verifies the joined Adler checksum.
    expect(inflateSync(imageData(png))).toHaveLength(height * (3 * width + 1));
    expect(
      Buffer.compare(
        decode(png, { checkCrc: true }).data,
        Buffer.concat(bands).filter((_, index) => index % 4 < 3),
      ),
    ).toBe(0);
  };
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 900 }),
      fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 }),
      fc.nat(255),
      holds,
    ),
  );
});
