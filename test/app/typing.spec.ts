import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decodeWorld } from '../../core/formats/world-file.ts';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';

const folder = scratchFolder();
const world = join(folder, 'world.terrane');
let driver: Driver;

const field = (name: string | RegExp) => driver.page.getByRole('textbox', { name, exact: true });
const notesIn = (saved) => saved?.deeds.map(({ edit }) => edit.note);
const closeWindow = () => driver.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

function autosaved() {
  const recovery = join(driver.profile, 'recovery');
  const name = existsSync(recovery) && readdirSync(recovery).find((file) => /^\d+\.terrane$/.test(file));
  return name ? decodeWorld(readFileSync(join(recovery, name))) : undefined;
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  terrane(folder, 'generate', '--seed', '11', '--cells', '3000', '--years', '30', '-o', world);
  driver = await startSettled({ args: [world] });
  await driver.menu('show-towns');
  await driver.page.getByRole('rowheader').first().click();
  await driver.menu('rename');
});
test.afterAll(() => driver.finish());

test('a name reaches the world at a pause, and Escape takes it back', async () => {
  const name = await field('Name').inputValue();
  await expect(field('Name')).toBeFocused();
  for (const [typed, heading] of [
    ['High ', 'High'],
    ['Keep', 'High Keep'],
  ]) {
    await driver.page.keyboard.type(typed);
    await expect(driver.button(`Undo: Rename ${name} to ${heading}`)).toBeEnabled();
  }
  await driver.page.keyboard.press('Escape');
  await expect(field('Name')).toHaveValue(name);
  await expect(driver.button('Undo')).toBeDisabled();
  await expect.poll(driver.title).toBe('world – Terrane');
});

test('a note is autosaved as one edit, with its caret and its own undo left alone', async () => {
  const { keyboard } = driver.page;
  await field('Note').pressSequentially('A den ');
  await expect.poll(async () => notesIn(await autosaved())).toEqual(['A den']);
  await keyboard.type('of thieves');
  for (const _ of 'thieves') await keyboard.press('ArrowLeft');
  await expect.poll(async () => notesIn(await autosaved())).toEqual(['A den of thieves']);
  await keyboard.type('x');
  await expect(field('Note')).toHaveValue('A den of xthieves');
  await driver.menu('undo');
  await expect(field('Note')).toHaveValue('A den of thieves');
  await field('Note').blur();
  await driver.menu('undo');
  await expect(field('Note')).toHaveValue('');
  await expect(driver.button('Undo')).toBeDisabled();
});

test('Save takes a note as it stands, and the typing goes on from there', async () => {
  await field('Note').pressSequentially('One\n');
  await driver.menu('save');
  await expect.poll(async () => notesIn(await decodeWorld(readFileSync(world)))).toEqual(['One']);
  await driver.page.keyboard.type('Two');
  await expect(field('Note')).toHaveValue('One\nTwo');
});

test("closing the window asks about a pin's new name, which is one step", async () => {
  await driver.answer("Don't Save");
  await driver.menu('new-minecraft');
  await driver.press('Show the map');
  await driver.type('Coordinates', '100 200');
  await driver.press('Add pin');
  await driver.chooseFile(join(folder, 'pins.terrane'));
  await driver.menu('save');
  await expect.poll(driver.title).toBe('pins – Terrane');

  const name = await field(/^Pin at/).inputValue();
  await driver.answer('Cancel');
  await field(/^Pin at/).fill('Ho');
  await expect.poll(driver.title).toBe('• pins – Terrane');
  await closeWindow();
  await expect.poll(driver.questions).toHaveLength(1);
  await expect(driver.button('Go to Ho')).toBeVisible();
  await driver.page.keyboard.type('me');
  await expect.poll(async () => (await autosaved())?.pins[0].name).toBe('Home');
  await driver.page.keyboard.press('Enter');
  await driver.menu('undo');
  await expect(field(/^Pin at/)).toHaveValue(name);
  await expect.poll(driver.title).toBe('pins – Terrane');
});
