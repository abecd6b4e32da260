import { expect, test } from 'vitest';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { ID } from '../../../core/layers/biomes.ts';
import { changeLayer } from '../../../core/layers/stack-edits.ts';
import { parsePlace } from '../../../core/minecraft/coordinates.ts';
import { parseVersion } from '../../../core/minecraft/game.ts';
import { baseHeights, blendHeights, chunkSeed, chunkWindow } from '../../../core/minecraft/heights.ts';
import { checkLayerWorld, createLayerWorld, stackOf } from '../../../core/minecraft/layer-world.ts';
import { findNearestBiome } from '../../../core/minecraft/nearest-biome.ts';
import { biomesOf, generatorOf } from '../layers/reference.ts';

test.each([
  ['120 -4500', 120, -4500],
  ['100,200', 100, 200],
  ['100,64,200', 100, 200],
  ['1,000.5 2,000.5', 1000, 2000],
  ['1,200, -3,400', 1200, -3400],
  ['x: -5, z: 7', -5, 7],
  ['XYZ: -10.500 / 64.00000 / 3.250', -11, 3],
  ['/tp Player7 12 ~ -40', 12, -40],
  ['/execute in minecraft:overworld run tp @s 1.50 70.00 -2.50 90.0 0.0', 1, -3],
])('%j is a place', (text, x, z) => {
  expect(parsePlace(text)).toEqual({ x, z });
});

test.each(['', '12', '~ ~ ~', '1 2 3 4', '30000000 0'])('%j is not a place', (text) => {
  expect(() => parsePlace(text)).toThrow(/coordinates|border/);
});

test('a place in the Nether is not taken for one in the Overworld', () => {
  expect(() => parsePlace('/execute in minecraft:the_nether run tp @s 1.5 70 -2.5 90 0')).toThrow('in the Nether');
});

test('versions are read with or without their patch', () => {
  expect(['1.8.9', ' 1.10', '1.17.1'].map(parseVersion)).toEqual(['1.8', '1.10', '1.17']);
  for (const text of ['1.18', '1.6.4', '1.1', 'latest']) expect(() => parseVersion(text)).toThrow('1.7 to 1.17');
});

test("a chunk's seed and window are the game's", () => {
  expect(chunkSeed(-3, 2)).toBe(-759823411054n);
  expect(chunkWindow(-3, 2)).toEqual({ x: -14, z: 6, width: 10, height: 10 });
});

test('blending a whole area, with its shortcut, equals blending each cell by the rule', () => {
  const ids = biomesOf(generatorOf({}), 4, { x: 0, z: 0, width: 204, height: 104 });
  const heights = baseHeights(false);
  const blended = blendHeights(heights, ids, 200, 100);
  const wrong = blended.filter((height, cell) => {
    const at = (east: number, south: number) =>
      heights[ids[(Math.floor(cell / 200) + 2 + south) * 204 + (cell % 200) + 2 + east]];
    let [sum, total] = [0, 0];
    for (let near = 0; near < 25; near++) {
      const [east, south] = [(near % 5) - 2, Math.floor(near / 5) - 2];
      const weight =
        10 /
        Math.sqrt(east * east + south * south + 0.2) /
        (at(east, south) + 2) /
        (at(east, south) > at(0, 0) ? 2 : 1);
      sum += weight * at(east, south);
      total += weight;
    }
    return Math.abs(height - sum / total) > 1e-5;
  });
  expect(new Set(blended).size).toBeGreaterThan(500);
  expect([...wrong]).toEqual([]);
});

test.each(['desert', 'jungle', 'snowy_taiga'])(
  'the nearest %s is in that biome, and no block of it is much nearer',
  (name) => {
    const generator = generatorOf({ version: '1.16' });
    const from = { x: -700, z: 1234 };
    const { x, z, distance } = findNearestBiome(generator, ID[name], from);
    const reach = Math.ceil(distance);
    const blocks = biomesOf(generator, 1, {
      x: from.x - reach,
      z: from.z - reach,
      width: 2 * reach,
      height: 2 * reach,
    });
    let nearest = Number.POSITIVE_INFINITY;
    for (let at = blocks.indexOf(ID[name]); at >= 0; at = blocks.indexOf(ID[name], at + 1)) {
      nearest = Math.min(nearest, Math.hypot((at % (2 * reach)) - reach, Math.floor(at / (2 * reach)) - reach));
    }
    expect(biomesOf(generator, 1, { x, z, width: 1, height: 1 })[0]).toBe(ID[name]);
    expect(distance - nearest).toBeLessThan(5);
  },
);

test('a biome that the version lacks is not found', () => {
  expect(findNearestBiome(generatorOf({ version: '1.8' }), ID.bamboo_jungle, { x: 0, z: 0 }, 5000)).toBeNull();
});

test('a layer world comes back from its file with its view, pins and stack', async () => {
  const fresh = createLayerWorld({ game: { seed: 'Glacier', version: '1.12', worldType: 'amplified' } });
  const stack = changeLayer(stackOf(fresh), 'shore', { off: true });
  const world = checkLayerWorld({
    ...fresh,
    stack,
    pins: [{ id: 1, name: 'Дом', x: 5, z: -9 }],
    view: { ...fresh.view, x: 29_999_000, hasChunkGrid: true },
  });
  expect(world.stack).toEqual(stack);
  expect(await decodeWorld(await encodeWorld(world))).toEqual(world);
  expect(checkLayerWorld({ ...fresh, stack: stackOf(fresh) })).not.toHaveProperty('stack');
});
