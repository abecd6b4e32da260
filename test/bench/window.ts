import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import electron from 'electron';
import { encodeWorld } from '../../core/formats/world-file.ts';
import { createLayerWorld } from '../../core/minecraft/layer-world.ts';
import { scratchFolder } from '../scratch.ts';
import { freshSeeds, median, report } from './yardstick.ts';

/** Starts the app as a user would, and attaches only after `quietMs`, so that no debugger slows its start. */
async function withApp<Result>(
  args: string[],
  quietMs: number,
  measure: (page: Page, launchedAt: number) => Promise<Result>,
) {
  const profile = scratchFolder();
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const launchedAt = Date.now();
  const app = spawn(
    String(electron),
    ['.', `--user-data-dir=${profile}`, '--remote-debugging-port=0', ...asRoot, ...args],
    { stdio: 'ignore' },
  );
  try {
    await setTimeout(quietMs);
    const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const page = browser.contexts()[0].pages()[0];
    await page.waitForSelector('.map[aria-busy=false]', { timeout: 120_000 });
    return await measure(page, launchedAt);
  } finally {
    app.kill('SIGKILL');
    await once(app, 'exit');
  }
}

const FIRST_MAP = `performance.timeOrigin + performance.getEntriesByName('map-shown')[0].startTime`;

/** Scrolls in a wide circle, 12 points a frame, so that new tiles are needed all the way. */
const PAN_FRAMES = `(async () => {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 400; frame++) {
    const [deltaX, deltaY] = [12 * Math.cos(frame / 64), 12 * Math.sin(frame / 64)];
    document.querySelector('.map').dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - last);
    last = performance.now();
  }
  return times;
})()`;

const YEAR_JUMP = `{
  const asked = performance.getEntriesByName('year-asked').at(-1).startTime;
  performance.getEntriesByName('map-at-rest').find(({ startTime }) => startTime > asked).startTime - asked;
}`;

const CLEAR_MARKS = 'performance.clearMarks()';
const marked = (name: string) => `performance.getEntriesByName('${name}').length > 0`;

/** Since the marks were cleared. A map is asked for again whenever structures arrive, so the first of each mark counts. */
const FRESH_VIEW = `['map-asked', 'map-shown'].map((name) => performance.getEntriesByName(name)[0].startTime).reduce((asked, shown) => shown - asked)`;

const SHARPENING = `{
  const shown = performance.getEntriesByName('map-shown').at(-1).startTime;
  performance.getEntriesByName('map-at-rest').find(({ startTime }) => startTime > shown).startTime - shown;
}`;

const STROKE = `[['rough-draft-asked', 'rough-draft-shown'], ['followed-draft-asked', 'followed-draft-shown'], ['edit-asked', 'map-asked']].map(([start, end]) => {
  const asked = performance.getEntriesByName(start).at(-1).startTime;
  return performance.getEntriesByName(end).find(({ startTime }) => startTime > asked).startTime - asked;
})`;

const starts = [];
for (let run = 0; run < 5; run++)
  starts.push(
    await withApp([], 5000, async (page, launchedAt) => [
      Number(await page.evaluate(FIRST_MAP)) - launchedAt,
      Number(await page.evaluate(SHARPENING)),
    ]),
  );
report(
  'Launch to the first whole map',
  median(starts.map(([shown]) => shown)),
  `sharp ${median(starts.map(([, sharp]) => sharp)).toFixed(0)} ms later`,
);

for (const cells of [100_000, 1_000_000]) {
  const path = join(scratchFolder(), 'world.terrane');
  execFileSync(process.execPath, [
    'dist/cli.js',
    'generate',
    '--seed',
    freshSeeds(1)[0],
    '--template',
    'pangaea',
    '--cells',
    `${cells}`,
    '-o',
    path,
  ]);
  await withApp([path], 3000, async (page) => {
    const year = page.getByRole('textbox', { name: 'Year', exact: true });
    const jumps = [];
    for (let jump = 0; jump < 15; jump++) {
      await year.fill(String((137 * jump) % 500));
      await year.press('Enter');
      await setTimeout(1000);
      jumps.push(Number(await page.evaluate(YEAR_JUMP)));
    }
    report(`Another year on screen, ${cells} cells`, median(jumps));
    for (let step = 0; step < 5; step++) await page.getByRole('application').press('+');
    for (const style of cells > 100_000
      ? ['Political', 'Atlas']
      : ['Political', 'Parchment', 'Ink', 'Cells', 'Atlas']) {
      await page.getByRole('button', { name: / Style$/ }).click();
      await page.evaluate(CLEAR_MARKS);
      await page.getByRole('option', { name: style }).click();
      await setTimeout(1500).then(() => page.waitForSelector('.map[aria-busy=false]'));
      report(
        `Change to ${style}, ${cells} cells`,
        Number(await page.evaluate(FRESH_VIEW)),
        `sharp ${Number(await page.evaluate(SHARPENING)).toFixed(0)} ms later`,
      );
      const frames = ((await page.evaluate(PAN_FRAMES)) as number[]).sort((first, second) => first - second);
      report(
        '  median pan frame',
        median(frames),
        `95th percentile ${frames[Math.floor(0.95 * frames.length)].toFixed(0)} ms`,
      );
    }
  });
}

await withApp([], 6000, async (page) => {
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  await page.getByRole('tab', { name: 'Edit' }).click();
  await page.locator('.tools').getByText('Ridge').click();
  const times: number[][] = [];
  for (let stroke = 0; stroke < 9; stroke++) {
    await page.mouse.move(560 + 90 * stroke, 300 + 130 * (stroke % 3));
    await page.evaluate(CLEAR_MARKS);
    await page.mouse.down();
    await setTimeout(900).then(() => page.waitForFunction(marked('followed-draft-shown')));
    await page.mouse.up();
    await setTimeout(2000).then(() => page.waitForSelector('.map[aria-busy=false]'));
    times.push((await page.evaluate(STROKE)) as number[]);
  }
  const titles = ['The ground under the brush', 'Rivers and biomes on screen', 'A stroke repaired and charted'];
  for (const [index, title] of titles.entries()) report(title, median(times.map((stroke) => stroke[index])));
});

const layerWorld = join(scratchFolder(), 'layers.terrane');
writeFileSync(
  layerWorld,
  await encodeWorld(createLayerWorld({ game: { seed: '1', version: '1.8', worldType: 'default' } })),
);
await withApp([layerWorld], 3000, async (page) => {
  const settled = () => setTimeout(500).then(() => page.waitForSelector('.map[aria-busy=false]'));
  const seed = page.getByRole('textbox', { name: 'Seed' });
  for (let step = 0; step < 8; step++) await page.getByRole('application').press('+');
  for (let blocksPerPoint = 1 / 4; blocksPerPoint <= 256; blocksPerPoint *= 2) {
    await settled();
    const times = [];
    for (const text of freshSeeds(5)) {
      await seed.fill(text);
      await page.evaluate(CLEAR_MARKS);
      await seed.press('Enter');
      await settled();
      times.push(Number(await page.evaluate(FRESH_VIEW)));
    }
    report(`A fresh layer view, ${blocksPerPoint} blocks to a pixel`, median(times));
    for (let step = 0; step < 2; step++) await page.getByRole('application').press('-');
  }
});
