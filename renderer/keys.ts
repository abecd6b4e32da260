import { commandsIn, formatKeys, type MenuList, menusOn, platformNamed } from '../core/menus.ts';
import type { WindowCommand } from '../core/protocol.ts';

const PLATFORM = platformNamed(navigator.platform);

export const MENUS: readonly MenuList[] = menusOn(PLATFORM);

const KEYS: ReadonlyMap<WindowCommand, string> = new Map(
  MENUS.flatMap(commandsIn).map(({ id, keys }) => [id, formatKeys(keys, PLATFORM)]),
);

export function keysOf(command: WindowCommand): string {
  return KEYS.get(command) ?? '';
}
