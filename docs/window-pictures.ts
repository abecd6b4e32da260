import { type Driver, startApp } from '../test/app/driver.ts';

async function photograph(terrane: Driver, name: string): Promise<void> {
  await terrane.page.mouse.move(0, 0);
  await terrane.settled();
  await terrane.page.screenshot({ path: `docs/${name}.png` });
}

/** Drives the real window, so it needs Electron and a display. */
export async function makeWindowPictures(): Promise<void> {
  const terrane = await startApp();
  const { page } = terrane;
  await page.setViewportSize({ width: 1440, height: 810 });
  await terrane.settled();
  await terrane.answer("Don't Save");
  await terrane.type('Seed', 'Aurelia');
  await terrane.settled();
  await terrane.menu('toggle-inspector');
  await photograph(terrane, 'app');

  await terrane.menu('new-minecraft');
  await terrane.choose('Version', 'Java 1.16');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Seed' }).fill('Aurelia');
  await page.getByRole('button', { name: 'Show the map' }).click();
  await page.getByRole('tab', { name: 'Nearest' }).click();
  await terrane.menu('toggle-stages');
  await photograph(terrane, 'layers');
  await terrane.quit();
}
