import { expect, test } from 'vitest';
import { commandsIn, formatKeys, menusOn, platformNamed } from '../../core/menus.ts';

test.each([
  ['darwin', 'MacIntel', '⇧⌘Z'],
  ['win32', 'Win32', 'Ctrl+Y'],
  ['linux', 'Linux x86_64', 'Ctrl+Shift+Z'],
])('on %s, the menus and the window agree, and no keys do two things', (nodeName, browserName, redo) => {
  const platform = platformNamed(nodeName);
  const commands = menusOn(platform).flatMap(commandsIn);
  expect(platformNamed(browserName)).toBe(platform);
  expect(new Set(commands.map(({ keys }) => keys)).size).toBe(commands.length);
  expect(formatKeys(commands.find(({ id }) => id === 'redo').keys, platform)).toBe(redo);
});
