import type { World } from '../regions/world.ts';
import { type Color, type Ramp, readRamp } from './color.ts';
import type { Palette } from './style.ts';

/** What can be drawn over the ground. */
export type Layer = 'lakes' | 'rivers' | 'borders' | 'towns' | 'names' | 'wind';

export type Legend =
  | { kind: 'ramp'; title: string; ramp: Ramp }
  | { kind: 'swatches'; title: string; swatches: { title: string; color: Color }[] };

export type CellColors = (cell: number) => Color;

/** What the ground's colour shows: the landscape itself, or one kind of data. */
export interface View {
  title: string;
  layers: readonly Layer[];
  /** The heights to shade; `elevationM` unless given. */
  heights?: 'bedrockM' | 'erodedM';
  /** How strongly relief is shaded, from 0 to 1. Data needs its colours left nearly true. */
  shading: number;
  /** Whether forests and snow are painted on the colours. */
  hasCover?: boolean;
  land(world: World, palette: Palette): CellColors;
  /** A quiet, even colour unless given. */
  water?(world: World, palette: Palette): CellColors;
  legends(world: World, palette: Palette): Legend[];
}

export const QUIET_WATER: Color = 0xcddde8;
export const QUIET_LAND: Color = 0xe9e6dc;
export const DATA_SHADING = 0.35;

/** A view of one number on land. */
export function rampView(title: string, unit: string, ramp: Ramp, column: (world: World) => ArrayLike<number>): View {
  return {
    title,
    layers: ['lakes', 'rivers'],
    shading: DATA_SHADING,
    land(world: World): CellColors {
      const values = column(world);
      return (cell) => readRamp(ramp, values[cell]);
    },
    legends: () => [{ kind: 'ramp', title: `${title}, ${unit}`, ramp }],
  };
}
