import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import electron from 'electron';
import { EXPORT_FORMATS, type FormatName } from '../../core/formats/export-formats.ts';
import { type Driver, startSettled } from '../app/driver.ts';
import { scratchFolder } from '../scratch.ts';
import { freshSeeds, medianMs } from './yardstick.ts';

// Every feature of a region world through the window, at its usual size and at ten times that. It prints a Markdown table.

/** `prepare` is not timed. `act` is, until the map has settled. */
type Feature = [title: string, act: () => Promise<unknown>, prepare?: () => Promise<unknown>];

const folder = scratchFolder();

async function written(path: string) {
  while (!existsSync(path)) await setTimeout(10);
}

async function changeSetting(driver: Driver, fold: string, label: string, value: number) {
  await driver.openTab('World');
  const heading = driver.page.getByRole('button', { name: new RegExp(`^${fold}`) }).first();
  if ((await heading.getAttribute('aria-expanded')) !== 'true') await heading.click();
  await driver.type(label, String(value));
}

function exported(driver: Driver, cells: number, format: FormatName): Feature {
  const { title, extensions } = EXPORT_FORMATS[format];
  const path = join(folder, `${cells}-${format}.${extensions[0]}`);
  const prepare = async () => {
    await driver.chooseFile(path);
    await driver.menu('export');
    await driver.choose('Format', title);
    await setTimeout(2000);
  };
  return [`Export: ${title}`, () => driver.press('Export…').then(() => written(path)), prepare];
}

function featuresOf(driver: Driver, cells: number): Feature[] {
  const { page } = driver;
  const path = join(folder, `${cells}.terrane`);
  const formats = ['png', 'svg', 'pdf', 'heightmap', 'biome-mask', 'tiled', 'geojson', 'json', 'gazetteer'] as const;
  const shows = (tab: string, role: 'option' | 'rowheader') => () =>
    driver.openTab(tab).then(() => page.getByRole(role).first().waitFor());
  const stroke = async () => {
    await page.mouse.up();
    await driver.button('Undo: Ridge brush').waitFor({ timeout: 60_000 });
  };
  const pressBrush = async () => {
    await driver.openTab('Edit');
    await page.locator('.tools').getByText('Ridge').click();
    await page.mouse.move(600, 400);
    await page.mouse.down();
    await setTimeout(3000);
  };
  const undo = async () => {
    await driver.menu('undo');
    await driver.button('Redo: Ridge brush').waitFor({ timeout: 60_000 });
  };
  const resize = async () => {
    await changeSetting(driver, 'History', 'Years of history', 500);
    await driver.settled();
    await changeSetting(driver, 'Size and mesh', 'Cells', cells);
    await driver.settled();
  };
  return [
    ['A new seed, with 500 years', () => driver.type('Seed', freshSeeds(1)[0]), resize],
    ['Save', () => driver.menu('save-as').then(() => written(path)), () => driver.chooseFile(path)],
    ['Open', () => driver.menu('open').then(() => page.getByRole('progressbar').waitFor())],
    ['500 years more', () => changeSetting(driver, 'History', 'Years of history', 1000)],
    ['The chronicle', shows('Chronicle', 'option')],
    ['The table of towns', shows('Towns', 'rowheader')],
    ['One stroke, from its release', stroke, pressBrush],
    ['Undo it', undo],
    ...formats.map((format) => exported(driver, cells, format)),
  ];
}

const driver = await startSettled({ executablePath: String(electron), args: ['.'] });
await driver.answer("Don't Save");
const rows = new Map<string, string[]>();
for (const cells of [100_000, 1_000_000]) {
  for (const [title, act, prepare] of featuresOf(driver, cells)) {
    await prepare?.();
    const ms = await medianMs([0], () => act().then(() => driver.settled()));
    rows.set(title, [...(rows.get(title) ?? []), (ms / 1000).toFixed(2)]);
  }
}
await driver.finish();
console.log('| Seconds | Window | Window, ×10 |\n|---|---|---|');
for (const [title, times] of rows) console.log(`| ${[title, ...times].join(' | ')} |`);
