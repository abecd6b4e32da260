import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surveyWorld } from '../../../core/cartography/chart.ts';
import { DEFAULT_LOOK } from '../../../core/cartography/look.ts';
import { STYLES } from '../../../core/cartography/styles.ts';
import { applyEdits } from '../../../core/editing/apply.ts';
import { checkEdit } from '../../../core/editing/edits.ts';
import { parseJsonFile } from '../../../core/formats/json-file.ts';
import { decodeQuery, encodeQuery } from '../../../core/formats/query-file.ts';
import { decodeStack, encodeStack } from '../../../core/formats/stack-file.ts';
import { decodeStyle, encodeStyle } from '../../../core/formats/style-file.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { parseCustom, stackOfGame } from '../../../core/minecraft/game.ts';
import { createLayerWorld } from '../../../core/minecraft/layer-world.ts';
import { createMatcher } from '../../../core/minecraft/search/matcher.ts';
import { checkSearch } from '../../../core/minecraft/search/search.ts';
import type { World } from '../../../core/regions/world.ts';
import { findFaults } from '../invariants.ts';
import {
  anyByteChange,
  anyValueChange,
  cases,
  changeBytes,
  changeJson,
  jsonBytes,
  unlessRefused,
  withoutHanging,
} from './alterations.ts';
import { draw, useLayerWorld } from './uses.ts';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const world = (await decodeWorld(readFileSync('test/fixtures/format-3/region.terrane'))) as World;
const survey = surveyWorld(world);
const rules = { version: '1.16', worldType: 'default' } as const;

const QUERY = {
  all: [
    { biome: 'plains', within: 200 },
    { any: [{ structure: 'village', within: 300 }, { not: { biome: 'ocean', within: 64 } }] },
  ],
};
const EDITS = [
  { type: 'ridge', x: 900, y: 700, path: [[1300, 800]], radiusKm: 90, metres: 2500, strength: 0.5 },
  { type: 'paint-state', id: 1, x: 2000, y: 900, radiusKm: 300, isDotted: true },
  { type: 'add-label', x: 400.5, y: 300, name: 'Zürich', size: 30 },
  { type: 'rename', target: 'settlement', id: 3, name: 'Новгород', inEveryYear: true },
  { type: 'place-label', target: 'settlement', id: 3, x: 100, y: 100 },
];

/** For each kind of file: a sample, its reader, its writer, and all that is done with what it gave. */
const READERS = {
  style: {
    sample: encodeStyle(STYLES.parchment),
    decode: decodeStyle,
    encode: encodeStyle,
    use: (style) => draw(survey, { ...DEFAULT_LOOK, style }),
  },
  stack: {
    sample: encodeStack(stackOfGame(rules)),
    decode: decodeStack,
    encode: encodeStack,
    use: (stack) => useLayerWorld(createLayerWorld({ game: { seed: '1', ...rules }, stack })),
  },
  query: {
    sample: encodeQuery(QUERY),
    decode: (bytes) => checkSearch({ rules, query: decodeQuery(bytes) }).query,
    encode: encodeQuery,
    use: (query) => createMatcher({ rules, query })(1n),
  },
  edits: {
    sample: JSON.stringify(EDITS),
    decode: (bytes) =>
      applyEdits(world, parseJsonFile(bytes))
        .world.deeds.slice(world.deeds.length)
        .map(({ edit }) => edit),
    encode: JSON.stringify,
    async use(edits) {
      const edited = applyEdits(world, edits).world;
      draw(surveyWorld(edited), DEFAULT_LOOK);
      expect(findFaults(await decodeWorld(await encodeWorld(edited)))).toEqual([]);
    },
  },
};

describe.each(Object.entries(READERS))('a file of %s', (kind, { sample, decode, encode, use }) => {
  const count = kind === 'edits' ? 60 : 150;

  /** JSON has no checksum, so an altered file may be another good one. What is read must then be just what it says. */
  async function holds(bytes: Uint8Array) {
    const value = await unlessRefused(() => decode(bytes));
    if (!value) return;
    expect(decode(bytesOf(encode(value)))).toEqual(value);
    expect(numbersIn(encode(value))).toEqual(expect.arrayContaining(numbersIn(new TextDecoder().decode(bytes))));
    await withoutHanging(() => use(value));
  }

  test('that is cut short is refused', async () => {
    const isRefused = async (length: number) =>
      (await unlessRefused(() => decode(bytesOf(sample).slice(0, length)))) === undefined;
    await fc.assert(fc.property(fc.nat(bytesOf(sample.trim()).length - 1), isRefused), cases(100));
  });

  test('with altered bytes is refused, or can be used', async () => {
    await fc.assert(
      fc.property(anyByteChange, (change) => holds(changeBytes(bytesOf(sample), change))),
      cases(count),
    );
  });

  test('with an altered value is refused, or can be used', async () => {
    const altered = (change) => jsonBytes(changeJson(JSON.parse(sample), change).json);
    await fc.assert(
      fc.property(anyValueChange, (change) => holds(altered(change))),
      cases(count),
    );
  });

  test('reads the same as Windows saves it', () => {
    expect(decode(bytesOf(`\uFEFF${sample.replaceAll('\n', '\r\n')}\r\n`))).toEqual(decode(bytesOf(sample)));
  });
});

function numbersIn(json: string) {
  const numbers: number[] = [];
  JSON.parse(json, (_key, value) => (typeof value === 'number' ? numbers.push(value + 0) : value));
  return numbers;
}

test('altered generator options are refused, or make a map', async () => {
  const options = { biomeSize: 5, riverSize: 2, fixedBiome: 4, useCaves: true };
  const holds = async (change) => {
    const custom = await unlessRefused(() => parseCustom(JSON.stringify(changeJson(options, change).json)));
    if (custom)
      useLayerWorld(createLayerWorld({ game: { seed: '1', version: '1.8', worldType: 'customized', custom } }));
  };
  await fc.assert(fc.property(anyValueChange, holds), cases(60));
});

test.each([
  ['Windows-1252', Buffer.from('{"name": "Zürich"}', 'latin1'), 'save it again with UTF-8 as its encoding'],
  ['UTF-16', Buffer.from('\uFEFF{"name": "a"}', 'utf16le'), 'save it again with UTF-8 as its encoding'],
  ['UTF-16 with no mark', Buffer.from('{"name": "a"}', 'utf16le'), 'Save it as plain text in UTF-8'],
  ['a comment', bytesOf('// Mine\n{}'), 'no comments'],
  ['a last comma', bytesOf('[1, 2,]'), 'no comma after a last item'],
  [
    'a key twice',
    bytesOf('{"biome": "jungle", "not": {"biome": 1},\n "biome" : "desert"}'),
    'Line 2 gives "biome" a second time',
  ],
  ['nothing', bytesOf('\uFEFF\r\n'), 'is empty'],
])('a file with %s is refused with what to do', (_name, bytes, message) => {
  expect(() => parseJsonFile(bytes)).toThrow(message);
});

test('brackets and keys inside a text are only text', () => {
  const value = { note: `\\"note": "${'[{'.repeat(100)}`, other: 'note', list: [{ note: '\\' }, { note: '}' }] };
  expect(parseJsonFile(jsonBytes(value))).toEqual(value);
});

test('a word is read however it is cased or spaced, and an id however its accents are typed', () => {
  expect(checkEdit({ type: 'Remove', target: ' Settlement ', id: 1 })).toEqual({
    type: 'remove',
    target: 'settlement',
    id: 1,
  });
  expect(decodeStyle(jsonBytes({ ground: 'Plain' })).ground).toBe('plain');
  const layers = [
    { id: 'i\u0302le', rule: 'Island' },
    { id: 'map', rule: 'biome', parents: ['\u00eele'] },
  ];
  expect(decodeStack(jsonBytes({ layers }))[0]).toEqual({ id: '\u00eele', rule: 'island', parents: [] });
});
