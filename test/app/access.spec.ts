import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { pencilSketch } from '../pencil-sketch.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';

/** Width, height and scale: a laptop, a desktop screen at 200%, and the laptop at 200%. */
const SCREENS = [
  [1280, 720, 1],
  [1920, 1080, 2],
  [1280, 720, 2],
];

let driver: Driver;

test.beforeAll(async () => {
  driver = await startSettled();
  await driver.answer("Don't Save");
  // Drawing the map again at every size would take most of the time, and tell nothing.
  await driver.map.evaluate(({ style }) => Object.assign(style, { width: '240px', height: '200px' }));
});
test.afterAll(() => driver.quit());

async function violations(colorScheme: 'light' | 'dark') {
  const { page } = driver;
  await page.emulateMedia({ colorScheme });
  // Electron cannot open the blank page that axe would else finish in.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}, ${colorScheme}: ${html.slice(0, 150)}`));
}

/** Runs in the window. */
function layoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => part.ariaLabel ?? (part.className || part.textContent);
  const outside = all('.app > *, .stage .card, .scrim > .card, .dialog > .actions').filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  const overflowing = all('.app > *:not(.stage), .toolbar .group, .side-body, .card').filter(
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  const [map] = all('.stage');
  return [
    ...outside.map((part) => `${name(part)} leaves the window`),
    ...overflowing.map((part) => `${name(part)} is too narrow for what it holds`),
    ...(map.clientWidth < 240 || map.clientHeight < 200 ? ['the map is too small'] : []),
  ];
}

async function check(state: string) {
  const { page } = driver;
  await expect(page.locator('[hidden][aria-busy], .shares[aria-busy=true]')).toHaveCount(0);
  expect.soft([...(await violations('light')), ...(await violations('dark'))], state).toEqual([]);
  for (const [width, height, scale] of SCREENS.toReversed()) {
    await page.setViewportSize({ width: width / scale, height: height / scale });
    expect.soft(await page.evaluate(layoutFaults), `${state}, ${width} x ${height} at ${scale}`).toEqual([]);
  }
}

async function checkDialog(state: string) {
  await driver.page.getByRole('dialog').waitFor();
  await expect(driver.page.getByRole('dialog').locator('[aria-busy=true]')).toHaveCount(0);
  await check(state);
  await driver.page
    .getByRole('button', { name: /^(Cancel|Close)$/ })
    .last()
    .click();
}

const press = (name: string | RegExp) => driver.page.getByRole('button', { name, exact: true }).first().click();

async function unfoldAll() {
  await expect(driver.page.locator('[hidden][aria-busy]')).toHaveCount(0);
  await driver.page.locator('.fold [aria-expanded=false][slot=trigger]').evaluateAll((folds) => {
    for (const fold of folds) fold.click();
  });
}

test("a region world's panels and dialogs pass axe in both themes, and fit small screens", async () => {
  const { page } = driver;
  await unfoldAll();
  await driver.menu('toggle-stages');
  await page.locator('.stepper').waitFor();
  await check('World, by stages');
  await driver.menu('toggle-stages');
  await driver.openTab('States');
  await page.getByRole('rowheader').first().click();
  await driver.menu('rename');
  await page.getByRole('textbox', { name: 'Note' }).waitFor();
  await check('States, with a story and an editor');
  await press('Follow the pointer');
  await driver.choose('View', 'Elevation');
  for (const panel of ['Edit', 'Style', 'Chronicle', 'Towns', 'Journey']) {
    await driver.openTab(panel);
    await unfoldAll();
    await check(panel);
  }
  await driver.menu('export');
  await checkDialog('Export');
  await driver.menu('shortcuts');
  await checkDialog('Shortcuts');
  const sketch = join(scratchFolder(), 'sketch.jpg');
  writeFileSync(sketch, pencilSketch(700, 500));
  await driver.chooseFile(sketch);
  await driver.menu('new-from-image');
  await checkDialog('Import');
  await driver.openTab('Edit');
  await page.locator('.tools').getByText('Land', { exact: true }).click();
  await driver.map.press('Enter');
  await expect(page.getByRole('button', { name: /^Undo: / })).toBeEnabled();
  await driver.menu('roll-seed');
  await checkDialog('Discard');
});

test("so do a layer world's", async () => {
  const { page } = driver;
  await driver.menu('new-minecraft');
  await page.getByRole('dialog').waitFor();
  await check('New seed');
  await page.locator('[type=submit]').click();
  await page.getByRole('tab', { name: 'Nearest' }).waitFor();
  await driver.settled();
  await driver.map.press('Enter');
  await check('Seed, with a block kept');
  await driver.openTab('Structures');
  await driver.menu('toggle-stages');
  await page.locator('.layer').last().click();
  await check('Structures and layers');
  await driver.menu('toggle-stages');
  await driver.menu('export');
  await checkDialog('Layer export');
  await driver.menu('make-atlas');
  await page.locator('.picker').waitFor();
  await check('Rectangle');
  await press('All in view');
  await checkDialog('Atlas');
  await driver.menu('find-seeds');
  await page.getByRole('dialog').waitFor();
  await check('Search');
  await driver.type('Pause after finding', '4');
  await page.locator('.result').first().waitFor();
  await driver.openTab('Nearest');
  await page.locator('.sight-row').first().waitFor();
  await check('Nearest and results');
  expect(driver.errors).toEqual([]);
});
