import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeImage } from '../../../core/formats/image/decode.ts';
import { interpretImage } from '../../../core/formats/image/interpret.ts';
import { readChunks } from '../../../core/formats/image/png-chunks.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { createRecipe } from '../../../core/regions/recipe.ts';
import { findFaults } from '../invariants.ts';
import {
  anyByteChange,
  anyValueChange,
  cases,
  changeBytes,
  changeJson,
  unlessRefused,
  withoutHanging,
} from './alterations.ts';
import { chunk, HILL, jpegOf, type PngKind, pngOf, rawOf } from './images.ts';

const [WIDTH, HEIGHT] = [24, 16];
const KINDS: PngKind[] = [
  { depth: 16 },
  { type: 'palette', depth: 4 },
  { type: 'palette', depth: 2, isInterlaced: true },
  { depth: 1, isInterlaced: true },
  { type: 'colour and alpha', isInterlaced: true, alpha: (x) => Number(x > 0.2) },
];
const PNGS = KINDS.map((kind) => pngOf(WIDTH, HEIGHT, HILL, kind));
const JPEG = jpegOf(WIDTH, HEIGHT, HILL, 6);
const RAW = rawOf(WIDTH, HEIGHT, HILL);
const BOX = { left: 0, top: 0, right: 2400, bottom: 1600 };
const SIDECAR = {
  ...{ width: WIDTH, height: HEIGHT, metresPerPixel: 100_000, areaKm: BOX, extentKm: { ...BOX } },
  ...{ metresAt0: -1000, metresAt65535: 4000, seaLevelValue: 13_107 },
};

const decode = (bytes: Uint8Array) => decodeImage({ name: 'image', bytes });
const decodeRaw = (bytes: Uint8Array, sidecar: unknown) =>
  decodeImage({ name: 'image.raw', bytes }, { sidecar: JSON.stringify(sidecar) });

/** A PNG whose chunks have been changed, with true checksums. */
function rebuilt(png: Uint8Array, change: (type: string, contents: Uint8Array) => Uint8Array) {
  const chunks = readChunks(png).map(({ type, contents }) => chunk(type, change(type, contents)));
  return Buffer.concat([png.subarray(0, 8), ...chunks]);
}

/** Making a world is slow, so only some of the images that are accepted are made into one. */
async function expectUsable(read: () => ReturnType<typeof decodeImage>, pick: number) {
  const imported = await unlessRefused(async () => interpretImage(await read()));
  if (!imported || pick % 16 > 0) return;
  const recipe = createRecipe('1', { ...imported.settings, cells: 1000, settlements: 20 }, 0);
  expect(findFaults(withoutHanging(() => generateWorld(recipe, { source: imported.source })))).toEqual([]);
}

describe('a PNG', () => {
  test('with cut or altered bytes gives the same image or a plain refusal', async () => {
    const holds = async (png: Uint8Array, change) => {
      const image = await unlessRefused(() => decode(changeBytes(png, change)));
      if (image) expect(image).toEqual(await decode(png));
    };
    await fc.assert(fc.property(fc.constantFrom(...PNGS), anyByteChange, holds), cases(800));
  });

  test('with altered contents and true checksums is refused, or makes a world', async () => {
    const holds = (png: Uint8Array, altered: string, change) => {
      const file = rebuilt(png, (type, contents) => {
        if (type !== altered) return contents;
        return type === 'IDAT'
          ? deflateSync(changeBytes(inflateSync(contents), change))
          : changeBytes(contents, change);
      });
      return expectUsable(() => decode(file), change.pick);
    };
    const types = fc.constantFrom('IHDR', 'IDAT', 'PLTE');
    await fc.assert(fc.property(fc.constantFrom(...PNGS), types, anyByteChange, holds), cases(300));
  });

  test.each([
    ['fewer', (pixels) => pixels.subarray(0, -5)],
    ['far more', (pixels) => Buffer.concat([pixels, Buffer.alloc(1 << 24)])],
  ])('with %s pixels than its header says is refused', async (_name, change) => {
    const file = rebuilt(PNGS[0], (type, data) => (type === 'IDAT' ? deflateSync(change(inflateSync(data))) : data));
    await expect(decode(file)).rejects.toThrow('damaged');
  });

  test('is read whatever its colour profile holds, and whatever follows its end', async () => {
    const [head, rest] = [PNGS[0].subarray(0, 33), PNGS[0].subarray(33)];
    const file = Buffer.concat([head, chunk('iCCP', Buffer.from('sRGB\0\0flawed')), rest, Buffer.alloc(99)]);
    expect(await decode(file)).toEqual(await decode(PNGS[0]));
  });
});

// Neither of these has a checksum, so an altered pixel is just another picture.
describe('a JPEG', () => {
  test('that is cut short is refused', async () => {
    for (let length = 0; length < JPEG.length; length++)
      expect(await unlessRefused(() => decode(JPEG.subarray(0, length)))).toBeUndefined();
  });

  test('with altered bytes is refused, or makes a world', async () => {
    const holds = (change) => expectUsable(() => decode(changeBytes(JPEG, change)), change.pick);
    await fc.assert(fc.property(anyByteChange, holds), cases(400));
  });
});

describe('an exported RAW', () => {
  test('that is cut short is refused, even after a whole row', async () => {
    for (let length = 0; length < RAW.length; length++)
      expect(await unlessRefused(() => decodeRaw(RAW.subarray(0, length), SIDECAR))).toBeUndefined();
    await expect(decodeRaw(RAW.subarray(0, -2 * WIDTH), SIDECAR)).rejects.toThrow('beside it gives 24 by 16');
  });

  test('with altered bytes is refused, or makes a world', async () => {
    const holds = (change) => expectUsable(() => decodeRaw(changeBytes(RAW, change), SIDECAR), change.pick);
    await fc.assert(fc.property(anyByteChange, holds), cases(100));
  });

  test('with an altered sidecar is refused, or makes a world', async () => {
    const holds = (change) => expectUsable(() => decodeRaw(RAW, changeJson(SIDECAR, change).json), change.pick >> 4);
    await fc.assert(fc.property(anyValueChange, holds), cases(200));
  });
});
