import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import electron from 'electron';
import { decodeWorld, encodeWorld } from '../../core/formats/world-file.ts';
import { createLayerWorld } from '../../core/minecraft/layer-world.ts';
import { canMakeDisks, withDisk } from '../disk.ts';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';
import { differingShare } from './pixels.ts';

const original = join(scratchFolder(), 'original.terrane');
let folder: string;
let world: string;
let driver: Driver;

const alert = () => driver.page.getByRole('alert');
const read = (path: string) => decodeWorld(readFileSync(path));
const isOriginal = (path: string) => readFileSync(path).equals(readFileSync(original));
const recoveryPath = (name = '') => join(driver.profile, 'recovery', name);
const recoveryFiles = () => (existsSync(recoveryPath()) ? readdirSync(recoveryPath()) : []);
const autosavePath = () => recoveryPath(recoveryFiles().find((name) => /^\d+\.terrane$/.test(name)) ?? 'none');
const autosaved = () => (existsSync(autosavePath()) ? read(autosavePath()) : undefined);

async function start(options: Parameters<typeof startSettled>[0] = { args: [world] }) {
  driver = await startSettled(options);
}

/** The question comes before a test could script its answer, so this starts the app from a script that has. */
function startAnswering(label: string, path: string) {
  const script = join(scratchFolder(), 'start.mjs');
  writeFileSync(
    script,
    `import { dialog } from 'electron';
    import ${JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve('../..')))};
    globalThis.questions = [];
    dialog.showMessageBox = async (_window, { message, buttons }) => {
      globalThis.questions.push(message);
      return { response: buttons.indexOf(${JSON.stringify(label)}) };
    };`,
  );
  return start({ executablePath: String(electron), profile: driver.profile, args: [script, path] });
}

/** Signals every process of the app, as a shutdown does. */
async function endApp(signal: 'SIGKILL' | 'SIGTERM') {
  const main = driver.app.process();
  process.kill(-main.pid, signal);
  await once(main, 'exit');
}

async function killProcess(nameOrType: string) {
  const metrics = await driver.app.evaluate(({ app }) => app.getAppMetrics());
  process.kill(metrics.find(({ name, type }) => [name, type].includes(nameOrType)).pid, 'SIGKILL');
}

async function changeSeed(seed: string) {
  await driver.type('Seed', seed);
  await expect.poll(driver.title).toMatch(/^•/);
  await driver.settled();
}

async function save() {
  await driver.menu('save');
  await expect.poll(driver.title).not.toMatch(/^•/);
}

test.skip(process.platform === 'win32', 'These tests send signals.');

test.beforeAll(() => {
  terrane(scratchFolder(), 'generate', '--seed', '11', '--cells', '3000', '--years', '30', '-o', original);
});

test.beforeEach(() => {
  folder = scratchFolder();
  world = join(folder, '世界 мой.terrane');
  copyFileSync(original, world);
});

test.afterEach(() => driver.finish());

test('edits, history and style come back after a kill, and after another, and are saved to their own file', async () => {
  await start();
  await driver.choose('Style', 'Political');
  await driver.paintLand();
  await driver.menu('run-further');
  await expect.poll(async () => (await autosaved())?.recipe.years).toBe(130);
  await driver.menu('show-world');
  await driver.settled();
  const [before, bytes, writtenAt] = [
    await driver.pixels(),
    readFileSync(autosavePath()),
    statSync(autosavePath()).mtimeMs,
  ];

  for (const args of [[], [world]]) {
    await endApp('SIGKILL');
    await start({ profile: driver.profile, args });
    expect(await driver.title()).toBe('• 世界 мой – Terrane');
  }
  expect(differingShare(before, await driver.pixels())).toBeLessThan(0.0005);
  expect(statSync(autosavePath()).mtimeMs).toBe(writtenAt);
  expect([readdirSync(folder).length, isOriginal(world)]).toEqual([1, true]);

  await save();
  expect(readFileSync(world).equals(bytes)).toBe(true);
  expect((await read(world)).deeds).toHaveLength(1);
  expect(isOriginal(join(folder, '世界 мой.previous.terrane'))).toBe(true);
  await expect.poll(recoveryFiles).toEqual([]);
});

test("a shutdown keeps an untitled world's last pin, until a start with another file has asked about it", async () => {
  await start();
  await driver.menu('new-minecraft');
  await driver.press('Show the map');
  await driver.type('Coordinates', '100 200');
  await driver.press('Add pin');
  await expect.poll(driver.title).toBe('• Untitled world – Terrane');
  await endApp('SIGTERM');

  await startAnswering('Cancel', world);
  await expect.poll(driver.questions).toEqual(['Save the changes to "Untitled world"?']);
  await expect(driver.page.getByRole('textbox', { name: /^Pin at/ })).toBeVisible();
  expect((await autosaved()).pins).toMatchObject([{ x: 100, z: 200 }]);

  await driver.answer("Don't Save");
  await driver.chooseFile(world);
  await driver.menu('open');
  await expect.poll(driver.title).toBe('世界 мой – Terrane');
  await expect.poll(recoveryFiles).toEqual([]);
});

test('an unreadable recovery is kept and reported, and an undo or a discard leaves none', async () => {
  const profile = scratchFolder();
  mkdirSync(join(profile, 'recovery'));
  writeFileSync(join(profile, 'recovery', '1.terrane'), readFileSync(original).subarray(0, 9000));
  await start({ profile, args: [world] });
  await expect(alert()).toContainText(/could not be recovered.*cut short.*kept in .*unreadable-1\.terrane/);
  await changeSeed('12');
  await expect.poll(autosaved).toBeDefined();
  await driver.menu('undo');
  await expect.poll(recoveryFiles).toEqual(['unreadable-1.terrane']);
  await driver.menu('redo');
  await expect.poll(autosaved).toBeDefined();
  await driver.quit();
  expect(recoveryFiles()).toEqual(['unreadable-1.terrane']);
  await start({ profile, args: [world] });
  await expect(alert()).toBeHidden();
});

test("another program's change is not overwritten unasked, and a backup is not saved in place", async () => {
  const [backup, copy] = ['世界 мой.previous.terrane', 'copy.terrane'].map((name) => join(folder, name));
  await start();
  await changeSeed('12');
  const theirs = await encodeWorld(createLayerWorld({ game: { seed: '1', version: '1.8', worldType: 'default' } }));
  writeFileSync(world, theirs);
  await driver.answer('Cancel');
  await driver.menu('save');
  await expect.poll(driver.questions).toEqual(['"世界 мой.terrane" has been changed by another program.']);
  expect(readFileSync(world).equals(theirs)).toBe(true);
  await driver.answer('Save Anyway');
  await save();
  expect((await read(world)).recipe.seed).toBe('12');

  await driver.chooseFile(backup);
  await driver.menu('open');
  await expect.poll(driver.title).toBe('世界 мой.previous – Terrane');
  await changeSeed('2');
  await driver.chooseFile(copy);
  await save();
  expect([readFileSync(backup).equals(theirs), (await read(copy)).game.seed]).toEqual([true, '2']);
});

test('a world on a disk that fills and then goes can be saved elsewhere', async () => {
  test.skip(!canMakeDisks, 'Only root on Linux can make a disk.');
  await withDisk(async (disk) => {
    const path = join(disk.folder, 'far.terrane');
    copyFileSync(original, path);
    disk.fill();
    await start({ args: [path] });
    await changeSeed('12');
    await driver.menu('save');
    await expect(alert()).toContainText('The disk is full. Nothing was lost, and Save As');
    expect([isOriginal(path), readdirSync(disk.folder).length, await driver.title()]).toEqual([
      true,
      2,
      '• far – Terrane',
    ]);
  });
  await driver.answer('Save As…');
  await driver.chooseFile(join(folder, 'near.terrane'));
  await save();
  expect(await driver.questions()).toEqual(['"far.terrane" is no longer there.']);
  expect((await read(join(folder, 'near.terrane'))).recipe.seed).toBe('12');
});

test('unsaved edits outlive an engine that is killed in generation, in history and in an export', async () => {
  await start();
  const { page } = driver;
  await driver.answer('Try Again');
  await driver.paintLand();
  await driver.menu('show-world');
  const before = await driver.pixels();
  const killAndExpect = async (casualty: string) => {
    await killProcess('Terrane engine');
    await expect(alert()).toContainText(`Your world is back, but ${casualty}`);
    await driver.press('Dismiss');
    await driver.settled();
    expect(differingShare(before, await driver.pixels())).toBeLessThan(0.0005);
    expect(await driver.title()).toBe('• 世界 мой – Terrane');
  };

  await page.getByRole('button', { name: 'Size and mesh' }).click();
  await driver.type('Cells', '2000000');
  await expect(page.getByRole('progressbar', { name: 'Size and mesh' })).toBeVisible();
  await killAndExpect('the change that was under way was not made');
  await expect(page.getByRole('textbox', { name: 'Cells' })).toHaveValue('3,000');

  await page.getByRole('button', { name: /^History/ }).click();
  await driver.type('Years of history', '5000');
  await expect(page.getByRole('progressbar', { name: /^Year \d+ of 5000/ })).toBeVisible();
  await killAndExpect('the change that was under way was not made');

  await driver.chooseFile(join(folder, 'poster.png'));
  await driver.menu('export');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Width' }).fill('16000');
  await page.keyboard.press('Enter');
  await expect.poll(() => readdirSync(folder).join()).toContain('.part');
  await killAndExpect('"poster.png" was not written');
  expect(readdirSync(folder)).toEqual(['世界 мой.terrane']);
  await save();
  expect((await read(world)).deeds).toHaveLength(1);
});

test('an engine that keeps dying is reported, and the edits come back even with autosave not working', async () => {
  await start();
  writeFileSync(recoveryPath(), 'This stands where the folder should be.');
  await driver.paintLand();
  await expect(alert()).toContainText('Autosave is not working');
  await driver.app.evaluate(({ dialog, utilityProcess }) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (...given) => {
      const child = fork(...given);
      return child.once('spawn', () => process.kill(child.pid, 'SIGKILL'));
    };
    globalThis.questions = [];
    dialog.showMessageBox = async (_window, { message, buttons }) => {
      if (globalThis.questions.push(message) === 2) utilityProcess.fork = fork;
      return { response: buttons.indexOf('Try Again') };
    };
  });
  await killProcess('Terrane engine');
  await expect(driver.page.getByText('Your world is back')).toBeVisible();
  expect(await driver.questions()).toEqual(
    Array(2).fill('The engine has stopped, and your world could not be brought back.'),
  );
  await save();
  const { deeds } = await read(world);
  expect(deeds).toHaveLength(1);
  writeFileSync(join(folder, 'edits.json'), JSON.stringify([deeds[0].edit]));
  terrane(folder, 'edit', original, '--edits', 'edits.json', '-o', 'expected.terrane');
  expect(readFileSync(world).equals(readFileSync(join(folder, 'expected.terrane')))).toBe(true);
});

test('the map comes back after a context that is never restored, two deaths of the GPU, and one of the page', async () => {
  await start();
  await changeSeed('12');
  const before = await driver.pixels();
  const loseContext = () =>
    driver.map
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
  for (const mishap of [loseContext, () => killProcess('GPU'), () => killProcess('GPU')]) {
    await driver.map.locator('canvas').evaluate((canvas) => {
      globalThis.loss = new Promise((done) => canvas.addEventListener('webglcontextlost', () => done(true)));
    });
    await mishap();
    await driver.page.evaluate(() => globalThis.loss);
    await driver.settled();
    expect(differingShare(before, await driver.pixels())).toBe(0);
  }

  // Playwright cannot follow a page through its death, so the main process reads the new one.
  const inPage = (code: string) =>
    driver.app.evaluate(({ BrowserWindow }, text) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return webContents.isCrashed() || webContents.isLoading() ? null : webContents.executeJavaScript(text);
    }, code);
  const state = `[Boolean(globalThis.loss), document.querySelector('.map')?.ariaBusy, document.querySelector('.settings input')?.value]`;
  expect(await inPage(state)).toEqual([true, 'false', '12']);
  const death = driver.page.waitForEvent('crash');
  await killProcess('Tab');
  await death;
  await expect.poll(() => inPage(state)).toEqual([false, 'false', '12']);
  await save();
  expect((await read(world)).recipe.seed).toBe('12');
});
