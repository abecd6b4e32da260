import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { levelDat } from '../core/minecraft/level.ts';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { differingShare, shareOf } from './pixels.ts';

const folder = scratchFolder();
const save = join(folder, 'save');
let driver: Driver;

const minecraft = (...words: string[]) => terrane(folder, 'minecraft', ...words);

async function start(path = save) {
  driver = await startSettled({ args: [path] });
  return driver;
}

async function drawn() {
  await driver.settled();
  return driver.pixels();
}

test.beforeAll(async () => {
  mkdirSync(save);
  writeFileSync(join(save, 'level.dat'), await levelDat());
});

test.afterEach(() => driver.finish());

test("shows a typed seed's own cells, even at the world's border", async () => {
  const { page, app } = await start();
  await driver.menu('new-minecraft');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Java Edition 1.7 to 1.17.*1.18.*Bedrock/);
  await dialog.getByRole('textbox', { name: 'Seed' }).fill('Glacier');
  await expect(dialog).toContainText('1772835215');
  await driver.choose('Version', 'Java 1.16');
  await driver.press('Show the map');
  await expect(page.getByRole('contentinfo')).toContainText('Java Edition 1.16 · default · seed 1772835215');

  await page.getByText('Relief').click();
  await driver.type('Coordinates', '/tp @p 29996000 ~ -29997000');
  await page.getByRole('tab', { name: 'Structures' }).click();
  await driver.press('None');
  const shown = await drawn();
  const [x, z] = [(29_996_000.5 - 2 * shown.width) / 4, (-29_996_999.5 - 2 * shown.height) / 4].map(Math.round);
  minecraft(
    ...`map --seed Glacier --mc 1.16 --area=${x},${z},${shown.width},${shown.height} -o expected.png`.split(' '),
  );
  expect(differingShare(shown, decode(readFileSync(join(folder, 'expected.png'))))).toBe(0);

  await expect(driver.inspector).toContainText(
    /Block29996000, -29997000Chunk1874750, -1874813.*Seed391767773337117167/,
  );
  await driver.press('Copy /tp');
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('/tp @p 29996000 ~ -29997000');
});

test('opens a save, and keeps the view, pins and stack in a file of its own', async () => {
  const { page } = await start();
  const level = readFileSync(join(save, 'level.dat'));
  expect(await driver.title()).toBe('Test <b>world</b> – Terrane');
  await driver.press('Find the nearest');
  await expect(driver.inspector).toContainText('Mushroom fields');
  await driver.press('Add pin');
  await expect(page.getByRole('textbox', { name: /^Pin at/ })).toBeFocused();
  await page.keyboard.insertText('Дом <i>');
  await page.getByText('Region grid').click();
  await driver.press('Layers');
  await page.getByRole('option').getByText('shore', { exact: true }).click();
  await page.getByText('On', { exact: true }).click();
  await driver.press('Close the layers');
  await driver.map.press('+');
  await driver.chooseFile(join(folder, 'kept.terrane'));
  const before = await drawn();
  await driver.menu('save');
  await expect.poll(driver.title).toBe('kept – Terrane');
  expect(readFileSync(join(save, 'level.dat')).equals(level)).toBe(true);

  await driver.quit();
  await start(join(folder, 'kept.terrane'));
  await expect(driver.page.getByRole('textbox', { name: /^Pin at/ })).toHaveValue('Дом <i>');
  await expect(driver.page.getByRole('contentinfo')).toContainText('Edited stack, not Minecraft');
  expect(differingShare(before, await drawn())).toBeLessThan(0.03);

  await driver.chooseFile(join(folder, 'view.png'));
  await driver.menu('export');
  await driver.press('Export…');
  await expect(driver.page.getByText('Exported view.png')).toBeVisible();
  expect(
    shareOf(
      decode(readFileSync(join(folder, 'view.png'))),
      (red, green, blue) => red > 200 && green === 0 && blue > 200,
    ),
  ).toBeGreaterThan(0.001);
});

test('asks which version made an old save, and says why a flat one has no map', async () => {
  const { page } = await start();
  writeFileSync(join(folder, 'snapshot.dat'), await levelDat({ BorderSize: undefined }));
  writeFileSync(join(folder, 'flat.dat'), await levelDat({ generatorName: 'flat' }));
  await driver.answer('1.7');
  await driver.chooseFile(join(folder, 'snapshot.dat'));
  await driver.menu('open-level');
  await expect(page.getByRole('contentinfo')).toContainText('Java Edition 1.7');
  await driver.chooseFile(join(folder, 'flat.dat'));
  await driver.menu('open-level');
  await expect(page.getByRole('alert')).toContainText('a flat world');
  await expect(page.getByRole('contentinfo')).toContainText('Java Edition 1.7');
});

test('lists what is in view, and highlights it', async () => {
  await start();
  const first = driver.panel('Legend').getByRole('button').first();
  await expect(first).toContainText('%');
  const share = Number(/([\d.]+)%/.exec(await first.textContent())[1]) / 100;
  await first.click();
  // All else is dimmed to a fifth.
  expect(shareOf(await drawn(), (...channels) => Math.max(...channels) > 100)).toBeCloseTo(share, 1);
});

test('steps through the stack, edits it, and names a layer that an edit would break', async () => {
  const { page, map } = await start();
  const finished = await drawn();
  await map.press(']');
  await expect(page.getByRole('option', { selected: true })).toContainText('Scatters land');
  await expect(driver.panel('Legend')).toContainText('Land');
  await map.press(']');
  await expect(page.getByRole('option', { selected: true })).toContainText('fuzzy-zoom-2048');
  const marked = await drawn();
  await page.getByText('Fade what it left unchanged').click();
  const plain = await drawn();
  expect(differingShare(marked, plain)).toBeGreaterThan(0.5);
  expect(differingShare(marked, plain)).toBeLessThan(0.99);

  await driver.type('Salt', '5');
  await expect(page.getByText("Edited stack: not Minecraft's map")).toBeVisible();
  expect(differingShare(plain, await drawn())).toBeGreaterThan(0.02);
  await page.getByRole('option').getByText('biome', { exact: true }).click();
  await driver.press('Remove the layer');
  await expect(page.getByRole('alert')).toContainText('Layer "biome-edge" works on biomes');

  await driver.chooseFile(join(folder, 'stack.json'));
  await driver.press('Save the stack');
  await expect(page.getByText('Saved stack.json')).toBeVisible();
  expect(JSON.parse(minecraft('stack', '--stack', 'stack.json').stdout).layers[1].salt).toBe(5);
  await driver.press("Restore Minecraft's stack…");
  await driver.press('Discard them');
  await driver.press('Close the layers');
  await driver.menu('zoom-to-fit');
  await driver.type('Coordinates', '-1 1000');
  expect(differingShare(finished, await drawn())).toBeLessThan(0.01);
  await driver.press('Layers');
  await driver.press('Open a stack');
  await expect(page.getByRole('contentinfo')).toContainText('Edited stack');
});
