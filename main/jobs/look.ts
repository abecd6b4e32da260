import { LAYER_NAMES, type MapLayer, NATURE } from '../../core/cartography/layers.ts';
import { DEFAULT_LOOK, type Look, switchLayers } from '../../core/cartography/look.ts';
import type { Style } from '../../core/cartography/style.ts';
import { STYLES, type StyleName } from '../../core/cartography/styles.ts';
import { decodeStyle, LARGEST_STYLE_BYTES } from '../../core/formats/style-file.ts';
import type { Grid } from '../../core/geometry/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { readAs } from '../engine/files.ts';

export interface LookOptions extends Partial<Pick<Look, 'view' | 'good' | 'year' | 'units' | 'title'>> {
  /** A built-in style, or the path of a style file. */
  style?: StyleName | (string & {});
  show?: MapLayer[];
  hide?: MapLayer[];
  /** Only the land and the water. */
  bare?: boolean;
  grid?: Grid['shape'];
  gridKm?: number;
  /** Leave out what is secret. */
  players?: boolean;
}

export const STYLE_NAMES = Object.keys(STYLES);

/** Undefined for what can only be a name. */
export function stylePathOf(given?: string): string | undefined {
  return given && /[./\\]/.test(given) ? given : undefined;
}

/** A built-in style by its name, or else a style file. */
export async function readStyle(given: string): Promise<Style> {
  if (STYLE_NAMES.includes(given.toLowerCase())) return STYLES[given.toLowerCase() as StyleName];
  if (stylePathOf(given)) return readAs(given, LARGEST_STYLE_BYTES, decodeStyle);
  throw new InputError(`There is no style "${given}". Give a style file, or one of ${STYLE_NAMES.join(', ')}.`);
}

/** To give a grid or a title is to ask for its layer. `hide` has the last word. */
function withChosenLayers(look: Look, { bare, show = [], hide = [], grid, title }: LookOptions): Look {
  const stripped = bare ? LAYER_NAMES.filter((layer) => !NATURE.includes(layer)) : [];
  const shown = [...show];
  if (grid) shown.push('grid');
  if (title) shown.push('cartouche');
  return switchLayers(switchLayers(switchLayers(look, stripped, false), shown, true), hide, false);
}

export async function readLook(options: LookOptions): Promise<Look> {
  const look = {
    style: options.style === undefined ? DEFAULT_LOOK.style : await readStyle(options.style),
    view: options.view ?? DEFAULT_LOOK.view,
    good: options.good ?? DEFAULT_LOOK.good,
    year: options.year,
    units: options.units ?? DEFAULT_LOOK.units,
    title: options.title,
    isForPlayers: options.players,
    grid: { shape: options.grid ?? DEFAULT_LOOK.grid.shape, sizeKm: options.gridKm ?? DEFAULT_LOOK.grid.sizeKm },
  };
  return withChosenLayers(look, options);
}
