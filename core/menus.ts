import type { WindowCommand } from './protocol.ts';

// The menus as data. The main process builds them from this, and the window lists their keys from it.

export type Platform = 'mac' | 'windows' | 'linux';

/** An ampersand marks the letter that chooses an item. Keys are written as Electron's accelerators. */
export interface MenuCommand {
  id: WindowCommand;
  label: string;
  keys: string;
}

/** A word stands for what the main process fills in. */
export type MenuPart = 'separator' | 'recent' | 'leave' | 'clipboard' | 'appearance' | 'about';
export type MenuEntry = MenuCommand | MenuList | MenuPart;

export interface MenuList {
  label: string;
  entries: MenuEntry[];
}

const MAC_SIGNS: Readonly<Record<string, string>> = { Shift: '⇧', CmdOrCtrl: '⌘' };

/** From Node's name for it, or a browser's. */
export function platformNamed(name: string): Platform {
  if (/^(darwin|mac)/i.test(name)) return 'mac';
  return /^win/i.test(name) ? 'windows' : 'linux';
}

function item(id: WindowCommand, label: string, keys: string): MenuCommand {
  return { id, label, keys };
}

const FILE: MenuEntry[] = [
  {
    label: '&New',
    entries: [
      item('new', '&Region World', 'CmdOrCtrl+N'),
      item('new-from-image', 'From a Sketch or &Heightmap…', 'CmdOrCtrl+Shift+I'),
      item('new-minecraft', '&Minecraft Seed…', 'CmdOrCtrl+Shift+N'),
    ],
  },
  item('open', '&Open…', 'CmdOrCtrl+O'),
  item('open-level', 'Open &Minecraft Save…', 'CmdOrCtrl+Shift+O'),
  'recent',
  'separator',
  item('save', '&Save', 'CmdOrCtrl+S'),
  item('save-as', 'Save &As…', 'CmdOrCtrl+Shift+S'),
  item('export', '&Export…', 'CmdOrCtrl+E'),
  'separator',
  'leave',
];

function editEntries(platform: Platform): MenuEntry[] {
  return [
    item('undo', '&Undo', 'CmdOrCtrl+Z'),
    item('redo', '&Redo', platform === 'windows' ? 'CmdOrCtrl+Y' : 'CmdOrCtrl+Shift+Z'),
    'separator',
    'clipboard',
    'separator',
    item('find', '&Find by Name', 'CmdOrCtrl+F'),
    item('rename', 'Re&name', 'F2'),
    item('show-edit', '&Brushes and Tools', 'CmdOrCtrl+B'),
  ];
}

const WORLD: MenuEntry[] = [
  item('roll-seed', '&Roll a New Seed', 'CmdOrCtrl+R'),
  item('find-seeds', 'Find Minecraft S&eeds…', 'CmdOrCtrl+Shift+F'),
  item('make-atlas', 'Make an &Atlas of a Minecraft Map…', 'CmdOrCtrl+Shift+A'),
  'separator',
  item('play', '&Play or Pause History', 'CmdOrCtrl+P'),
  item('year-back', 'A Year &Back', 'CmdOrCtrl+['),
  item('year-on', 'A Year &On', 'CmdOrCtrl+]'),
  item('run-further', 'Run 100 Years &Further', 'CmdOrCtrl+Shift+P'),
  'separator',
  item('show-world', '&World Settings', 'CmdOrCtrl+4'),
  item('show-style', 'St&yle or Structures', 'CmdOrCtrl+5'),
  item('show-chronicle', '&Chronicle', 'CmdOrCtrl+6'),
  item('show-towns', '&Towns or Nearest', 'CmdOrCtrl+7'),
  item('show-states', '&States', 'CmdOrCtrl+8'),
  item('show-journey', '&Journey and Ruler', 'CmdOrCtrl+9'),
];

const VIEW: MenuEntry[] = [
  item('zoom-in', 'Zoom &In', 'CmdOrCtrl+='),
  item('zoom-out', 'Zoom &Out', 'CmdOrCtrl+-'),
  item('zoom-to-fit', '&Whole Map or Home', 'CmdOrCtrl+0'),
  'separator',
  item('toggle-settings', '&Side Panel', 'CmdOrCtrl+1'),
  item('toggle-inspector', 'I&nspector', 'CmdOrCtrl+2'),
  item('toggle-stages', 'S&tages or Layers', 'CmdOrCtrl+3'),
  item('next-pane', 'Next &Pane', 'F6'),
  item('previous-pane', 'P&revious Pane', 'Shift+F6'),
  'separator',
  item('switch-units', '&Kilometres or Miles', 'CmdOrCtrl+U'),
  'appearance',
];

export function menusOn(platform: Platform): MenuList[] {
  const shortcuts = item('shortcuts', '&Keyboard Shortcuts', platform === 'mac' ? 'CmdOrCtrl+/' : 'F1');
  return [
    { label: '&File', entries: FILE },
    { label: '&Edit', entries: editEntries(platform) },
    { label: '&World', entries: WORLD },
    { label: '&View', entries: VIEW },
    // macOS has About in the app's own menu.
    { label: '&Help', entries: platform === 'mac' ? [shortcuts] : [shortcuts, 'about'] },
  ];
}

export function plainLabel(label: string): string {
  return label.replace(/[&…]/g, '');
}

/** A submenu's commands take its name before their own. */
export function commandsIn({ entries }: MenuList): MenuCommand[] {
  return entries.flatMap((entry) => {
    if (typeof entry === 'string') return [];
    if ('id' in entry) return [entry];
    return commandsIn(entry).map((command) => ({ ...command, label: `${entry.label}: ${command.label}` }));
  });
}

/** As the platform's own menus write them. */
export function formatKeys(keys: string, platform: Platform): string {
  if (platform !== 'mac') return keys.replace('CmdOrCtrl', 'Ctrl');
  const parts = keys.split('+');
  const signs = Object.keys(MAC_SIGNS).filter((modifier) => parts.includes(modifier));
  return signs.map((modifier) => MAC_SIGNS[modifier]).join('') + parts.at(-1);
}
