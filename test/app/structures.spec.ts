import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { levelDat } from '../core/minecraft/level.ts';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { shareOf } from './pixels.ts';

const folder = scratchFolder();
const PLAYER = { x: -1, z: 1000 };
let driver: Driver;

const clipboard = () => driver.app.evaluate((electron) => electron.clipboard.readText());
const isRoof = (red: number, green: number, blue: number) => red === 0xe8 && green === 0x55 && blue === 0x2d;

function nearestToPlayer(kind: string) {
  const words = ['--level', 'level.dat', '--area=-4000,-4000,8000,8000', '--kind', kind, '--json'];
  const away = ({ x, z }) => Math.hypot(x - PLAYER.x, z - PLAYER.z);
  return JSON.parse(terrane(folder, 'minecraft', 'locate', ...words).stdout).sort(
    (one, other) => away(one) - away(other),
  )[0];
}

async function start(name = 'level.dat') {
  driver = await startSettled({ args: [join(folder, name)] });
  return driver;
}

async function roofShare() {
  await driver.settled();
  return shareOf(await driver.pixels(), isRoof);
}

test.beforeAll(async () => writeFileSync(join(folder, 'level.dat'), await levelDat()));

test.afterEach(() => driver.finish());

test('two clicks lead from a save to its nearest stronghold, and the list exports', async () => {
  const { page } = await start();
  const { x, z } = nearestToPlayer('stronghold');
  await driver.openTab('Nearest');
  await page
    .getByRole('button', { name: /^Stronghold at/ })
    .first()
    .click();
  await expect(driver.inspector).toContainText(`StrongholdBlock${x}, ${z}`);
  await driver.press(`Copy /tp for Stronghold at ${x}, ${z}`);
  await expect.poll(clipboard).toBe(`/tp @p ${x} ~ ${z}`);

  await driver.settled();
  await driver.chooseFile(join(folder, 'nearest.csv'));
  await driver.press('CSV…');
  await expect(page.getByText('Saved nearest.csv')).toBeVisible();
  const rows = readFileSync(join(folder, 'nearest.csv'), 'utf8').trim().split('\r\n');
  expect(rows[1]).toContain(`"stronghold","Stronghold",${x},${z},`);
  expect(rows.at(-1)).toContain('"spawn","Spawn",-120,248,');

  await page.getByText('Middle', { exact: true }).click();
  await expect(page.getByRole('button', { name: `Stronghold at ${x}, ${z}, 0 blocks` })).toBeVisible();
});

test('a click on the edge of an icon gives the structure, until the seed changes', async () => {
  const { page, map } = await start();
  const { x, z } = nearestToPlayer('village');
  await driver.type('Coordinates', `${x} ${z}`);
  await driver.settled();
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width / 2 + 6, y: height / 2 - 5 } });
  await expect(driver.inspector).toContainText(`VillageBlock${x}, ${z}`);
  await driver.press('Copy /tp');
  await expect.poll(clipboard).toBe(`/tp @p ${x} ~ ${z}`);
  await driver.type('Seed', '7');
  await expect(driver.inspector).not.toContainText('Village');
  await driver.openTab('Structures');
  await expect(page.getByText('an estimate')).toBeVisible();
});

test('the switches and the scale decide what is drawn and exported, and the switches are saved', async () => {
  const { page } = await start();
  await driver.openTab('Structures');
  await expect(page.getByRole('checkbox', { name: 'Mansions' })).toBeDisabled();
  await expect(page.getByRole('listitem').filter({ hasText: 'Mansions' })).toContainText('from 1.11');
  expect(await roofShare()).toBeGreaterThan(0);

  await driver.chooseFile(join(folder, 'view.png'));
  await driver.menu('export');
  await page.getByText('Legend and scale').click();
  await driver.press('Export…');
  await expect(page.getByText('Exported view.png')).toBeVisible();
  const picture = decode(readFileSync(join(folder, 'view.png')));
  const shown = await driver.pixels();
  expect(picture.height).toBeGreaterThan(shown.height + 100);
  expect(shareOf(picture, isRoof)).toBeGreaterThan(0.5 * shareOf(shown, isRoof));

  for (let step = 0; step < 5; step++) await driver.menu('zoom-out');
  expect(await roofShare()).toBe(0);
  await driver.press('Zoom in to see villages');
  expect(await roofShare()).toBeGreaterThan(0);
  await page.getByText('Villages', { exact: true }).click();
  expect(await roofShare()).toBe(0);

  await driver.chooseFile(join(folder, 'kept.terrane'));
  await driver.menu('save');
  await expect.poll(driver.title).toBe('kept – Terrane');
  await driver.quit();
  await start('kept.terrane');
  await driver.openTab('Structures');
  await expect(driver.page.getByRole('checkbox', { name: 'Villages' })).not.toBeChecked();
  await expect(driver.page.getByRole('checkbox', { name: 'Strongholds' })).toBeChecked();
});
