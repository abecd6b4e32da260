import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startApp, startSettled } from './driver.ts';

const folder = scratchFolder();
const [{ query, seeds }] = JSON.parse(readFileSync('test/fixtures/minecraft/searches.json', 'utf8')).searches;

const panelOf = (driver: Driver) => driver.panel('Seed searches');

async function fillForm({ page }: Driver, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields)) await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Tab');
}

async function savedFile(driver: Driver, button: string, name: string) {
  await driver.chooseFile(join(folder, name));
  await driver.press(button);
  await expect.poll(() => readdirSync(folder)).toContain(name);
  return readFileSync(join(folder, name), 'utf8');
}

test('a search pauses, outlives the app, and goes on across zero to exactly the recorded seeds', async () => {
  const first = await startSettled();
  await first.menu('find-seeds');
  expect(JSON.parse(await savedFile(first, 'Save the query', 'query.json'))).toEqual(query);
  await fillForm(first, { 'From seed': '-1500', 'To seed': '1499', 'Pause after finding': '15' });
  await first.press('Search');
  await expect(panelOf(first)).toContainText(`Paused before seed ${Number(seeds[14]) + 1}`);
  await first.quit();

  // As a crash in the middle of a write would leave it.
  const [log] = readdirSync(join(first.profile, 'searches')).map((name) => join(first.profile, 'searches', name));
  writeFileSync(log, '\n{"from":"-295","last":"900","seeds":["-27', { flag: 'a' });

  const second = await startSettled({ profile: first.profile });
  await second.menu('find-seeds');
  for (const found of [15, 30]) {
    await expect(panelOf(second)).toContainText(new RegExp(`${found} found.*Paused`));
    await second.press('Resume');
  }
  await expect(panelOf(second)).toContainText('Finished');
  expect((await savedFile(second, 'Save the seeds as text', 'seeds.txt')).trim().split('\n')).toEqual(seeds);

  await second.press('Later results');
  await second.press(`Open seed ${seeds[24]}`);
  await expect(second.page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue(seeds[24]);
  await second.finish();
});

test('an impossible query is refused, and a new search leaves the earlier one its results', async () => {
  const driver = await startApp();
  const { page } = driver;
  await driver.settled();
  await driver.menu('find-seeds');
  await driver.press('Search');
  await expect(panelOf(driver)).toContainText('seeds a second');
  await driver.press('Cancel');
  await expect(panelOf(driver)).toContainText('Cancelled');
  const found = await panelOf(driver).locator('strong').innerText();

  writeFileSync(join(folder, 'mansion.json'), '{"structure": "mansion", "within": 2000}');
  await driver.press('New search…');
  await driver.chooseFile(join(folder, 'mansion.json'));
  await driver.press('Open a query');
  await expect(page.getByRole('alert')).toContainText('1.8 has no mansion');
  await expect(page.getByRole('button', { name: 'Search', exact: true })).toBeDisabled();
  await driver.choose('Presence', 'Has no');
  await fillForm(driver, { 'Pause after finding': '100000' });
  await driver.press('Search');
  await expect(panelOf(driver)).toContainText('100,000 found');
  await driver.type('Page', '4167');
  await expect(page.getByRole('button', { name: 'Open seed 100000' })).toBeAttached();

  await driver.choose('Search', '1.8: mushroom fields within 512');
  await expect(panelOf(driver)).toContainText(found);
  await expect(page.getByRole('button', { name: 'Open seed 16', exact: true })).toBeVisible();
  await driver.finish();
});
