import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import electron from 'electron';
import { EXPORT_FORMATS, type FormatName } from '../../core/formats/export-formats.ts';
import { formatNumber } from '../../core/wording.ts';
import { type Driver, startSettled } from '../app/driver.ts';
import { levelDat } from '../core/minecraft/level.ts';
import { scratchFolder } from '../scratch.ts';
import { freshSeeds, medianMs } from './yardstick.ts';

// Every feature through the window, at its usual size and at ten times that. It prints a Markdown table.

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

/** Enter would submit the form. */
async function fillDialog({ page }: Driver, fields: Record<string, string | number>) {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.getByRole('dialog').getByRole('textbox', { name, exact: true });
    await field.fill(String(value));
    await field.blur();
  }
  await setTimeout(2000);
}

/** From the largest town to the tenth. */
function journey(driver: Driver): Feature {
  const { page } = driver;
  let goal: string;
  const prepare = async () => {
    const names = await page.getByRole('grid').getByRole('rowheader').allInnerTexts();
    goal = names[9];
    await driver.openTab('Journey');
    await page.getByRole('combobox', { name: 'From' }).pressSequentially(names[0]);
    await page.getByRole('option', { name: names[0], exact: true }).click();
    await page.getByRole('combobox', { name: 'To' }).pressSequentially(goal);
  };
  const act = async () => {
    await page.getByRole('option', { name: goal, exact: true }).click();
    await page.locator('.journey polyline').first().waitFor({ state: 'attached' });
  };
  return ['A journey between two towns', act, prepare];
}

function imported(driver: Driver, cells: number): Feature[] {
  const { page } = driver;
  const make = (action: string, name: string) => () =>
    driver.press(action).then(() => page.getByRole('heading', { name }).waitFor({ timeout: 120_000 }));
  const pickImage = async () => {
    await driver.openTab('World');
    await driver.chooseFile(join(folder, `${cells}-heightmap.png`));
    await driver.menu('new-from-image');
    await fillDialog(driver, { Cells: cells, 'Years of history': 0 });
  };
  const pickArea = async () => {
    await openSave(driver);
    await driver.press('Make an atlas');
    await driver.press('All in view');
    await fillDialog(driver, { 'Blocks across': 8000, 'Blocks down': 4500, Cells: cells, 'Years of history': 0 });
  };
  return [
    ['A world from a heightmap', make('Make the world', 'From a heightmap'), pickImage],
    ['An atlas of a seed', make('Make the atlas', 'From a Minecraft map'), pickArea],
  ];
}

async function openSave(driver: Driver) {
  await driver.chooseFile(join(folder, 'level.dat'));
  await driver.menu('open');
  await driver.openTab('Nearest');
  await driver.openTab('World');
  await driver.settled();
}

function minecraftFeatures(driver: Driver, times: number): Feature[] {
  const { page } = driver;
  const path = join(folder, `${times}-biomes.png`);
  const frame = async () => {
    await openSave(driver);
    await driver.chooseFile(path);
    await driver.menu('export');
    await driver.choose('Each pixel is', '4 blocks');
    const edges = { 'West edge, x': 0, 'East edge, x': 16_000 * times, 'North edge, z': 0, 'South edge, z': 16_000 };
    await fillDialog(driver, edges);
  };
  const ask = async () => {
    const from = Number(freshSeeds(1)[0]);
    await (times === 1 ? driver.menu('find-seeds') : driver.press('New search…'));
    const range = { 'From seed': from, 'To seed': from + 100_000 * times - 1 };
    await fillDialog(driver, { ...range, 'Pause after finding': 100_000 });
  };
  const search = async () => {
    await page.getByRole('dialog').getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByText(`in ${formatNumber(100_000 * times)} seeds`).waitFor();
  };
  return [
    ['Biomes of 16 million cells, as PNG', () => driver.press('Export…').then(() => written(path)), frame],
    ['Search 100,000 seeds', search, ask],
  ];
}

function regionFeatures(driver: Driver, cells: number): Feature[] {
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
    journey(driver),
    ['One stroke, from its release', stroke, pressBrush],
    ['Undo it', undo],
    ...formats.map((format) => exported(driver, cells, format)),
    ...imported(driver, cells),
  ];
}

writeFileSync(join(folder, 'level.dat'), await levelDat());
const driver = await startSettled({ executablePath: String(electron), args: ['.'] });
await driver.answer("Don't Save");
const rows = new Map<string, string[]>();
for (const features of [
  ...[100_000, 1_000_000].map((cells) => regionFeatures(driver, cells)),
  ...[1, 10].map((times) => minecraftFeatures(driver, times)),
]) {
  for (const [title, act, prepare] of features) {
    await prepare?.();
    const ms = await medianMs([0], () => act().then(() => driver.settled()));
    rows.set(title, [...(rows.get(title) ?? []), (ms / 1000).toFixed(2)]);
  }
}
await driver.finish();
console.log('| Seconds | Window | Window, ×10 |\n|---|---|---|');
for (const [title, times] of rows) console.log(`| ${[title, ...times].join(' | ')} |`);
