import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeQuery, encodeQuery } from '../../../core/formats/query-file.ts';
import { BIOME_OF_ID, BIOMES, ID } from '../../../core/layers/biomes.ts';
import { valueSet } from '../../../core/layers/codes.ts';
import { biomesAtScale } from '../../../core/layers/stack.ts';
import { BiomeSieve } from '../../../core/minecraft/biome-sieve.ts';
import { biomesOfGame, canGenerate, stackOfGame, VERSIONS } from '../../../core/minecraft/game.ts';
import { createGenerator } from '../../../core/minecraft/layer-world.ts';
import { createMatcher } from '../../../core/minecraft/search/matcher.ts';
import { QUERY_PRESETS } from '../../../core/minecraft/search/presets.ts';
import { checkSearch, parseRange } from '../../../core/minecraft/search/search.ts';
import { FULL_COST } from '../../../core/minecraft/sieve-plan.ts';
import { STRUCTURE_KINDS } from '../../../core/minecraft/structures/rules.ts';
import { locateStructures } from '../../../core/minecraft/structures.ts';
import { readJson } from '../layers/reference.ts';

const anyGame = fc.record({
  seed: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String),
  version: fc.constantFrom(...VERSIONS),
  worldType: fc.constantFrom('default', 'default', 'large-biomes'),
});

function biomesIn(game, area) {
  const generator = createGenerator({ game });
  return generator.codes(biomesAtScale(generator.nodes, 4), area);
}

/** The query's meaning, with everything generated. A world that brings its own stack gets no shortcuts. */
function holds(query, game) {
  if (query.all) return query.all.every((part) => holds(part, game));
  if (query.any) return query.any.some((part) => holds(part, game));
  if (query.not) return !holds(query.not, game);
  const reach = query.biome ? Math.ceil(query.within / 4) : query.within;
  const square = { x: -reach, z: -reach, width: 2 * reach, height: 2 * reach };
  if (query.biome) return biomesIn(game, square).includes(ID[query.biome]);
  return locateStructures({ game, stack: stackOfGame(game) }, square, [query.structure]).length > 0;
}

function matchesIn(version, query, from, to) {
  const matches = createMatcher(checkSearch({ rules: { version, worldType: 'default' }, query }));
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).filter((seed) => matches(BigInt(seed)));
}

test.each(readJson('test/fixtures/minecraft/searches.json').searches)(
  'finds exactly the recorded seeds from $from',
  ({ version, query, from, to, seeds }) =>
    expect(matchesIn(version, query, Number(from), Number(to)).map(String)).toEqual(seeds),
);

describe('no shortcut changes an answer', () => {
  test('a single cell is found, even at the very edge of its biome', async () => {
    const area = { x: -256, z: -256, width: 512, height: 512 };
    const seen = new Set();
    const property = fc.property(anyGame, (game) => {
      const biomes = biomesIn(game, area);
      const generator = createGenerator({ game });
      for (const id of new Set(biomes)) {
        expect(biomesOfGame(game)).toContain(id);
        seen.add(id);
        const sieve = new BiomeSieve(generator, valueSet(id));
        const outermost = [biomes.indexOf(id), biomes.lastIndexOf(id)];
        for (const cell of outermost) {
          sieve.begin({ x: area.x + (cell % 512), z: area.z + (cell >> 9), width: 1, height: 1 });
          expect(sieve.sift(FULL_COST), BIOME_OF_ID.get(id).name).toBe(true);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 250 });
    expect(seen.size).toBeGreaterThan(60);
  });

  test('any query agrees with full generation', async () => {
    const within = fc.oneof(fc.integer({ min: 1, max: 700 }), fc.integer({ min: 700, max: 1300 }));
    const { query } = fc.letrec((tie) => ({
      query: fc.oneof(
        { maxDepth: 2 },
        fc.record({ biome: fc.constantFrom(...BIOMES.map(({ name }) => name)), within }),
        fc.record({ structure: fc.constantFrom(...STRUCTURE_KINDS), within }),
        fc.record({ not: tie('query') }),
        fc.record({ all: fc.array(tie('query'), { minLength: 1, maxLength: 3 }) }),
        fc.record({ any: fc.array(tie('query'), { minLength: 1, maxLength: 3 }) }),
      ),
    }));
    const answers = [];
    const property = fc.property(anyGame, query, ({ seed, ...rules }, asked) => {
      const matches = createMatcher({ rules, query: asked });
      for (const next of [0n, 1n, 2n].map((step) => BigInt(seed) ^ step)) {
        answers.push(holds(asked, { ...rules, seed: String(next) }));
        expect(matches(next)).toBe(answers.at(-1));
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 250 });
    const share = answers.filter(Boolean).length / answers.length;
    expect(Math.min(share, 1 - share)).toBeGreaterThan(0.25);
  });

  test('a square wider than one piece is covered to its edges', () => {
    const query = { biome: 'modified_jungle_edge', within: 2303 };
    const expected = Array.from({ length: 120 }, (_, seed) => seed).filter((seed) =>
      holds(query, { seed: String(seed), version: '1.12', worldType: 'default' }),
    );
    expect(expected.length).toBeGreaterThan(0);
    expect(matchesIn('1.12', query, 0, 119)).toEqual(expected);
  });
});

test('which biomes a version has follows from its stack', () => {
  const lacking = (version) => BIOMES.map(({ name }) => name).filter((name) => !canGenerate(version, name));
  expect(lacking('1.16')).toEqual(['mountain_edge', 'deep_warm_ocean']);
  expect(lacking('1.9')).toEqual(expect.arrayContaining(['tall_birch_forest', 'frozen_ocean', 'bamboo_jungle']));
});

test.each(Object.entries(QUERY_PRESETS))('"%s" has matches, in the first version and the last', (_title, query) => {
  for (const version of ['1.7', '1.17']) expect(matchesIn(version, query, 1, 1000).length).toBeGreaterThan(0);
  expect(decodeQuery(new TextEncoder().encode(encodeQuery(query)))).toEqual(query);
});

const jungle = (within) => ({ biome: 'jungle', within });

test.each([
  [{ biome: 'bamboo_jungle', within: 9 }, '1.8 never generates bamboo_jungle'],
  [{ all: [jungle(9), { structure: 'mansion', within: 9 }] }, '1.8 has no mansion, which came in 1.11'],
  [{ structure: 'stronghold', within: 200 }, 'no stronghold is within'],
  [{ all: [jungle(100), { not: jungle(200) }] }, 'also rules it out'],
  [{ all: [jungle(9), { any: [{ biome: 'jungel', within: 9 }] }] }, 'all[1].any[0] asks for "jungel"'],
  [{ all: [] }, 'one or more'],
  [{ biome: 'jungle' }, '"within"'],
  [jungle(1e9), 'from 1 to 32,768'],
  [{ ...jungle(9), radius: 5 }, '"radius"'],
  [{ ...jungle(9), structure: 'village' }, 'A condition is'],
  [Array.from({ length: 99 }).reduce((part) => ({ not: part }), jungle(9)), 'nests more than'],
  [{ any: Array(257).fill(jungle(9)) }, 'more than 256'],
  [null, 'not a condition'],
])('refuses %j', (query, reason) => expect(() => matchesIn('1.8', query, 0, 0)).toThrow(reason));

test.each([
  { any: [{ structure: 'mansion', within: 9 }, jungle(9)] },
  { not: [{ structure: 'mansion', within: 9 }] },
  { all: [jungle(200), { not: jungle(100) }] },
  { biome: 'minecraft:Dark Forest', within: 9 },
])('lets %j through', (query) => expect(matchesIn('1.8', query, 1, 500).length).toBeGreaterThan(0));

test('a range is two whole numbers of 64 bits, in order', () => {
  expect(parseRange(' -9223372036854775808', '+5')).toEqual({ from: -(2n ** 63n), to: 5n });
  expect(() => parseRange('0', '9223372036854775808')).toThrow('last seed');
  expect(() => parseRange('1e6', '5')).toThrow('first seed');
  expect(() => parseRange('6', '5')).toThrow('greater than');
});
