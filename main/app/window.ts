import { join } from 'node:path';
import { BrowserWindow, nativeTheme, protocol } from 'electron';
import { assetPath } from '../assets.ts';
import { HOME, SCHEME, serveBundle } from './bundle.ts';
import { openingBounds, rememberBounds } from './window-bounds.ts';

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function createWindow(): BrowserWindow {
  protocol.handle(SCHEME, serveBundle(join(import.meta.dirname, 'window')));
  const window = new BrowserWindow({
    ...openingBounds(),
    title: 'Terrane',
    icon: process.platform === 'linux' ? assetPath('icon.png') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1e23' : '#f7f6f3',
    // The spelling checker would download its dictionaries.
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  window.on('page-title-updated', (event) => event.preventDefault());
  rememberBounds(window);
  void window.loadURL(HOME);
  return window;
}
