import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { differingShare } from './pixels.ts';

const folder = scratchFolder();
const run = (line: string) => terrane(folder, ...line.split(' '));
const yearField = () => driver.page.getByRole('textbox', { name: 'Year', exact: true });
let driver: Driver;
let data: { events; settlements; states };

test.beforeAll(() => {
  run('generate --seed 11 --cells 12000 --years 300 -o world.terrane');
  run('export world.terrane -o world.json');
  data = JSON.parse(readFileSync(join(folder, 'world.json'), 'utf8'));
});

test.beforeEach(async () => {
  driver = await startSettled({ args: [join(folder, 'world.terrane')] });
});

test.afterEach(() => driver.finish());

test('the timeline steps, drags, plays, runs further and resets', async () => {
  const { page } = driver;
  await driver.choose('View', 'States');
  await driver.settled();
  const latest = await driver.pixels();
  await driver.type('Year', '100');
  await driver.settled();
  const earlier = await driver.pixels();
  expect(differingShare(latest, earlier)).toBeGreaterThan(0.02);
  await page.getByRole('button', { name: 'A year on' }).click();
  await expect(yearField()).toHaveValue('101');

  const track = await page.locator('.timeline .track').boundingBox();
  await page.mouse.move(track.x + track.width / 2, track.y + 10);
  await page.mouse.down();
  await page.mouse.move(track.x + track.width + 30, track.y + 10, { steps: 12 });
  await page.mouse.up();
  await driver.settled();
  expect(differingShare(latest, await driver.pixels())).toBe(0);

  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => Number(await yearField().inputValue())).toBeLessThan(100);
  await expect.poll(async () => Number(await yearField().inputValue())).toBeGreaterThan(3);
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(await driver.title()).toBe('world – Terrane');

  await page.getByRole('button', { name: 'Run further' }).click();
  await page.getByRole('menuitem', { name: '50 more years' }).click();
  await expect(yearField()).toHaveValue('350');
  await driver.chooseFile(join(folder, 'further.terrane'));
  await driver.menu('save-as');
  await expect.poll(driver.title).toBe('further – Terrane');
  run('simulate world.terrane --years 50 -o node.terrane');
  expect(readFileSync(join(folder, 'further.terrane')).equals(readFileSync(join(folder, 'node.terrane')))).toBe(true);

  await driver.type('Year', '100');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await page.getByRole('menuitem', { name: 'End the history at year 100' }).click();
  await expect(page.getByRole('slider', { name: 'Year on the timeline' })).toHaveAttribute('max', '100');
  await driver.settled();
  expect(differingShare(earlier, await driver.pixels())).toBe(0);
});

test('the chronicle is searched and filtered, and a click goes to the place and the year', async () => {
  const { page } = driver;
  const event = data.events.find(({ kind, year }) => kind === 'settlement' && year > 50);
  await page.getByRole('tab', { name: 'Chronicle' }).click();
  await driver.choose('Kind of event', 'Disasters');
  const disasters = data.events.filter(({ kind }) => ['famine', 'flood', 'plague'].includes(kind));
  await expect(page.getByText(`${disasters.length} of ${data.events.length}`)).toBeVisible();
  await page.getByRole('searchbox').fill('plague');
  await expect(page.getByRole('status').filter({ hasText: ' of ' })).toHaveText(
    `${disasters.filter(({ kind }) => kind === 'plague').length} of ${data.events.length}`,
  );
  await driver.choose('Kind of event', 'All events');
  await page.getByRole('searchbox').fill(event.text.toUpperCase());
  await page.getByRole('option').click();
  await expect(yearField()).toHaveValue(String(event.year));
  await expect(driver.inspector).toContainText(`Founded${event.year}`);
  await expect(driver.inspector.getByRole('img', { name: 'People over the years' })).toBeVisible();
  await expect(driver.inspector.getByRole('table')).toContainText('Grain');
  await expect(driver.inspector).toContainText(event.text);

  await driver.inspector.evaluate((card) => card.scrollTo(0, 200));
  await page.getByRole('searchbox').fill(disasters[0].text);
  await page.getByRole('option').click();
  await expect(yearField()).toHaveValue(String(disasters[0].year));
  await expect(driver.inspector.getByRole('heading').first()).toBeInViewport();
});

test('the tables sort, and the journey tool and the ruler measure', async () => {
  const { page } = driver;
  const bySize = data.settlements.toSorted((first, second) => second.population - first.population);
  await page.getByRole('tab', { name: 'Towns' }).click();
  await expect(page.getByRole('rowheader').first()).toHaveText(bySize[0].name);
  await page.getByRole('columnheader', { name: 'Town' }).click();
  await expect(page.getByRole('rowheader').first()).toHaveText(/^A/);
  await page.getByRole('tab', { name: 'States' }).click();
  await expect(page.getByRole('rowheader')).toHaveCount(data.states.length);

  await page.getByRole('tab', { name: 'Journey' }).click();
  for (const [index, name] of ['From', 'To'].entries()) {
    await page.getByRole('combobox', { name }).pressSequentially(bySize[index].name);
    await page.getByRole('option', { name: bySize[index].name, exact: true }).click();
  }
  await expect(page.getByRole('radiogroup', { name: 'Way of travel' })).toHaveText(
    /On foot.* km.* days.*On horse.* km.* days/,
  );
  await expect(page.locator('.journey polyline').first()).toBeVisible();

  await page.getByText('Ruler').click();
  await expect(page.locator('.journey circle')).toHaveCount(0);
  await driver.settled();
  const { x, y, width, height } = await driver.map.boundingBox();
  await page.mouse.click(x + width / 4, y + height / 2);
  await page.mouse.click(x + width / 2, y + height / 2);
  // The map is 3,200 km wide and nearly fills the view.
  await expect(page.getByText('As the crow flies')).toHaveText(/ [78]\d\d km/);
});
