import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { type Driver, startApp, startSettled } from './driver.ts';

let driver: Driver;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  driver = await startSettled();
});
test.afterAll(() => driver.finish());

async function keys(key: string, times = 1) {
  for (let press = 0; press < times; press++) await driver.page.keyboard.press(key);
}

const boundsOf = ({ app }: Driver) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the crosshair aims, picks and paints, and Escape drops a stroke', async () => {
  const { page, map } = driver;
  const position = page.getByText(/km east/);
  await expect(map).toBeFocused();
  await keys('Shift+ArrowLeft');
  await expect(page.locator('.crosshair')).toBeVisible();
  const before = await position.textContent();
  await keys('Shift+ArrowLeft', 5);
  await expect(position).not.toHaveText(before);
  await keys('Enter');
  await expect(page.getByRole('button', { name: 'Follow the pointer' })).toBeVisible();

  await driver.menu('show-edit');
  await page.getByRole('radio', { name: 'Select' }).waitFor({ state: 'attached' });
  await driver.menu('previous-pane');
  await expect(page.getByRole('tab', { name: 'Edit' })).toBeFocused();
  await keys('Tab', 2);
  await keys('ArrowDown', 3);
  await expect(page.getByRole('radio', { name: 'Ridge' })).toBeChecked();
  await driver.menu('next-pane');
  await expect(map).toBeFocused();
  for (const last of ['Escape', 'Space']) {
    await keys('Space');
    await keys('ArrowRight', 6);
    await keys(last);
  }
  await expect(page.getByRole('button', { name: /^Undo: / })).toBeEnabled();
  await driver.menu('undo');
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
});

test('the keys set a rectangle, and the focus comes back after a dialog', async () => {
  const { page, map } = driver;
  const opener = page.getByRole('button', { name: 'Export', exact: true });
  await opener.press('Enter');
  await expect(page.getByRole('dialog')).toBeFocused();
  await keys('Escape');
  await expect(opener).toBeFocused();

  await keys('Enter');
  await driver.choose('Part', 'A rectangle…');
  await expect(page.locator('.picker')).toBeFocused();
  await keys('Enter');
  await keys('ArrowRight', 10);
  await keys('ArrowDown', 10);
  await keys('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^(\d+) × \1 km/);
  await keys('Escape');
  await expect(map.or(opener).and(page.locator(':focus'))).toHaveCount(1);
});

test('Help lists every command of the menus, with its keys', async () => {
  const accelerators = await driver.app.evaluate(({ Menu }) => {
    const within = (menu) => menu.items.flatMap((item) => (item.submenu ? within(item.submenu) : [item]));
    return within(Menu.getApplicationMenu()).flatMap((item) => (item.id && item.accelerator) || []);
  });
  await driver.menu('shortcuts');
  const listed = driver.page.locator('.shortcuts section:not(:first-child) kbd');
  await expect(listed).toHaveCount(accelerators.length);
  if (process.platform !== 'darwin')
    await expect(listed).toHaveText(accelerators.map((keys) => keys.replace('CmdOr', '')));
  await keys('Escape');
});

test('units, theme and bounds are remembered, and the window never opens off the screen', async () => {
  const { page, profile } = driver;
  await driver.menu('show-world');
  await driver.menu('switch-units');
  await page.getByRole('button', { name: 'Size and mesh' }).click();
  await driver.choose('View', 'Elevation');
  await driver.map.press('Enter');
  await expect(page.getByText('Height, ft')).toBeVisible();
  await expect(page.locator('.inspector')).toContainText(/\d ft/);
  await expect(page.locator('.app')).not.toContainText(/\d (km|m)\b/, { useInnerText: true });
  await driver.type('Width', '1500');
  await expect(page.locator('.status-bar')).toContainText('1,500 × 844 mi');

  await driver.menu('theme-dark');
  const wanted = { x: 60, y: 40, width: 900, height: 600 };
  await driver.app.evaluate(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), wanted);
  await expect.poll(() => boundsOf(driver)).toEqual(wanted);
  const path = join(profile, 'preferences.json');
  const kept = () => JSON.parse(readFileSync(path, 'utf8'));
  await expect.poll(() => kept().window?.bounds).toEqual(wanted);
  await driver.quit();

  // As if it had been left on a second screen, since unplugged.
  writeFileSync(path, JSON.stringify({ ...kept(), window: { ...kept().window, bounds: { ...wanted, x: 9000 } } }));
  driver = await startApp({ profile });
  const area = await driver.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect(await boundsOf(driver)).toEqual({ ...wanted, x: area.x + area.width - wanted.width });
  await expect(driver.page.locator('.status-bar')).toContainText('1,988 × 1,118 mi');
  expect(await driver.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
});
