import type { Style } from './style.ts';
import { ATLAS } from './styles/atlas.ts';
import { CELLS } from './styles/cells.ts';

export const STYLES = { atlas: ATLAS, cells: CELLS } satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
