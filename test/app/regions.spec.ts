import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { differingShare, shareOf } from './pixels.ts';

const folder = scratchFolder();
const small = join(folder, 'small.terrane');
let driver: Driver;

const seedField = () => driver.page.getByRole('textbox', { name: 'Seed' });
const statusBar = () => driver.page.getByRole('contentinfo');

async function start(options: Parameters<typeof startSettled>[0] = { args: [small] }) {
  driver = await startSettled(options);
  return driver;
}

async function setNumber(fold: string, label: string, value: string) {
  await driver.page.getByRole('button', { name: fold }).click();
  await driver.type(label, value);
}

test.beforeAll(() => {
  terrane(folder, 'generate', '--seed', '7', '--cells', '8000', '--template', 'pangaea', '-o', small);
});

test.afterEach(() => driver.finish());

test('generates, draws, saves, restarts, opens and exports a world', async () => {
  const [saved, picture] = ['saved.terrane', 'picture.png'].map((name) => join(folder, name));
  const { page, profile } = await start({});
  const first = await driver.pixels();
  expect(shareOf(first, (red, _green, blue) => blue > red + 40)).toBeGreaterThan(0.3);
  expect(shareOf(first, (_red, green, blue) => green > blue + 20)).toBeGreaterThan(0.15);
  expect(await driver.title()).toBe('Untitled world – Terrane');

  await driver.type('Seed', 'Aurelia');
  await page.getByText('Archipelago').click();
  await driver.settled();
  const made = await driver.pixels();
  expect(differingShare(first, made)).toBeGreaterThan(0.2);
  await expect(page.getByText('Unsaved changes')).toBeVisible();

  await driver.chooseFile(join(folder, 'saved'));
  await driver.menu('save');
  await expect.poll(driver.title).toBe('saved – Terrane');
  // Node and Electron must make the same world, bit for bit.
  terrane(folder, 'generate', '--seed', 'Aurelia', '--template', 'archipelago', '-o', 'node.terrane');
  expect(readFileSync(saved).equals(readFileSync(join(folder, 'node.terrane')))).toBe(true);

  await driver.quit();
  await start({ profile });
  await driver.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('recent').submenu.items[0].click());
  await expect(seedField()).toHaveValue('Aurelia');
  await driver.settled();
  expect(differingShare(made, await driver.pixels())).toBe(0);

  await driver.chooseFile(picture);
  await driver.menu('export');
  await driver.type('Width', '1000');
  await expect(driver.page.getByRole('status').filter({ hasText: 'Exported picture.png' })).toBeVisible();
  terrane(folder, 'export', saved, '--width', '1000', '-o', 'node.png');
  expect(differingShare(decode(readFileSync(picture)), decode(readFileSync(join(folder, 'node.png'))))).toBe(0);
});

test('pans and zooms by mouse, trackpad and keys', async () => {
  const { page, map } = await start();
  const whole = await driver.pixels();
  const moves = [
    () =>
      map
        .hover()
        .then(() => page.mouse.wheel(0, -120))
        .then(() => page.mouse.wheel(0, -120)),
    () => map.dragTo(map, { sourcePosition: { x: 400, y: 400 }, targetPosition: { x: 550, y: 450 } }),
    () => map.dispatchEvent('wheel', { deltaX: 60, deltaY: 35 }),
    () => map.dispatchEvent('wheel', { deltaY: -40, ctrlKey: true, clientX: 900, clientY: 450 }),
    () => map.press('ArrowRight'),
    () => map.press('+'),
  ];
  let before = whole;
  for (const move of moves) {
    await move();
    await driver.settled();
    const after = await driver.pixels();
    expect(differingShare(before, after)).toBeGreaterThan(0.1);
    before = after;
  }
  await driver.menu('zoom-to-fit');
  await driver.settled();
  expect(differingShare(whole, await driver.pixels())).toBe(0);
});

test('inspects, shows data views with legends, and steps through the stages', async () => {
  const { page, map } = await start();
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await map.click({ position: { x: 600, y: 330 } });
  await statusBar().hover();
  await expect(inspector).toContainText(/State.*Capital.*Temperature.*°C/);

  const landscape = await driver.pixels();
  await driver.choose('View', 'Temperature');
  await expect(page.getByRole('complementary', { name: 'Legend' })).toContainText('Temperature, °C');
  await driver.settled();
  expect(differingShare(landscape, await driver.pixels())).toBeGreaterThan(0.5);

  await driver.menu('toggle-stages');
  await driver.settled();
  expect(shareOf(await driver.pixels(), (_red, green, blue) => green > blue + 20)).toBe(0);
  await page.getByRole('button', { name: 'Next stage' }).click();
  await expect(page.getByRole('region', { name: 'Stages' })).toContainText('2. Heights');
  await driver.settled();
  expect(shareOf(await driver.pixels(), (_red, green, blue) => green > blue + 20)).toBeGreaterThan(0.2);
});

test('cancels a long generation and keeps the world', async () => {
  const { page } = await start();
  await setNumber('Size and mesh', 'Cells', '2000000');
  await expect(page.getByRole('progressbar', { name: 'Size and mesh' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('textbox', { name: 'Cells' })).toHaveValue('8,000');
  expect(await driver.title()).toBe('small – Terrane');
  await setNumber('States', 'States', '3');
  await expect(statusBar()).toContainText(/8,000 cells.*3 states/);
});

test('asks before unsaved changes are lost', async () => {
  const { app } = await start();
  await driver.type('Seed', '8');
  await expect.poll(driver.title).toBe('• small – Terrane');
  await driver.answer('Cancel');
  await driver.menu('new');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect.poll(driver.questions).toEqual(Array(2).fill('Save the changes to "small"?'));
  await expect(seedField()).toHaveValue('8');

  await driver.answer("Don't Save");
  await driver.menu('new');
  await expect.poll(driver.title).toBe('Untitled world – Terrane');
  expect(JSON.parse(terrane(folder, 'info', small, '--json').stdout).seed).toBe('7');
});

test('names what is wrong with a file, and leaves the open world alone', async () => {
  const { page } = await start();
  const before = await driver.pixels();
  writeFileSync(join(folder, 'cut.terrane'), readFileSync(small).subarray(0, 9000));
  await driver.chooseFile(join(folder, 'cut.terrane'));
  await driver.menu('open');
  await expect(page.getByRole('alert')).toContainText('damaged: it is cut short');
  await driver.chooseFile(join(folder, 'missing', 'world.terrane'));
  await driver.menu('save-as');
  await expect(page.getByRole('alert')).toContainText('no such file or folder');
  expect(existsSync(join(folder, 'missing'))).toBe(false);
  expect(await driver.title()).toBe('small – Terrane');
  expect(differingShare(before, await driver.pixels())).toBe(0);
});

test('opens a dropped file, and one that is double-clicked while it runs', async () => {
  const { app, page, profile } = await start();
  terrane(folder, 'generate', '--seed', 'dropped', '--cells', '1000', '-o', 'dropped.terrane');
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 400,
      data: { items: [], files: [join(folder, 'dropped.terrane')], dragOperationsMask: 1 },
    });
  }
  await expect(seedField()).toHaveValue('dropped');
  const [program, project] = await app.evaluate((electron) => [process.execPath, electron.app.getAppPath()]);
  spawnSync(program, [project, '--no-sandbox', `--user-data-dir=${profile}`, 'small.terrane'], {
    cwd: folder,
    timeout: 60_000,
  });
  await expect(seedField()).toHaveValue('7');
});

test('brings the world back, changes and all, when the engine dies', async () => {
  const { app, page } = await start();
  await setNumber('States', 'States', '4');
  await expect.poll(driver.title).toBe('• small – Terrane');
  await driver.settled();
  const before = await driver.pixels();
  await app.evaluate((electron) =>
    process.kill(electron.app.getAppMetrics().find(({ name }) => name === 'Terrane engine').pid, 'SIGKILL'),
  );
  await expect(page.getByText('Your world is back')).toBeVisible();
  await driver.settled();
  expect(differingShare(before, await driver.pixels())).toBe(0);
  expect(await driver.title()).toBe('• small – Terrane');
});

test('draws the map again when the WebGL context is lost and restored', async () => {
  const { map } = await start();
  const before = await driver.pixels();
  await map.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    switcher.loseContext();
    await new Promise((done) => canvas.addEventListener('webglcontextlost', () => setTimeout(done)));
    switcher.restoreContext();
  });
  await driver.settled();
  expect(differingShare(before, await driver.pixels())).toBe(0);
});

test('a save during New, or with a seed half typed, puts the right world in the right file', async () => {
  const [own, other] = ['own.terrane', 'other.terrane'].map((name) => join(folder, name));
  const seedOf = (path: string) => JSON.parse(terrane(folder, 'info', path, '--json').stdout).seed;
  terrane(folder, 'generate', '--seed', '1', '--cells', '2000', '-o', own);
  await start({ args: [own] });
  await seedField().fill('2');
  await driver.menu('save');
  await expect.poll(() => seedOf(own)).toBe('2');

  await expect.poll(driver.title).toBe('own – Terrane');
  await driver.chooseFile(other);
  await driver.menu('new');
  await expect(driver.page.getByRole('progressbar')).toBeVisible();
  await driver.menu('roll-seed');
  await driver.menu('save');
  await expect.poll(driver.title).toBe('other – Terrane');
  expect([seedOf(own), seedOf(other)]).toEqual(['2', await seedField().inputValue()]);
});
