import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveBundle } from '../../../main/app/bundle.ts';
import { scratchFolder } from '../../scratch.ts';

const folder = scratchFolder();
mkdirSync(join(folder, 'window/assets'), { recursive: true });
for (const name of ['app.js', 'window/index.html', 'window/assets/main.js']) writeFileSync(join(folder, name), name);
const serve = serveBundle(join(folder, 'window'));

test('serves the bundle, under its content policy', async () => {
  const response = await serve({ url: 'terrane://app/assets/main.js' });
  expect(await response.text()).toBe('window/assets/main.js');
  expect(response.headers.get('Content-Type')).toBe('text/javascript');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
});

test.each([
  'app/../app.js',
  'app/%2e%2e/app.js',
  'app/assets/..%2F..%2Fapp.js',
  'app/..\\app.js',
  'app/..%5Capp.js',
  'app/assets\\main.js',
  'app/index.html::$DATA',
  'app/assets/NUL',
  `app/${join(folder, 'app.js')}`,
  'other/index.html',
])('does not serve %s', async (address) => {
  expect((await serve({ url: `terrane://${address}` })).status).toBe(404);
});
