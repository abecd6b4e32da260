import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { blurredDifference, shareOf } from './pixels.ts';

const folder = scratchFolder();
const world = join(folder, 'world.terrane');
const panel = () => driver.panel('Settings');
let driver: Driver;

async function exportAs(name: string, prepare: () => Promise<unknown>) {
  await driver.chooseFile(join(folder, name));
  await driver.menu('export');
  await prepare();
  await driver.page.getByRole('button', { name: 'Export…' }).click();
  await expect(driver.page.getByText(`Exported ${name}`)).toBeVisible({ timeout: 60_000 });
  return readFileSync(join(folder, name));
}

test.beforeAll(() => {
  terrane(folder, ...'generate --seed 21 --cells 20000 --template pangaea --years 60 -o world.terrane'.split(' '));
});

test.beforeEach(async () => {
  driver = await startSettled({ args: [world] });
});

test.afterEach(() => driver.finish());

test('the PNG of the view is what the window shows, in every style', async () => {
  await driver.menu('show-style');
  for (let step = 0; step < 3; step++) await driver.menu('zoom-in');
  for (const style of ['Atlas', 'Political', 'Parchment', 'Ink', 'Cells']) {
    await driver.choose('Style', style);
    // A picture has these within its own edges, where the window has them at the map's.
    const aids = panel().getByRole('button', { name: 'Grid, legend and title' });
    if ((await aids.getAttribute('aria-expanded')) === 'false') await aids.click();
    for (const name of ['Scale bar', 'Compass rose', 'Title', 'Frame']) {
      if (await panel().getByRole('checkbox', { name, exact: true }).isChecked())
        await panel().getByText(name, { exact: true }).click();
    }
    await driver.settled();
    const shown = await driver.pixels();
    const file = await exportAs(`${style}.png`, async () => {
      await driver.choose('Part', 'The view');
      await driver.page.getByRole('textbox', { name: 'Width' }).fill(String(shown.width));
      await driver.page.keyboard.press('Tab');
    });
    // Names near the edges move, so that the picture cuts none of them.
    expect(blurredDifference(shown, decode(file), 150), style).toBeLessThan(0.007);
  }
});

test('a changed style is drawn, saved for the command line, kept over a restart, and opened', async () => {
  const isMagenta = (red: number, green: number, blue: number) => red > 200 && green < 90 && blue > 200;
  await driver.menu('show-style');
  await panel().getByRole('button', { name: 'Lines' }).click();
  await panel().getByLabel('Rivers, colour').fill('#ff00ff');
  await driver.type('Rivers, width', '3');
  await driver.settled();
  expect(shareOf(await driver.pixels(), isMagenta)).toBeGreaterThan(0.005);

  await driver.chooseFile(join(folder, 'mine.json'));
  await panel().getByRole('button', { name: 'Save style…' }).click();
  await expect(driver.page.getByText('Saved mine.json')).toBeVisible();
  terrane(folder, 'export', world, '--style', 'mine.json', '--width', '1200', '-o', 'mine.png');
  expect(shareOf(decode(readFileSync(join(folder, 'mine.png'))), isMagenta)).toBeGreaterThan(0.005);

  await driver.quit();
  driver = await startSettled({ args: [world], profile: driver.profile });
  expect(shareOf(await driver.pixels(), isMagenta)).toBeGreaterThan(0.005);
  await driver.menu('show-style');
  await panel().getByText('Rivers', { exact: true }).click();
  await driver.settled();
  expect(shareOf(await driver.pixels(), isMagenta)).toBe(0);
  await driver.chooseFile(join(folder, 'mine.json'));
  await panel().getByRole('button', { name: 'Open style…' }).click();
  await expect(driver.page.getByRole('button', { name: 'Atlas, from “mine.json”' })).toBeVisible();
  writeFileSync(join(folder, 'other.json'), '{"base": "ink"}');
  await driver.chooseFile(join(folder, 'other.json'));
  await panel().getByRole('button', { name: 'Open style…' }).click();
  await expect(driver.page.getByRole('button', { name: 'from “other.json”' })).toBeVisible();
  await driver.choose('Style', 'Atlas, from “mine.json”');
  await driver.settled();
  expect(shareOf(await driver.pixels(), isMagenta)).toBeGreaterThan(0.005);
});

test('a dragged rectangle is previewed and exported, and a long export can be cancelled', async () => {
  const { page } = driver;
  const file = await exportAs('part.png', async () => {
    await driver.choose('Part', 'A rectangle…');
    await page.mouse.move(700, 300);
    await page.mouse.down();
    await page.mouse.move(900, 600, { steps: 3 });
    await page.mouse.up();
    await driver.choose('Size', 'Screen');
    await driver.settled();
    const preview = decode(await page.getByRole('img', { name: 'Preview' }).screenshot({ caret: 'initial' }));
    expect(preview.width / preview.height).toBeCloseTo(2 / 3, 1);
    expect(shareOf(preview, (_red, green, blue) => green > blue + 15)).toBeGreaterThan(0.3);
  });
  expect(decode(file)).toMatchObject({ width: 720, height: 1080 });

  await driver.chooseFile(join(folder, 'large.png'));
  await driver.menu('export');
  await driver.choose('Size', 'A0 at 300 dpi');
  await page.getByRole('button', { name: 'Export…' }).click();
  await page.locator('.progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(existsSync(join(folder, 'large.png'))).toBe(false);
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([]);
});
