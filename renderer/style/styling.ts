import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Look, switchLayers } from '../../core/cartography/look.ts';
import type { Style } from '../../core/cartography/style.ts';
import { STYLES, type StyleName } from '../../core/cartography/styles.ts';
import { decodeStyle, encodeStyle } from '../../core/formats/style-file.ts';
import { shell } from '../engine.ts';
import { changeLook } from '../regions/actions.ts';
import { useApp } from '../store.ts';

/** A built-in style's name, or a style file's in quotation marks. */
export type StyleSlot = string;

interface Styling {
  slot: StyleSlot;
  /** Each style keeps the user's changes while another is tried. */
  changed: Record<StyleSlot, Style>;
}

interface Stored extends Pick<Look, 'grid' | 'units'> {
  slot: StyleSlot;
  files: Record<string, string>;
}

const STORAGE_KEY = 'styling';

export const useStyling: UseBoundStore<StoreApi<Styling>> = create<Styling>(() => ({ slot: 'atlas', changed: {} }));

/** The grid is for play and not part of a look, so it stays as it is. */
export function chooseStyle(slot: StyleSlot): void {
  const { look } = useApp.getState();
  const style = useStyling.getState().changed[slot] ?? STYLES[slot as StyleName];
  useStyling.setState({ slot });
  changeLook(switchLayers({ ...look, style }, ['grid'], look.style.layers.grid));
}

export function changeStyle(style: Style, slot: StyleSlot = useStyling.getState().slot): void {
  useStyling.setState(({ changed }) => ({ slot, changed: { ...changed, [slot]: style } }));
  changeLook({ style });
}

export function resetStyle(): void {
  const { slot, changed } = useStyling.getState();
  const { [slot]: _dropped, ...others } = changed;
  const next = slot in STYLES ? (slot as StyleName) : 'atlas';
  useStyling.setState({ slot: next, changed: others });
  changeLook({ style: others[next] ?? STYLES[next] });
}

function store(): void {
  const { slot, changed } = useStyling.getState();
  const { grid, units } = useApp.getState().look;
  const files = Object.fromEntries(Object.entries(changed).map(([name, style]) => [name, encodeStyle(style)]));
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ slot, files, grid, units } satisfies Stored));
  shell.ask({ type: 'stored' });
}

/** Brings back the styles, the grid and the units of the last run, and keeps them from now on. */
export function rememberStyling(): void {
  try {
    const { slot, files, grid, units }: Stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '');
    const changed = Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, decodeStyle(new TextEncoder().encode(text))]),
    );
    useStyling.setState({ slot, changed });
    changeLook({ style: changed[slot] ?? STYLES[slot as StyleName], grid, units });
  } catch {
    // Nothing is kept before the first change, and the built-in styles serve.
  }
  useApp.subscribe(
    ({ look }, { look: before }) =>
      (look.style !== before.style || look.grid !== before.grid || look.units !== before.units) && store(),
  );
}
