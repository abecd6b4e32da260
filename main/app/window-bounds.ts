import { type BrowserWindow, type BrowserWindowConstructorOptions, type Rectangle, screen } from 'electron';
import { clamp } from '../../core/geometry/scalar.ts';
import { changePreferences, readPreferences } from './preferences.ts';

const USUAL = { width: 1600, height: 900 };
/** A screen of 1280 x 720 at 200%. */
const LEAST = { minWidth: 640, minHeight: 360 };
/** A drag reports every step, and only where it ends is worth writing. */
const REST_MS = 400;

function fitInside(bounds: Rectangle, area: Rectangle): Rectangle {
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)];
  const x = clamp(bounds.x, area.x, area.x + area.width - width);
  return { x, y: clamp(bounds.y, area.y, area.y + area.height - height), width, height };
}

/** Where the window last was, brought wholly onto the screen that is nearest to that now. */
export function openingBounds(): BrowserWindowConstructorOptions {
  const last = readPreferences().window?.bounds;
  if (last) return { ...LEAST, ...fitInside(last, screen.getDisplayMatching(last).workArea) };
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return { ...LEAST, width: Math.min(USUAL.width, width), height: Math.min(USUAL.height, height) };
}

export function rememberBounds(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  const keep = (): void => {
    if (window.isDestroyed() || window.isMinimized()) return;
    changePreferences({ window: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() } });
  };
  const keepSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(keep, REST_MS).unref();
  };
  if (readPreferences().window?.isMaximized) window.maximize();
  window.on('resize', keepSoon).on('move', keepSoon).on('close', keep);
}
