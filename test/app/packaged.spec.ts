import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { scratchFolder } from '../scratch.ts';
import { startApp } from './driver.ts';
import { shareOf } from './pixels.ts';

const executablePath = process.env.TERRANE_PACKAGED;

test('the packaged app makes a world, draws it and exports it', async () => {
  test.skip(!executablePath, 'TERRANE_PACKAGED does not name a packaged app');
  const picture = join(scratchFolder(), 'map.png');
  const driver = await startApp({ executablePath });
  await driver.settled();
  expect(await driver.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  expect(shareOf(await driver.pixels(), (_red, green, blue) => green > blue + 20)).toBeGreaterThan(0.15);
  await driver.chooseFile(picture);
  await driver.menu('export');
  await driver.page.getByRole('button', { name: 'Export…' }).click();
  await expect(driver.page.getByText('Exported map.png')).toBeVisible();
  // Nothing but lettering is this dark, so Skia and the fonts were both found.
  expect(shareOf(decode(readFileSync(picture)), (red, green, blue) => red + green + blue < 130)).toBeGreaterThan(
    0.0005,
  );
  await driver.quit();
});
