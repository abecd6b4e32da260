import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, type Page, test } from '@playwright/test';
import { decode } from 'fast-png';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { differingShare, shareOf } from './pixels.ts';

// The package is tested as it ships. Its fuses keep Playwright out of the main process, so only the page is driven,
// and the system's own dialog is clicked.

const program = resolve(process.env.TERRANE_PACKAGED ?? '');
const resources = join(dirname(program), process.platform === 'darwin' ? '../Resources' : 'resources');
const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const SLOWLY = { timeout: 120_000 };

test.skip(!process.env.TERRANE_PACKAGED, 'TERRANE_PACKAGED does not name a packaged app');

/** Runs the app from a folder of its own while `use` drives it, and gives what it printed. */
async function withApp(folder: string, words: string[], env: object, use: (page: Page) => Promise<void>) {
  const args = [...AS_ROOT, `--user-data-dir=${join(folder, 'profile')}`, '--remote-debugging-port=0', ...words];
  const app = spawn(program, args, { cwd: folder, env: { ...process.env, ...env } });
  const closed = once(app, 'exit');
  let printed = '';
  for (const stream of [app.stdout, app.stderr]) stream.on('data', (text) => (printed += text));
  try {
    await expect.poll(() => printed, SLOWLY).toMatch(/DevTools listening on \S+\s/);
    const browser = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(printed)[1]);
    const [context] = browser.contexts();
    await use(context.pages()[0] ?? (await context.waitForEvent('page')));
  } finally {
    app.kill('SIGKILL');
    await closed;
  }
  return printed;
}

async function expectLand(page: Page) {
  const map = page.getByRole('application', { name: 'Map' });
  await expect(map).toBeVisible(SLOWLY);
  await expect(page.locator('[aria-busy=true], [role=progressbar]')).toHaveCount(0, SLOWLY);
  const land = async () => shareOf(decode(await map.screenshot()), (_red, green, blue) => green > blue + 20);
  await expect.poll(land, SLOWLY).toBeGreaterThan(0.05);
}

/** Clicks Save, in the dialog's lower right corner, until the dialog goes. It shows some time before it listens. */
async function acceptSaveDialog() {
  const xdotool = (...words: string[]) =>
    spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Save', ...words], { encoding: 'utf8' }).stdout;
  await expect.poll(() => xdotool(), SLOWLY).toBeTruthy();
  await expect(() => {
    const [, width, height] = /(\d+)x(\d+)/.exec(xdotool('getwindowgeometry')) ?? [];
    const button = [Number(width) - 40, Number(height) - 22].map(String);
    if (width) xdotool('mousemove', '--window', '%1', ...button, 'click', '--window', '0', '1');
    expect(xdotool()).toBe('');
  }).toPass({ timeout: 30_000 });
}

function filesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(program);
  const wanted = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  };
  for (const [name, state] of Object.entries(wanted))
    expect(String.fromCharCode(wire[FuseV1Options[name]]), name).toBe(state);
});

test('it holds only what runs, one Skia, and the notices', () => {
  const archive = join(resources, 'app.asar');
  const paths = listPackage(archive, { isPack: false }).filter((path) => /\.\w+$/.test(path));
  const needed =
    /^\/(package\.json|dist-app\/.*\.(c?js|css|html|png|woff2)|assets\/(icon\.png|fonts\/.*\.woff2)|node_modules\/@napi-rs\/canvas[\w-]*\/(package\.json|[\w.-]+\.(js|node|dat)))$/;
  expect(paths.filter((path) => !needed.test(path.replaceAll('\\', '/')))).toEqual([]);
  expect(paths.filter((path) => /[\\/](cli|library)\.js$/.test(path))).toEqual([]);
  expect(JSON.parse(extractFile(archive, 'package.json').toString()).main).toBe('dist-app/app.js');
  expect(readdirSync(resources).filter((name) => name.endsWith('.asar'))).toEqual(['app.asar']);
  expect(filesIn(`${archive}.unpacked`).filter((name) => name !== 'icudtl.dat')).toEqual([
    expect.stringContaining(`skia.${process.platform}-${process.arch}`),
  ]);
  const licenses = join(resources, 'licenses');
  const notices = filesIn(licenses).map((name) => readFileSync(join(licenses, name), 'utf8'));
  for (const name of ['Terrane', 'pixi.js', 'react-aria', 'fflate', 'nbtify', 'Inter', 'Alegreya'])
    expect(notices.join()).toContain(name);
});

test('it makes a world, and cannot be made to run other code', async () => {
  const folder = scratchFolder();
  const script = join(folder, 'other.cjs');
  writeFileSync(script, "require('fs').writeFileSync(__filename + '.ran', '')");
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${JSON.stringify(script)}` };
  const printed = await withApp(folder, ['--inspect=127.0.0.1:0'], env, expectLand);
  expect(printed).not.toContain('Debugger listening');
  expect(existsSync(`${script}.ran`)).toBe(false);
});

test('it opens the file that it is given, and the address that a second start is given', async () => {
  const folder = scratchFolder();
  for (const seed of ['первый', 'второй'])
    terrane(folder, 'generate', '--seed', seed, '--cells', '2000', '--years', '0', '-o', `${seed} мир.terrane`);
  await withApp(folder, ['первый мир.terrane'], {}, async (page) => {
    const seedField = page.getByRole('textbox', { name: 'Seed', exact: true });
    await expect(seedField).toHaveValue('первый', SLOWLY);
    const address = pathToFileURL(join(folder, 'второй мир.terrane')).href;
    spawnSync(program, [...AS_ROOT, `--user-data-dir=${join(folder, 'profile')}`, address], SLOWLY);
    await expect(seedField).toHaveValue('второй');
  });
});

test('it exports the same picture as the command line', async () => {
  test.skip(process.platform !== 'linux', "The test can click the system's Save dialog only under X11");
  const folder = scratchFolder();
  terrane(folder, 'generate', '--seed', '11', '--cells', '5000', '--years', '20', '-o', 'world.terrane');
  await withApp(folder, ['world.terrane'], {}, async (page) => {
    await expectLand(page);
    await page.getByRole('button', { name: /^Export/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
    await acceptSaveDialog();
    await expect(page.getByText('Exported world.png')).toBeVisible(SLOWLY);
  });
  const picture = decode(readFileSync(join(folder, 'world.png')));
  terrane(folder, 'export', 'world.terrane', '--width', String(picture.width), '-o', 'expected.png');
  expect(differingShare(picture, decode(readFileSync(join(folder, 'expected.png'))))).toBeLessThan(0.0001);
});
