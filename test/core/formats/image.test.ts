import { describe, expect, test } from 'vitest';
import { decodeImage } from '../../../core/formats/image/decode.ts';
import { interpretImage, type ReadingChoices } from '../../../core/formats/image/interpret.ts';
import { CLEAR } from '../../../core/formats/image/pixels.ts';
import { packSource, unpackSource } from '../../../core/formats/world-file/source.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { findCell } from '../../../core/geometry/mesh.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { changeRecipe, createRecipe } from '../../../core/regions/recipe.ts';
import { MOST_SAMPLES } from '../../../core/regions/source.ts';
import { LAKE, SEA, type Settings, type World } from '../../../core/regions/world.ts';
import { findFaults } from '../invariants.ts';
import { hashWorld, mean } from '../worlds.ts';
import {
  claimingSize,
  DISC,
  DISC_SHARE,
  HILL,
  jpegOf,
  type PngKind,
  pngOf,
  RING,
  rawOf,
  type Shade,
} from './images.ts';

const decode = (bytes: Uint8Array, name = 'image', rawWidth?: number) => decodeImage({ name, bytes }, { rawWidth });
const landShare = ({ surface }: World) => mean(surface.map((kind) => Number(kind !== SEA)));
const highest = (heights: Float32Array) => Math.max(...heights);

async function importImage(bytes: Uint8Array, given: Settings = {}, choices: ReadingChoices = {}) {
  const { source, settings, reading } = interpretImage(await decode(bytes), choices);
  const world = generateWorld(createRecipe('1', { ...settings, cells: 6000, ...given }, 40), { source });
  expect(findFaults(world)).toEqual([]);
  return { world, reading };
}

describe('decoding', () => {
  const slope: Shade = (x, y) => (3 * x + 7 * y) % 1;
  const depths = { grey: [1, 2, 4, 8, 16], palette: [1, 2, 4, 8], colour: [8, 16] };
  const kinds = Object.entries({ ...depths, 'grey and alpha': [8, 16], 'colour and alpha': [8, 16] }).flatMap(
    ([type, list]) => list.flatMap((depth) => [false, true].map((isInterlaced) => ({ type, depth, isInterlaced }))),
  ) as Required<PngKind>[];

  test.each(kinds)('a PNG of $type in $depth bits, interlaced: $isInterlaced', async (kind) => {
    const greatest = 2 ** kind.depth - 1;
    for (const [width, height] of [
      [37, 21],
      [3, 2],
    ]) {
      const { greys } = await decode(pngOf(width, height, slope, { ...kind, alpha: (x) => Number(x > 0.3) }));
      const expected = greys.map((_, pixel) => {
        const [x, y] = [((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height];
        return kind.type.endsWith('alpha') && x <= 0.3
          ? CLEAR
          : Math.round(greatest * slope(x, y)) * (65_535 / greatest);
      });
      expect([greys.length, greys]).toEqual([width * height, expected]);
    }
  });

  // Where the stored image's north-west corner is shown, by the EXIF standard: 0 to 3 in reading order.
  test.each([0, 1, 3, 2, 0, 1, 3, 2].map((corner, index) => [index + 1, corner]))(
    'a JPEG of orientation %i',
    async (orientation, corner) => {
      const { columns, greys } = await decode(jpegOf(64, 32, (x, y) => Number(x < 0.3 && y < 0.3), orientation));
      expect(columns).toBe(orientation < 5 ? 64 : 32);
      expect([0, columns - 1, -columns, -1].findIndex((at) => greys.at(at) > 40_000)).toBe(corner);
    },
  );

  test('a RAW is square unless its width is given, and a large one is reduced', async () => {
    expect(await decode(rawOf(30, 20, HILL), 'a.r16', 30)).toEqual(await decode(pngOf(30, 20, HILL, { depth: 16 })));
    const { columns, rows } = await decode(Buffer.alloc(2 * 2500 * 2500), 'a.RAW');
    expect([columns, columns * rows <= MOST_SAMPLES]).toEqual([rows, true]);
  });

  const png = pngOf(80, 80, HILL);
  const huge = claimingSize(png, 65_616);
  test.each([
    ['a.png', Buffer.alloc(0), /empty/],
    ['a.png', Buffer.from('GIF89a'), /not a PNG or a JPEG/],
    ['a.png', png.subarray(0, 20), /cut short/],
    ['a.png', png.subarray(0, -40), /cut short/],
    ['a.png', Buffer.from(png).fill(7, 90, 99), /damaged/],
    ['a.png', huge, /65,616 by 65,616 pixels/],
    ['a.png', pngOf(1, 9, HILL), /too small/],
    ['a.png', pngOf(9, 9, () => 0.4), /all one shade/],
    ['a.png', pngOf(9, 9, HILL, { type: 'grey and alpha', alpha: () => 0 }), /wholly transparent/],
    ['a.png', pngOf(400, 400, (x, y) => Number(x > 0.7 || Math.abs(y - 0.5) > 0.004)), /enclose no land/],
    ['a.jpg', jpegOf(200, 200, HILL).subarray(0, -400), /cut short/],
    ['a.raw', Buffer.alloc(9), /odd number/],
    ['a.raw', rawOf(30, 20, HILL), /Give its width/],
  ])('refuses bad file %#', async (name, bytes, cause) => {
    const error = await decode(bytes, name)
      .then(interpretImage)
      .catch((thrown) => thrown);
    expect([error.name, error.message]).toEqual(['InputError', expect.stringMatching(cause)]);
  });
});

describe('a heightmap', () => {
  test.each([
    ['black', pngOf(300, 200, HILL)],
    ['grey', pngOf(300, 200, (x, y) => 0.3 + HILL(x, y) / 2, { depth: 16 })],
    ['noisy', jpegOf(300, 200, HILL)],
    ['transparent', pngOf(300, 200, (x) => x, { type: 'colour and alpha', alpha: DISC })],
  ])('with a %s sea finds its coast, keeps its shape and gains a sea floor', async (_sea, bytes) => {
    const { world, reading } = await importImage(bytes);
    expect([reading, world.mesh.widthKm, world.mesh.heightKm]).toEqual(['heights', 3200, 2133]);
    expect(landShare(world)).toBeCloseTo(DISC_SHARE, 1.4);
    expect(Math.min(...world.elevationM)).toBeLessThan(-2000);
  });

  test('follows its sea level and peak, also once it is saved and opened', async () => {
    const { world } = await importImage(pngOf(300, 300, HILL));
    const opened = (await decodeWorld(await encodeWorld(world))) as World;
    expect(hashWorld(opened)).toEqual(hashWorld(world));
    const changed = generateWorld(changeRecipe(opened.recipe, { seaLevel: 50, peakM: 2000 }), { previous: opened });
    expect(landShare(changed)).toBeCloseTo(DISC_SHARE / 4, 1.7);
    expect(highest(changed.elevationM) / 2000).toBeCloseTo(0.93, 0.8);
  });

  test('that is too narrow gets sea beside it', async () => {
    const { world } = await importImage(pngOf(800, 100, HILL));
    expect(world.mesh.heightKm).toBe(800);
    expect(landShare(world)).toBeCloseTo(DISC_SHARE / 2, 1.5);
  });

  test.each([0, 99])('still has land and sea at a sea level of %i', async (seaLevel) => {
    const { world } = await importImage(
      pngOf(99, 99, (x, y) => x * y, { depth: 16 }),
      { seaLevel },
    );
    expect(Math.min(landShare(world), 1 - landShare(world))).toBeGreaterThan(0.001);
  });

  test('is refused from a file that misstates it', async () => {
    const { head } = packSource(interpretImage(await decode(pngOf(9, 9, HILL))).source);
    await expect(unpackSource({ ...head, columns: 1e9 }, async () => new Uint8Array())).rejects.toThrow(/damaged/);
  });
});

describe('a sketch', () => {
  test.each([
    ['white on black', 'shapes', pngOf(500, 500, DISC, { depth: 1 })],
    ['black on white', 'shapes', jpegOf(500, 500, (x, y) => 1 - DISC(x, y))],
    ['a cut-out', 'shapes', pngOf(500, 500, () => 0, { type: 'grey and alpha', alpha: DISC })],
    ['pen', 'outlines', pngOf(500, 500, RING)],
    ['pen with noise', 'outlines', jpegOf(500, 500, RING)],
    [
      'pen on a clear sheet',
      'outlines',
      pngOf(500, 500, () => 0, { type: 'grey and alpha', alpha: (x, y) => 1 - RING(x, y) }),
    ],
  ])('in %s gets mountains inside its coasts', async (_name, expected, bytes) => {
    const { world, reading } = await importImage(bytes, { peakM: 5000 });
    expect(reading).toBe(expected);
    expect(landShare(world)).toBeCloseTo(DISC_SHARE, 1.5);
    expect(highest(world.bedrockM)).toBeCloseTo(5000, 0);
    expect(world.features.map(({ kind }) => kind)).toContain('range');
  });

  test('has water in a ring that is drawn on land', async () => {
    const { world } = await importImage(pngOf(500, 500, RING));
    expect([LAKE, SEA]).toContain(world.surface[findCell(world.mesh, 1600, 1600)]);
  });

  test('can have its land and sea swapped', async () => {
    const { world } = await importImage(pngOf(500, 500, DISC), {}, { isInverted: true });
    expect(landShare(world)).toBeCloseTo(1 - DISC_SHARE, 1.5);
  });
});
