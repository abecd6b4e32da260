import { app, Menu, type MenuItemConstructorOptions, nativeTheme } from 'electron';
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
const IS_MAC = process.platform === 'darwin';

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

export function installMenu(actions: MenuActions): void {
  const item = (id: WindowCommand, label: string, accelerator: string): Item => ({
    id,
    label,
    accelerator,
    click: () => actions.run(id),
  });
  const fileItems: Item[] = [
    {
      label: '&New',
      submenu: [
        item('new', '&Region World', 'CmdOrCtrl+N'),
        item('new-from-image', 'From an &Image…', 'CmdOrCtrl+Shift+I'),
        item('new-minecraft', '&Minecraft Seed…', 'CmdOrCtrl+Shift+N'),
      ],
    },
    item('open', '&Open…', 'CmdOrCtrl+O'),
    item('open-level', 'Open &Minecraft Save…', 'CmdOrCtrl+Shift+O'),
    { id: 'recent', label: 'Open &Recent', submenu: recentItems(actions) },
    SEPARATOR,
    item('save', '&Save', 'CmdOrCtrl+S'),
    item('save-as', 'Save &As…', 'CmdOrCtrl+Shift+S'),
    item('export', '&Export…', 'CmdOrCtrl+E'),
    SEPARATOR,
    { role: IS_MAC ? 'close' : 'quit' },
  ];
  const editItems: Item[] = [
    item('undo', '&Undo', 'CmdOrCtrl+Z'),
    item('redo', '&Redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    SEPARATOR,
    item('find', '&Find by Name', 'CmdOrCtrl+F'),
    item('show-edit', '&Brushes and Tools', 'CmdOrCtrl+B'),
  ];
  const worldItems: Item[] = [
    item('roll-seed', '&Roll a New Seed', 'CmdOrCtrl+R'),
    item('find-seeds', 'Find Minecraft S&eeds…', 'CmdOrCtrl+Shift+F'),
    item('make-atlas', 'Make an &Atlas of a Minecraft Map…', 'CmdOrCtrl+Shift+A'),
    SEPARATOR,
    item('play', '&Play or Pause History', 'CmdOrCtrl+P'),
    item('year-back', 'A Year &Back', 'CmdOrCtrl+['),
    item('year-on', 'A Year &On', 'CmdOrCtrl+]'),
    item('run-further', 'Run 100 Years &Further', 'CmdOrCtrl+Shift+P'),
    SEPARATOR,
    item('show-world', '&World Settings', 'CmdOrCtrl+4'),
    item('show-style', 'St&yle', 'CmdOrCtrl+5'),
    item('show-chronicle', '&Chronicle', 'CmdOrCtrl+6'),
    item('show-towns', '&Towns', 'CmdOrCtrl+7'),
    item('show-states', '&States', 'CmdOrCtrl+8'),
    item('show-journey', '&Journey and Ruler', 'CmdOrCtrl+9'),
  ];
  const viewItems: Item[] = [
    item('zoom-in', 'Zoom &In', 'CmdOrCtrl+='),
    item('zoom-out', 'Zoom &Out', 'CmdOrCtrl+-'),
    item('zoom-to-fit', '&Whole Map or Home', 'CmdOrCtrl+0'),
    SEPARATOR,
    item('toggle-settings', '&Side Panel', 'CmdOrCtrl+1'),
    item('toggle-inspector', 'I&nspector', 'CmdOrCtrl+2'),
    item('toggle-stages', 'S&tages or Layers', 'CmdOrCtrl+3'),
    SEPARATOR,
    { label: '&Appearance', submenu: themeItems() },
    { role: 'togglefullscreen' },
  ];
  const menus: Item[] = [
    { label: '&File', submenu: fileItems },
    { label: '&Edit', submenu: editItems },
    { label: '&World', submenu: worldItems },
    { label: '&View', submenu: viewItems },
  ];
  const ofPlatform: Item[] = IS_MAC
    ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }]
    : [...menus, { label: '&Help', submenu: [{ role: 'about' }] }];
  Menu.setApplicationMenu(Menu.buildFromTemplate(ofPlatform));
}

export function rememberFile(path: string, actions: MenuActions): void {
  const others = readPreferences().recentFiles.filter((other) => other !== path);
  changePreferences({ recentFiles: [path, ...others].slice(0, MOST_RECENT_FILES) });
  app.addRecentDocument(path);
  installMenu(actions);
}
