import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { differingShare } from './pixels.ts';

const folder = scratchFolder();
const run = (line: string) => terrane(folder, ...line.split(' '));
let driver: Driver;

function dataOf(name: string) {
  run(`export ${name}.terrane -o ${name}.json`);
  return JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
}

async function find(name: string) {
  await driver.menu('find');
  await driver.page.getByRole('searchbox', { name: 'Find by name' }).fill(name);
  await driver.page.getByRole('listbox', { name: 'Found' }).getByText(name, { exact: true }).click();
  await driver.settled();
}

async function renameTown(from: string, to: string) {
  await find(from);
  await driver.press('Edit town');
  await driver.type('Name', to);
  await expect(driver.inspector.getByRole('heading', { name: to, exact: true })).toBeVisible();
}

/** The whole map, as it is drawn afresh. */
async function wholeMap() {
  await driver.menu('zoom-to-fit');
  await driver.settled();
  return driver.pixels();
}

test.beforeAll(() => run('generate --seed 11 --cells 12000 --years 60 -o world.terrane'));

test.beforeEach(async () => {
  driver = await startSettled({ args: [join(folder, 'world.terrane')] });
});

test.afterEach(() => driver.finish());

test('painting and a new name can be undone and redone, and are there after saving and a restart', async () => {
  const { page } = driver;
  const original = dataOf('world');
  const first = await driver.pixels();
  await driver.paintLand(() =>
    expect.poll(async () => differingShare(first, await driver.pixels())).toBeGreaterThan(0.004),
  );
  const [town] = original.settlements;
  await renameTown(town.name, 'Ærøskøbing <b>');
  const edited = await wholeMap();

  for (const _ of ['name', 'land']) await driver.menu('undo');
  await expect(page.getByText('Unsaved changes')).toBeHidden();
  expect(differingShare(first, await wholeMap())).toBeLessThan(0.0005);
  for (const _ of ['land', 'name']) await driver.menu('redo');
  await expect(driver.button('Redo')).toBeDisabled();
  expect(differingShare(edited, await wholeMap())).toBeLessThan(0.0005);

  await driver.chooseFile(join(folder, 'edited.terrane'));
  await driver.menu('save-as');
  await expect.poll(driver.title).toMatch(/^edited/);
  await driver.quit();
  driver = await startSettled({ args: [join(folder, 'edited.terrane')] });
  expect(differingShare(edited, await driver.pixels())).toBeLessThan(0.0005);
  await find('Ærøskøbing <b>');
  const landOf = ({ cells }) => cells.surface.filter((surface) => surface === 'land').length;
  expect(landOf(dataOf('edited'))).toBeGreaterThan(landOf(original) + 30);
});

test('a reroll keeps a renamed town, a new seed asks first, and both can be undone', async () => {
  const { page } = driver;
  await renameTown(dataOf('world').settlements[3].name, 'Home');
  const edited = await wholeMap();
  await driver.menu('show-world');
  await page.getByRole('complementary', { name: 'Settings' }).getByRole('button', { name: 'States' }).click();
  await driver.press('New states, same land');
  await expect(driver.button('Undo: New states, same land')).toBeEnabled();
  await find('Home');
  await driver.menu('roll-seed');
  await expect(page.getByRole('dialog')).toContainText('a new seed is another world');
  await driver.press('Discard and go on');
  await expect(driver.button('Undo: New seed')).toBeEnabled();
  for (const _ of ['seed', 'states']) await driver.menu('undo');
  await expect(driver.button(/^Undo: Rename/)).toBeEnabled();
  expect(differingShare(edited, await wholeMap())).toBeLessThan(0.0005);
});

test('the inspector moves aside from a place that it would hide', async () => {
  const { page, map, inspector } = driver;
  await page.setViewportSize({ width: 1280, height: 720 });
  await driver.settled();
  const pane = await map.boundingBox();
  for (const x of [pane.width - 150, pane.width / 2, 150]) {
    await map.click({ position: { x, y: 200 } });
    await expect(inspector).toContainText('Cell');
    await expect(async () => {
      const card = await inspector.boundingBox();
      expect(Math.abs(card.x + card.width / 2 - (pane.x + x))).toBeGreaterThan(card.width / 2);
    }).toPass({ timeout: 20_000 });
  }
});

test("a ruler is renamed from the state's card, and a war from the chronicle, which follows", async () => {
  const { page, inspector } = driver;
  const { states, wars } = dataOf('world');
  await find(states[0].name);
  await driver.press('Edit ruler');
  await driver.type('Name', 'Pontiff Mab');
  await expect(inspector).toContainText('RulerPontiff Mab');

  await driver.openTab('Chronicle');
  await page.getByRole('searchbox').fill(wars[0].name);
  await page.getByRole('option').first().click();
  await driver.press('Edit war');
  await driver.type('Name', 'the Goose Feud');
  await expect(inspector.getByRole('heading', { name: 'the Goose Feud' })).toBeVisible();
  await page.getByRole('searchbox').fill('goose');
  await expect(page.getByRole('option').first()).toContainText('Goose Feud');
});

test('F2 renames the state or the river that was found, and a secret shows on its card', async () => {
  const { page, inspector } = driver;
  const { states, rivers } = dataOf('world');
  for (const { name } of [rivers[0], states[0]]) {
    await find(name);
    await expect(inspector.getByRole('heading').first()).toHaveText(name);
    await driver.menu('rename');
    await expect(page.locator('input:focus')).toHaveValue(name);
  }
  await inspector.getByText('Secret from players').click();
  await expect(driver.button(`Undo: Make ${states[0].name} secret`)).toBeEnabled();
  await driver.press('Edit state');
  await expect(inspector).toContainText('Secret state');
});

test("a file's error goes when another file opens", async () => {
  const { page } = driver;
  await driver.chooseFile(join(folder, 'missing.terrane'));
  await driver.menu('open');
  await expect(page.getByRole('alert')).toContainText('Cannot open');
  await driver.chooseFile(join(folder, 'world.terrane'));
  await driver.menu('open');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a new label is named by typing at once, and an undo says what it undid', async () => {
  const { page, map } = driver;
  await driver.menu('show-edit');
  await page.locator('.tools').getByText('Label').click();
  await map.click({ position: { x: 200, y: 200 } });
  await expect(page.locator('input:focus')).toHaveValue('New label');
  await page.keyboard.type('Here be monsters\n');
  await expect(driver.button('Undo: Rename New label to Here be monsters')).toBeEnabled();
  await driver.menu('undo');
  await expect(page.getByText('Undone: Rename New label to Here be monsters')).toBeVisible();
});
