import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { pencilSketch } from '../pencil-sketch.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';

// Whole jobs, from start to file, on one world. The player's, from a save to its stronghold, is in structures.spec.ts.

const folder = scratchFolder();
let driver: Driver;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  driver = await startSettled();
  await driver.answer("Don't Save");
});
test.afterAll(() => driver.finish());

async function exportAs(name: string, format: string, fillIn = async () => {}) {
  const path = join(folder, name);
  await driver.chooseFile(path);
  await driver.menu('export');
  await driver.choose('Format', format);
  await fillIn();
  await driver.page.getByRole('button', { name: 'Export…' }).click();
  await expect.poll(() => existsSync(path), { timeout: 90_000 }).toBe(true);
  await driver.settled();
  return readFileSync(path);
}

test('a novelist turns a photograph of a pencil sketch into a parchment map', async () => {
  const { page } = driver;
  writeFileSync(join(folder, 'sketch.jpg'), pencilSketch());
  await driver.chooseFile(join(folder, 'sketch.jpg'));
  await driver.menu('new-from-image');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('29% land');
  await page.getByRole('textbox', { name: 'Cells' }).fill('10000');
  await driver.type('Years of history', '50');
  await expect(page.locator('.status-bar')).toContainText(/10,000 cells · (28|29|30)% land/);
  await driver.settled();
  await driver.choose('Style', 'Parchment');
  const { data, channels, width } = decode(
    await exportAs('map.png', 'PNG picture', () => driver.choose('Size', 'Screen')),
  );
  const [red, , blue] = data.subarray(channels * (100 * width + width / 2));
  expect(red).toBeGreaterThan(blue);
});

test('a game master renames capitals from the table, and makes a titled poster for the players', async () => {
  const { page } = driver;
  await driver.menu('show-states');
  await expect(page.locator('[role=grid]:focus-within').getByRole('rowheader').first()).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  for (const name of ['Highkeep', 'Stormhold']) {
    await driver.menu('rename');
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await expect(page.getByRole('gridcell', { name })).toBeVisible();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
  }
  const poster = await exportAs('poster.svg', 'SVG drawing', async () => {
    await driver.choose('Size', 'A4 at 300 dpi');
    for (const label of ['For players, with no secrets', 'Legend'])
      await page.getByRole('dialog').getByText(label).click();
    await page.getByRole('textbox', { name: 'Title of the map' }).fill('The Sundered Isles');
  });
  for (const text of ['Highkeep', 'Stormhold', 'The Sundered Isles', 'Sea lane'])
    expect(`${poster}`.includes(text), text).toBe(true);
});

test("a game developer takes Unity's heights and a water mask that agrees with them", async () => {
  const raw = await exportAs('land.raw', 'Heights, 16-bit RAW', () => driver.choose('Size', 'Unity, 513'));
  const mask = decode(await exportAs('water.png', 'Water mask'));
  const { seaLevelValue } = JSON.parse(readFileSync(join(folder, 'land.heights.json'), 'utf8'));
  expect([raw.length, mask.width, mask.height]).toEqual([2 * 513 * 513, 513, 513]);
  const dryHeights = [...mask.data.keys()]
    .filter((pixel) => mask.data[pixel] === 0)
    .map((pixel) => raw.readUInt16LE(2 * pixel));
  expect(dryHeights.length).toBeGreaterThan(40_000);
  expect(dryHeights.filter((value) => value < seaLevelValue)).toHaveLength(0);
});
