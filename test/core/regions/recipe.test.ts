import { expect, test } from 'vitest';
import { changeRecipe, createRecipe } from '../../../core/regions/recipe.ts';

test.each(['20000', ' 20,000 ', '20_000', '20 000', '2e4', 20_000])('reads %j cells', (cells) => {
  expect(createRecipe('1', { cells }).settings.cells).toBe(20_000);
});

test.each([
  [{ cells: 999 }, 'cells must be a whole number from 1000 to 2000000'],
  [{ cells: '' }, 'cells must be a whole number'],
  [{ states: 2.5 }, 'states must be a whole number'],
  [{ wetness: '1,500' }, 'wetness must be a number'],
  [{ warmth: '0x10' }, 'warmth must be a number'],
  [{ template: 'donut' }, 'template must be one of continents'],
  [{ constructor: 1 }, 'no setting "constructor"'],
  [{ widthKm: 5000, heightKm: 100 }, 'too narrow'],
])('refuses %j', (settings, message) => {
  expect(() => createRecipe('1', settings)).toThrow(message);
});

test('a default follows what it depends on, until the user sets it', () => {
  const changed = changeRecipe(createRecipe('1'), { widthKm: 1600, template: 'archipelago' });
  expect(changed.settings).toMatchObject({ heightKm: 900, landShare: 22 });
  expect(changeRecipe(changeRecipe(changed, { landShare: 50 }), { template: 'island' }).settings.landShare).toBe(50);
});
