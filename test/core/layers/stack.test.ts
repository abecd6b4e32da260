import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintLayerGround } from '../../../core/cartography/layer-map/ground.ts';
import { samplingFor } from '../../../core/cartography/layer-map/sampling.ts';
import { decodeStack, encodeStack } from '../../../core/formats/stack-file.ts';
import { InputError } from '../../../core/input-error.ts';
import { ID } from '../../../core/layers/biomes.ts';
import { Generator } from '../../../core/layers/generator.ts';
import { RULES } from '../../../core/layers/rules.ts';
import type { Stack } from '../../../core/layers/stack.ts';
import { addLayer, changeLayer, moveEarlier, moveLater, removeLayer } from '../../../core/layers/stack-edits.ts';
import { checkStack, isSameStack } from '../../../core/layers/stack-schema.ts';
import { stackOfGame } from '../../../core/minecraft/game.ts';
import { biomesOf, sha256 } from './reference.ts';

const usual = stackOfGame({ seed: '', version: '1.14', worldType: 'default' });
const mapOf = (stack: Stack) =>
  biomesOf(new Generator(checkStack(stack), 42n), 4, { x: -300, z: -300, width: 600, height: 600 });

test('a stack comes back from its file, also as Windows saves it', () => {
  const text = encodeStack(usual);
  expect(decodeStack(Buffer.from(text))).toEqual(usual);
  expect(decodeStack(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`))).toEqual(usual);
});

test('switching a layer off is removing it, and edits that undo each other give the game again', () => {
  const without = mapOf(changeLayer(usual, 'shore', { off: true }));
  expect(without).not.toContain(ID.beach);
  expect(sha256(without)).toBe(sha256(mapOf(removeLayer(usual, 'shore'))));
  expect(removeLayer(addLayer(usual, 'deep-ocean', 'smooth'), 'smooth-new-1')).toEqual(usual);
  expect(moveLater(moveEarlier(usual, 'shore'), 'shore')).toEqual(usual);
  expect(isSameStack(changeLayer(usual, 'island', { chance: 10, off: false }), usual)).toBe(true);
});

test('a salt, a chance, a list, a new layer and a new order each change the map', () => {
  const biomes = { warm: ['swamp'], lush: ['swamp'], cold: ['swamp'], freezing: ['swamp'] };
  const stacks = [
    usual,
    changeLayer(usual, 'zoom-32', { salt: 7 }),
    changeLayer(usual, 'rare-biome', { chance: 1 }),
    changeLayer(usual, 'biome', { biomes }),
    addLayer(usual, 'shore', 'zoom'),
    moveEarlier(usual, 'shore'),
  ];
  expect(new Set(stacks.map((stack) => sha256(mapOf(stack)))).size).toBe(stacks.length);
  expect(mapOf(stacks[3])).not.toContain(ID.desert);
});

test.each([
  [changeLayer(usual, 'biome', { off: true }), 'Layer "bamboo" works on biomes, but "biome" gives it land and climate'],
  [changeLayer(usual, 'island', { off: true }), 'Layer "island" cannot be switched off'],
  [
    changeLayer(usual, 'shore', { parents: ['voronoi'] }),
    'Layer "shore" needs "voronoi", which is not a layer before it',
  ],
  [changeLayer(usual, 'hills', { parents: ['biome-edge'] }), 'Layer "hills" has 1 parents'],
  [changeLayer(usual, 'shore', { id: 'hills' }), 'Layer "hills" has the same id'],
  [changeLayer(usual, 'special', { chance: 0 }), 'Layer "special" has a bad chance'],
  [changeLayer(usual, 'shore', { chance: 2 }), 'Layer "shore" has a chance, which the shore rule does not use'],
  [changeLayer(usual, 'shore', { rule: 'beach' }), 'Layer "shore" has a bad rule'],
  [changeLayer(usual, 'shore', { slat: 3 }), 'Layer "shore" has an unknown field "slat"'],
  [changeLayer(usual, 'biome', { biomes: { warm: ['lava'] } }), 'Layer "biome" has a bad biomes'],
  [usual.slice(0, 3), 'Layer "add-island-2048" is the last, so it must give biomes'],
  [[null], 'Layer "number 1" is not an object'],
  [[], 'a list of 1 to 100 layers'],
])('an invalid stack is refused: %#', (stack, message) => {
  expect(() => checkStack(stack)).toThrow(message);
});

test('any run of edits is refused by name, or gives a stack that draws the same whole as in parts', async () => {
  const edits = [
    removeLayer,
    moveEarlier,
    moveLater,
    (stack, id) => changeLayer(stack, id, { off: true }),
    addLayer,
    addLayer,
  ];
  const edit = fc.tuple(fc.constantFrom(...edits), fc.noBias(fc.nat()), fc.constantFrom(...Object.keys(RULES)));
  const holds = (run, pointsPerUnit: number, shown: number | null) => {
    let stack = usual;
    for (const [change, place, rule] of run) {
      try {
        stack = checkStack(change(stack, stack[place % stack.length].id, rule));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^Layer "/);
      }
    }
    const layer = shown === null ? undefined : stack[shown % stack.length].id;
    const paint = (top: number, height: number) => {
      const generator = new Generator(stack, 7n);
      const frame = { left: -70, top, width: 130, height, pointsPerUnit, pixelsPerPoint: 1 };
      return paintLayerGround(
        generator,
        samplingFor(generator.nodes, 1 / pointsPerUnit, layer),
        { layer, marksChanges: true, hasRelief: true, isAmplified: false },
        frame,
      );
    };
    expect(
      Buffer.compare(
        Buffer.concat([Buffer.from(paint(-40, 33)), Buffer.from(paint(-7, 57))]),
        Buffer.from(paint(-40, 90)),
      ),
    ).toBe(0);
  };
  const scale = fc.constantFrom(8, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 32, 1 / 256, 1 / 2048);
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 25, size: 'max' }), scale, fc.option(fc.nat(), { freq: 2 }), holds),
    { numRuns: 300 },
  );
});
