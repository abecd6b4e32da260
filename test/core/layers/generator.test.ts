import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ID } from '../../../core/layers/biomes.ts';
import { Generator } from '../../../core/layers/generator.ts';
import { findNode } from '../../../core/layers/stack.ts';
import { VERSIONS } from '../../../core/minecraft/game.ts';
import { diceOf, plainZoom } from './plain-stack.ts';
import { biomesOf, expectRecordedBiomes, generatorOf, readJson, sha256 } from './reference.ts';

const FIXTURES = 'test/fixtures/minecraft';

describe('against reference values', () => {
  test.each(readJson(`${FIXTURES}/layers.json`).layers)('$version layer $layer of seed $seed', (expected) => {
    const generator = generatorOf(expected);
    const node = findNode(generator.nodes, expected.layer);
    expect([node.blocksPerCell, sha256(generator.values(node, expected))]).toEqual([expected.scale, expected.sha256]);
  });

  test.each(readJson(`${FIXTURES}/areas.json`).areas)('$version $worldType at 1:$scale from $x, $z', (expected) => {
    expect(sha256(biomesOf(generatorOf(expected), expected.scale, expected))).toBe(expected.sha256);
  });

  test.each(readJson(`${FIXTURES}/saves.json`))('the real save $name', expectRecordedBiomes);
});

const anyGame = fc.oneof(
  fc.record({ version: fc.constantFrom(...VERSIONS), worldType: fc.constantFrom('default', 'large-biomes') }),
  fc.record({
    worldType: fc.constant('customized'),
    custom: fc.record({
      biomeSize: fc.integer({ min: 1, max: 8 }),
      riverSize: fc.integer({ min: 1, max: 5 }),
      fixedBiome: fc.constantFrom(-1, -1, 2),
    }),
  }),
);

test('any area of any layer equals the same area made in pieces, in any order', async () => {
  const side = fc.integer({ min: 2, max: 600 });
  const share = fc.double({ min: -1, max: 1, noNaN: true });
  const holds = (
    game,
    seed: bigint,
    layer: number,
    east: number,
    south: number,
    width: number,
    height: number,
    cut: number,
  ) => {
    const [whole, pieces] = [0, 1].map(() => generatorOf({ ...game, seed: String(seed) }));
    const index = layer % whole.nodes.length;
    const [x, z] = [east, south].map((part) => Math.trunc((part * 29e6) / whole.nodes[index].blocksPerCell));
    const [cutX, cutZ] = [width, height].map((size) => 1 + (cut % (size - 1)));
    const joined = new Int32Array(width * height);
    for (const [left, top] of [
      [cutX, cutZ],
      [0, 0],
      [cutX, 0],
      [0, cutZ],
    ]) {
      const piece = { x: x + left, z: z + top, width: left ? width - cutX : cutX, height: top ? height - cutZ : cutZ };
      const values = pieces.values(pieces.nodes[index], piece);
      for (let row = 0; row < piece.height; row++)
        joined.set(values.subarray(row * piece.width, (row + 1) * piece.width), (top + row) * width + left);
    }
    expect(sha256(joined)).toBe(sha256(whole.values(whole.nodes[index], { x, z, width, height })));
  };
  await fc.assert(
    fc.property(
      anyGame,
      fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
      fc.noBias(fc.nat()),
      share,
      share,
      side,
      side,
      fc.nat(),
      holds,
    ),
    { numRuns: 500 },
  );
});

test('generators that take turns do not disturb each other, however much memory they go through', () => {
  const area = { x: -300, z: 50, width: 512, height: 512 };
  const kept = generatorOf({});
  const expected = sha256(biomesOf(kept, 4, area));
  for (let seed = 0; seed < 60; seed++) {
    biomesOf(generatorOf({ seed: String(seed), version: '1.16' }), 4, area);
    expect(sha256(biomesOf(kept, 4, area))).toBe(expected);
  }
});

test('where neighbours draw the same river noise, zooms still count them as one', () => {
  const generator = new Generator(
    [
      { id: 'land', rule: 'island', parents: [], salt: 1, chance: 1 },
      { id: 'noise', rule: 'river-init', parents: ['land'], salt: 100 },
      { id: 'zoomed', rule: 'zoom', parents: ['noise'], salt: 1000 },
      { id: 'biome', rule: 'biome', parents: ['land'], salt: 200 },
    ],
    42n,
  );
  const side = 1500;
  const noise = generator.values(generator.nodes[1], { x: 0, z: 0, width: side, height: side });
  const twins = [...noise.keys()].filter((at) =>
    [1, side - 1, side, side + 1].some((step) => noise[at] === noise[at + step]),
  );
  const expected = plainZoom((x, z) => diceOf(42n, 100)(x, z)(299_999) + 2, diceOf(42n, 1000));
  expect(twins.length).toBeGreaterThan(10);
  for (const at of twins) {
    const area = { x: 2 * (at % side) - 4, z: 2 * Math.floor(at / side) - 4, width: 10, height: 10 };
    const plain = Int32Array.from({ length: 100 }, (_, cell) =>
      expected(area.x + (cell % 10), area.z + Math.floor(cell / 10)),
    );
    expect(generator.values(generator.nodes[2], area)).toEqual(plain);
  }
});

describe('world types', () => {
  const area = { x: -200, z: -200, width: 400, height: 400 };
  const customized = (custom: object) =>
    generatorOf({ worldType: 'customized', custom: { biomeSize: 4, riverSize: 4, fixedBiome: -1, ...custom } });
  const hashOf = (generator: Generator) => sha256(biomesOf(generator, 4, area));

  test('customized sizes give the usual and the large worlds', () => {
    expect(hashOf(customized({}))).toBe(hashOf(generatorOf({})));
    expect(hashOf(customized({ biomeSize: 6 }))).toBe(hashOf(generatorOf({ worldType: 'large-biomes' })));
    expect(hashOf(customized({ riverSize: 2 }))).not.toBe(hashOf(generatorOf({})));
  });

  test("a fixed biome is counted as the game's list counts it, and keeps its hills and rivers", () => {
    expect(new Set(biomesOf(customized({ fixedBiome: 19 }), 256, area))).toEqual(new Set([ID.jungle]));
    expect(new Set(biomesOf(customized({ fixedBiome: 2 }), 4, area))).toEqual(
      new Set([ID.desert, ID.desert_hills, ID.desert_lakes, ID.river]),
    );
  });

  test('a scale that no layer has is sampled from the next finer one', () => {
    const small = customized({ biomeSize: 1 });
    const fine = small.codes(findNode(small.nodes, 'biome'), { x: -80, z: 0, width: 160, height: 1 });
    expect(biomesOf(small, 256, { x: -10, z: 0, width: 20, height: 1 })).toEqual(
      fine.filter((_, index) => index % 8 === 0),
    );
  });
});
