import { resolve } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { scratchFolder } from '../scratch.ts';

const PROJECT = resolve(import.meta.dirname, '../..');

/** Starts the real app. Only the system's dialogs are answered by script, since nothing can click them. */
export async function startApp({
  args = [] as string[],
  profile = scratchFolder(),
  executablePath = undefined as string | undefined,
} = {}) {
  const app = await _electron.launch({
    executablePath,
    args: [...(executablePath ? [] : [PROJECT]), `--user-data-dir=${profile}`, ...args],
    colorScheme: null,
  });
  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const map = page.getByRole('application', { name: 'Map' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const panel = (name: string) => page.getByRole('complementary', { name });

  return {
    app,
    page,
    map,
    errors,
    profile,
    button,
    panel,
    inspector: panel('Inspector'),
    press: (name: string | RegExp) => button(name).click(),
    openTab: (name: string) => page.getByRole('tab', { name }).click(),

    /** Waits until nothing is being generated and the view is wholly drawn. */
    async settled() {
      await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100)));
      await page.waitForFunction(
        // A seed search's meter stays when the search has ended.
        () =>
          document.querySelector('.map') &&
          !document.querySelector('[aria-busy=true], [role=progressbar]:not(.searches *)'),
        undefined,
        { timeout: 120_000 },
      );
    },

    /** The map alone, without the cards that float over it. */
    async pixels() {
      const showCards = (visibility: string) =>
        page.locator('.stage > :not(.map), .ring, .crosshair').evaluateAll((cards, value) => {
          for (const card of cards) card.style.visibility = value;
        }, visibility);
      await showCards('hidden');
      const png = await map.screenshot({ caret: 'initial' });
      await showCards('');
      return decode(png);
    },

    async menu(id: string) {
      await app.evaluate(({ Menu }, itemId) => Menu.getApplicationMenu()?.getMenuItemById(itemId)?.click(), id);
    },

    async chooseFile(path: string) {
      await app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      }, path);
    },

    /** Answers message boxes with this button from now on. */
    async answer(button: string) {
      await app.evaluate(({ dialog }, label) => {
        globalThis.questions = [];
        dialog.showMessageBox = async (_window, options) => {
          globalThis.questions.push(options.message);
          return { response: options.buttons.indexOf(label), checkboxChecked: false };
        };
      }, button);
    },

    questions: () => app.evaluate(() => globalThis.questions),
    title: () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle()),

    async type(label: string, text: string) {
      const field = page.getByRole('textbox', { name: label, exact: true });
      await field.fill(text);
      await field.press('Enter');
    },

    async choose(label: string, option: string) {
      await page
        .getByRole('button', { name: new RegExp(` ${label}$`) })
        .last()
        .click();
      await page.getByRole('option', { name: option, exact: true }).click();
      await expect(page.locator('.popover')).toBeHidden();
    },

    /** Paints a strip of land near the map's top left. `meanwhile` runs before the button is let go. */
    async paintLand(meanwhile = async () => {}) {
      await this.menu('show-edit');
      await page.locator('.tools').getByText('Land').click();
      const { x, y } = await map.boundingBox();
      await page.mouse.move(x + 80, y + 110);
      await page.mouse.down();
      await page.mouse.move(x + 420, y + 130, { steps: 6 });
      await meanwhile();
      await page.mouse.up();
      await expect(button('Undo: Land brush')).toBeEnabled();
      await this.settled();
    },

    async quit() {
      await this.answer("Don't Save");
      await app.close();
    },

    /** Quits, and fails if the window reported any error. */
    async finish() {
      await this.quit();
      expect(errors).toEqual([]);
    },
  };
}

/** Starts the app, and waits for its first map. */
export async function startSettled(options?: Parameters<typeof startApp>[0]) {
  const driver = await startApp(options);
  await driver.settled();
  return driver;
}

export type Driver = Awaited<ReturnType<typeof startApp>>;
