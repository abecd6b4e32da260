import { app, Menu, type MenuItemConstructorOptions, nativeTheme } from 'electron';
import { type MenuEntry, type MenuPart, menusOn, platformNamed } from '../../core/menus.ts';
import type { WindowCommand } from '../../core/protocol.ts';
import { capitalize } from '../../core/wording.ts';
import { changePreferences, readPreferences } from './preferences.ts';

export interface MenuActions {
  run(command: WindowCommand): void;
  openRecent(path: string): void;
}

type Item = MenuItemConstructorOptions;

const MOST_RECENT_FILES = 10;
const SEPARATOR: Item = { type: 'separator' };
const PLATFORM = platformNamed(process.platform);
const IS_MAC = PLATFORM === 'mac';

function recentItems(actions: MenuActions): Item[] {
  const { recentFiles } = readPreferences();
  const clear = (): void => {
    changePreferences({ recentFiles: [] });
    app.clearRecentDocuments();
    installMenu(actions);
  };
  return [
    // A lone ampersand would mark a shortcut letter.
    ...recentFiles.map((path) => ({ label: path.replaceAll('&', '&&'), click: (): void => actions.openRecent(path) })),
    SEPARATOR,
    { label: 'Clear Recent', enabled: recentFiles.length > 0, click: clear },
  ];
}

function themeItems(): Item[] {
  return (['system', 'light', 'dark'] as const).map((theme) => ({
    id: `theme-${theme}`,
    label: capitalize(theme),
    type: 'radio',
    checked: nativeTheme.themeSource === theme,
    click(): void {
      nativeTheme.themeSource = theme;
      changePreferences({ theme });
    },
  }));
}

const PARTS: Readonly<Record<MenuPart, (actions: MenuActions) => Item[]>> = {
  separator: () => [SEPARATOR],
  recent: (actions) => [{ id: 'recent', label: 'Open &Recent', submenu: recentItems(actions) }],
  leave: () => [{ role: IS_MAC ? 'close' : 'quit' }],
  clipboard: () => [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  appearance: () => [{ label: '&Appearance', submenu: themeItems() }, { role: 'togglefullscreen' }],
  about: () => [{ role: 'about' }],
};

function itemsOf(entry: MenuEntry, actions: MenuActions): Item[] {
  if (typeof entry === 'string') return PARTS[entry](actions);
  if ('id' in entry)
    return [{ id: entry.id, label: entry.label, accelerator: entry.keys, click: () => actions.run(entry.id) }];
  return [{ label: entry.label, submenu: entry.entries.flatMap((inner) => itemsOf(inner, actions)) }];
}

export function installMenu(actions: MenuActions): void {
  const menus = menusOn(PLATFORM).flatMap((menu) => itemsOf(menu, actions));
  const help: Item = { ...menus.pop(), role: 'help' };
  const all: Item[] = IS_MAC ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, help] : [...menus, help];
  Menu.setApplicationMenu(Menu.buildFromTemplate(all));
}

export function rememberFile(path: string, actions: MenuActions): void {
  const others = readPreferences().recentFiles.filter((other) => other !== path);
  changePreferences({ recentFiles: [path, ...others].slice(0, MOST_RECENT_FILES) });
  app.addRecentDocument(path);
  installMenu(actions);
}
