import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import electron from 'electron';
import { encodeWorld } from '../../core/formats/world-file.ts';
import { createLayerWorld } from '../../core/minecraft/layer-world.ts';
import { type Driver, startApp } from '../app/driver.ts';
import { scratchFolder } from '../scratch.ts';
import { freshSeeds, median } from './yardstick.ts';

// The memory and idle CPU of every process of the app, through a long day's work. It takes about half an hour.
// ENDURANCE=region or ENDURANCE=layers runs one kind of world, and PAN_MINUTES shortens the panning.

const WORLDS = 50;
const PAN_MINUTES = Number(process.env.PAN_MINUTES ?? 10);
/** Memory rises and falls with each collection, so a row of the table is the median of a fifth of the samples. */
const PARTS = 5;
/** Long enough for threads with no work to be ended. */
const WINDING_DOWN_MS = 40_000;
const IDLE_MS = 30_000;
const PROCESSES = { Browser: 'main', Tab: 'window', GPU: 'GPU', 'Terrane engine': 'engine', other: 'other' };

type Sample = Record<string, number>;

async function sample({ app }: Driver, measure: (metric: Electron.ProcessMetric) => number) {
  const totals: Sample = Object.fromEntries([...Object.values(PROCESSES), 'all'].map((name) => [name, 0]));
  for (const metric of await app.evaluate((main) => main.app.getAppMetrics())) {
    totals[PROCESSES[metric.name] ?? PROCESSES[metric.type] ?? 'other'] += measure(metric);
    totals.all += measure(metric);
  }
  return totals;
}

const residentMb = (driver: Driver) => sample(driver, ({ memory }) => memory.workingSetSize / 1024);
const usedSeconds = (driver: Driver) => sample(driver, ({ cpu }) => cpu.cumulativeCPUUsage);

function printRow(title: string, cell: (name: string) => string) {
  console.log(title.padEnd(36) + [...Object.values(PROCESSES), 'all'].map((name) => cell(name).padStart(8)).join(''));
}

/** Takes a step so many times, and prints the memory as it goes. */
async function repeat(driver: Driver, title: string, count: number, step: (index: number) => Promise<unknown>) {
  const size = Math.ceil(count / PARTS);
  for (let first = 0; first < count; first += size) {
    const samples: Sample[] = [];
    for (let index = first; index < first + size; index++) {
      await step(index);
      samples.push(await residentMb(driver));
    }
    printRow(`${title} ${first + 1} to ${first + size}, MB`, (name) =>
      median(samples.map((taken) => taken[name])).toFixed(0),
    );
  }
}

async function idle(driver: Driver) {
  await setTimeout(WINDING_DOWN_MS);
  const before = await usedSeconds(driver);
  await setTimeout(IDLE_MS);
  const [after, memory] = [await usedSeconds(driver), await residentMb(driver)];
  printRow('Idle, MB', (name) => memory[name].toFixed(0));
  printRow('Idle, % of a core', (name) => ((100_000 * (after[name] - before[name])) / IDLE_MS).toFixed(2));
}

/** Ten seconds of scrolling along a curve, at 600 points a second however slow the frames are. */
const panning = (heading: number, turnsPerSecond: number) => `(async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + 10000; ) {
    const now = await new Promise(requestAnimationFrame);
    const [points, angle] = [0.6 * (now - last), ${heading} + ${(2 * Math.PI * turnsPerSecond) / 1000} * (now - start)];
    const [deltaX, deltaY] = [points * Math.cos(angle), points * Math.sin(angle)];
    document.querySelector('.map').dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY }));
    last = now;
  }
})()`;

/** A region is circled, close up. A layer world is crossed, so that nothing on it has been seen before. */
async function endure(kind: string, args: string[], zoomSteps: number, turnsPerSecond: number) {
  const driver = await startApp({ executablePath: String(electron), args: ['.', ...args] });
  try {
    await driver.settled();
    printRow(`\n${kind}`.padEnd(37), (name) => name);
    const seeds = freshSeeds(WORLDS);
    await repeat(driver, 'Worlds', WORLDS, (index) => driver.type('Seed', seeds[index]).then(driver.settled));
    for (let step = 0; step < zoomSteps; step++) await driver.map.press('+');
    await repeat(driver, 'Ten-second pans', 6 * PAN_MINUTES, async (index) => {
      await driver.map.press(index % 2 ? '+' : '-');
      await driver.page.evaluate(panning(0.3, turnsPerSecond));
      await driver.settled();
    });
    await idle(driver);
    if (driver.errors.length > 0) throw new Error(driver.errors.join('\n'));
  } finally {
    await driver.quit();
  }
}

if (process.env.ENDURANCE !== 'layers') await endure('Region worlds', [], 6, 0.1);
if (process.env.ENDURANCE !== 'region') {
  const path = join(scratchFolder(), 'layers.terrane');
  const world = createLayerWorld({ game: { seed: '1', version: '1.16', worldType: 'default' } });
  writeFileSync(path, await encodeWorld(world));
  await endure('Layer worlds', [path], 0, 0);
}
