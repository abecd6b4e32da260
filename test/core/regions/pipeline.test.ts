import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCell } from '../../../core/geometry/mesh.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { changeRecipe, PARAMETERS } from '../../../core/regions/recipe.ts';
import { TEMPLATE_NAMES } from '../../../core/regions/terrain/templates.ts';
import { LAND, SEA } from '../../../core/regions/world.ts';
import { findFaults } from '../invariants.ts';
import { hashWorld, makeWorld, mean } from '../worlds.ts';

const anySeed = fc.noBias(fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n })).map(String);

describe.each(TEMPLATE_NAMES)('%s', (template) => {
  test.each([
    [1000, 8],
    [20_000, 4],
    [100_000, 1],
  ])('keeps the invariants at %i cells', async (cells, numRuns) => {
    const holds = (seed: string) => {
      expect(findFaults(makeWorld(seed, { template, cells }, 60))).toEqual([]);
    };
    await fc.assert(fc.property(anySeed, holds), { numRuns, endOnFailure: true });
  });

  test('is a full world at 3,000 cells', async () => {
    const holds = (seed: string) => {
      const world = makeWorld(seed, { template, cells: 3000 }, 200);
      expect(findFaults(world)).toEqual([]);
      expect(world.rivers.length).toBeGreaterThanOrEqual(3);
      expect(world.settlements.length).toBeGreaterThanOrEqual(10);
      expect(new Set(world.biome.filter((_, cell) => world.surface[cell] === LAND)).size).toBeGreaterThanOrEqual(6);
    };
    await fc.assert(fc.property(anySeed, holds), { numRuns: 12, endOnFailure: true });
  });

  test('has the same coasts at 20,000 and 150,000 cells', () => {
    const [coarse, fine] = [20_000, 150_000].map((cells) => makeWorld(`${template} coasts`, { template, cells }));
    let near = 0;
    const agreement = fine.surface.map((surface, cell) => {
      near = findCell(coarse.mesh, fine.mesh.siteX[cell], fine.mesh.siteY[cell], near);
      return Number((surface === LAND) === (coarse.surface[near] === LAND));
    });
    expect(mean(agreement)).toBeGreaterThan(0.95);
  });
});

test('any settings, the extremes included, give a sound world', async () => {
  const choices = Object.fromEntries(
    Array.from(PARAMETERS, ([key, parameter]) => [
      key,
      fc.constantFrom<string | number>(
        ...(parameter.type === 'choice' ? parameter.choices : [parameter.minimum, parameter.maximum]),
      ),
    ]),
  );
  const {
    cells: _cells,
    widthKm: _width,
    heightKm: _height,
    northLatitude: _north,
    southLatitude: _south,
    ...rest
  } = choices;
  const size = fc.constantFrom(
    [200, 100, 90, 90],
    [200, 800, 90, -90],
    [20_000, 5000, 0, 0],
    [20_000, 20_000, -60, -90],
    [3200, 1800, 66, 4],
  );
  const holds = (
    seed: string,
    settings: object,
    [widthKm, heightKm, northLatitude, southLatitude]: number[],
    cells: number,
  ) => {
    expect(
      findFaults(makeWorld(seed, { ...settings, widthKm, heightKm, northLatitude, southLatitude, cells }, 120)),
    ).toEqual([]);
  };
  await fc.assert(
    fc.property(anySeed, fc.record(rest, { requiredKeys: [] }), size, fc.constantFrom(1000, 8000), holds),
    {
      numRuns: 120,
      endOnFailure: true,
    },
  );
});

test('the checker notices a broken world', () => {
  const world = makeWorld(1, { cells: 3000 });
  world.elevationM[world.rivers[0].cells[0]] = 0.001;
  world.history.annals.towns[20].cell = world.surface.indexOf(SEA);
  world.names.states[0] = world.names.states[1];
  expect(findFaults(world).join()).toMatch(/drains uphill.*used twice.*town 20 is not on/);
});

test('one seed is one world, and seeds that differ only in their high bits are not', () => {
  const [first, again, other] = ['5', ' +5 ', String(2n ** 40n + 5n)].map((seed) =>
    hashWorld(makeWorld(seed, { cells: 2000 })),
  );
  expect({ ...again, recipe: null }).toEqual({ ...first, recipe: null });
  expect(other.bedrockM).not.toEqual(first.bedrockM);
});

describe('changing a setting', () => {
  const previous = makeWorld(3, { cells: 4000, settlements: 120 }, 200);
  const before = hashWorld(previous);

  test.each([...PARAMETERS].filter(([, parameter]) => parameter.appliesTo?.(undefined) ?? true))(
    '%s changes the world, just as a fresh start would',
    (key, parameter) => {
      const value =
        parameter.type === 'choice'
          ? parameter.choices[1]
          : ({ widthKm: 900, heightKm: 900, northLatitude: 30 }[key] ?? parameter.minimum);
      const recipe = changeRecipe(previous.recipe, { [key]: value });
      const changed = hashWorld(generateWorld(recipe, { previous }));
      expect(changed).toEqual(hashWorld(generateWorld(recipe)));
      expect({ ...changed, recipe: null }).not.toEqual({ ...before, recipe: null });
      expect(hashWorld(previous)).toEqual(before);
    },
  );

  test.each([
    [{ states: 5 }, 'states names'],
    [{ minerals: 2 }, 'minerals settlements states names'],
    [{ states: 16 }, ''],
  ])('%o runs only: %s', (changes, expected) => {
    const run: string[] = [];
    generateWorld(changeRecipe(previous.recipe, changes), { previous, onStage: ({ id }) => run.push(id) });
    expect(run.join(' ')).toBe(expected);
  });
});
