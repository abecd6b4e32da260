import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { HILL, jpegOf } from '../core/formats/images.ts';
import { levelDat } from '../core/minecraft/level.ts';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';

const folder = scratchFolder();
let driver: Driver;

const status = () => driver.page.getByRole('dialog').getByRole('status');

/** Enter would submit the form. */
async function fill(label: string, text: string) {
  const field = driver.page.getByRole('dialog').getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.blur();
}

async function make(action: string, origin: string) {
  await fill('Cells', '8000');
  await fill('Years of history', '20');
  await driver.press(action);
  await expect(driver.page.getByRole('heading', { name: origin })).toBeVisible();
  await driver.settled();
}

async function pickImage(name: string, bytes: Uint8Array) {
  writeFileSync(join(folder, name), bytes);
  await driver.chooseFile(join(folder, name));
  await driver.menu('new-from-image');
}

test.beforeEach(async () => {
  writeFileSync(join(folder, 'level.dat'), await levelDat());
  driver = await startSettled({ args: [join(folder, 'level.dat')] });
  await driver.answer("Don't Save");
});

test.afterEach(() => driver.finish());

test('previews an image, and makes of it the same world as the command line', async () => {
  const jpeg = jpegOf(600, 400, HILL);
  await pickImage('cut.jpg', jpeg.subarray(0, 900));
  await expect(status()).toContainText('cut short');
  await driver.press('Cancel');
  await pickImage('hill.jpg', jpeg);
  await expect(status()).toContainText('3,200 × 2,133 km, 37% land');
  await fill('Sea level', '50');
  await expect(status()).toContainText('10% land');
  await make('Make the world', 'From a heightmap');
  await driver.chooseFile(join(folder, 'window.terrane'));
  await driver.menu('save');
  await expect.poll(driver.title).toContain('window');
  const seed = await driver.page.getByRole('textbox', { name: 'Seed' }).inputValue();
  const options = '--heightmap hill.jpg --set seaLevel=50 --cells 8000 --years 20 -o line.terrane';
  terrane(folder, 'generate', `--seed=${seed}`, ...options.split(' '));
  expect(readFileSync(join(folder, 'window.terrane')).equals(readFileSync(join(folder, 'line.terrane')))).toBe(true);
});

test('makes an atlas of a dragged rectangle, whose inspector gives blocks', async () => {
  const { page, map } = driver;
  await map.click({ position: { x: 300, y: 300 } });
  await driver.press('Add pin');
  await expect(page.getByRole('textbox', { name: /^Pin at/ })).toBeFocused();
  await page.keyboard.type('Homestead\n');
  await driver.press('Make an atlas');
  const { x, y } = await map.boundingBox();
  await page.mouse.move(x + 100, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 600, y + 450, { steps: 3 });
  await page.mouse.up();
  await expect(status()).toContainText('3,200 × 1,9');
  await fill('Each block is', '0.01');
  await expect(status()).toContainText('It must be from 200');
  await fill('Each block is', '1');
  await make('Make the atlas', 'From a Minecraft map');
  await map.click();
  await expect(page.getByText(/^x -?\d+, z -?\d+$/)).toBeVisible();
  await driver.menu('find');
  await page.getByRole('searchbox').fill('Homestead');
  await expect(page.getByRole('option')).toHaveText('Homesteadpin');
});
