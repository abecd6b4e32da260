import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { pencilSketch } from '../pencil-sketch.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startApp } from './driver.ts';

/** Width, height and scale: a laptop, a desktop screen at 200%, and the laptop at 200%. */
const SCREENS = [
  [1280, 720, 1],
  [1920, 1080, 2],
  [1280, 720, 2],
];

let terrane: Driver;

test.beforeAll(async () => {
  terrane = await startApp();
  await terrane.settled();
  await terrane.answer("Don't Save");
  // Drawing the map again at every size would take most of the time, and tell nothing.
  await terrane.map.evaluate(({ style }) => Object.assign(style, { width: '240px', height: '200px' }));
});
test.afterAll(() => terrane.quit());

async function violations(colorScheme: 'light' | 'dark') {
  const { page } = terrane;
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
  const { page } = terrane;
  await expect(page.locator('[hidden][aria-busy], .shares[aria-busy=true]')).toHaveCount(0);
  expect.soft([...(await violations('light')), ...(await violations('dark'))], state).toEqual([]);
  for (const [width, height, scale] of SCREENS.toReversed()) {
    await page.setViewportSize({ width: width / scale, height: height / scale });
    expect.soft(await page.evaluate(layoutFaults), `${state}, ${width} x ${height} at ${scale}`).toEqual([]);
  }
}

async function checkDialog(state: string) {
  await terrane.page.getByRole('dialog').waitFor();
  await expect(terrane.page.getByRole('dialog').locator('[aria-busy=true]')).toHaveCount(0);
  await check(state);
  await terrane.page
    .getByRole('button', { name: /^(Cancel|Close)$/ })
    .last()
    .click();
}

const press = (name: string | RegExp) => terrane.page.getByRole('button', { name, exact: true }).first().click();
const openTab = (name: string) => terrane.page.getByRole('tab', { name }).click();

async function unfoldAll() {
  await expect(terrane.page.locator('[hidden][aria-busy]')).toHaveCount(0);
  await terrane.page.locator('.fold [aria-expanded=false][slot=trigger]').evaluateAll((folds) => {
    for (const fold of folds) fold.click();
  });
}

test("a region world's panels and dialogs pass axe in both themes, and fit small screens", async () => {
  const { page } = terrane;
  await unfoldAll();
  await terrane.menu('toggle-stages');
  await page.locator('.stepper').waitFor();
  await check('World, by stages');
  await terrane.menu('toggle-stages');
  await openTab('States');
  await page.getByRole('row').nth(1).click();
  await terrane.menu('rename');
  await page.getByRole('textbox', { name: 'Note' }).waitFor();
  await check('States, with a story and an editor');
  await press('Follow the pointer');
  await terrane.choose('View', 'Elevation');
  for (const panel of ['Edit', 'Style', 'Chronicle', 'Towns', 'Journey']) {
    await openTab(panel);
    await unfoldAll();
    await check(panel);
  }
  await terrane.menu('export');
  await checkDialog('Export');
  await terrane.menu('shortcuts');
  await checkDialog('Shortcuts');
  const sketch = join(scratchFolder(), 'sketch.jpg');
  writeFileSync(sketch, pencilSketch(700, 500));
  await terrane.chooseFile(sketch);
  await terrane.menu('new-from-image');
  await checkDialog('Import');
  await openTab('Edit');
  await page.locator('.tools').getByText('Land', { exact: true }).click();
  await terrane.map.press('Enter');
  await expect(page.getByRole('button', { name: /^Undo: / })).toBeEnabled();
  await terrane.menu('roll-seed');
  await checkDialog('Discard');
});

test("so do a layer world's", async () => {
  const { page } = terrane;
  await terrane.menu('new-minecraft');
  await page.getByRole('dialog').waitFor();
  await check('New seed');
  await page.locator('[type=submit]').click();
  await page.getByRole('tab', { name: 'Nearest' }).waitFor();
  await terrane.settled();
  await terrane.map.press('Enter');
  await check('Seed, with a block kept');
  await openTab('Structures');
  await terrane.menu('toggle-stages');
  await page.locator('.layer').last().click();
  await check('Structures and layers');
  await terrane.menu('toggle-stages');
  await terrane.menu('export');
  await checkDialog('Layer export');
  await terrane.menu('make-atlas');
  await page.locator('.picker').waitFor();
  await check('Rectangle');
  await press('All in view');
  await checkDialog('Atlas');
  await terrane.menu('find-seeds');
  await page.getByRole('dialog').waitFor();
  await check('Search');
  await terrane.type('Pause after finding', '4');
  await page.locator('.result').first().waitFor();
  await openTab('Nearest');
  await page.locator('.sight-row').first().waitFor();
  await check('Nearest and results');
  expect(terrane.errors).toEqual([]);
});
