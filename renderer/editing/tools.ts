import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Draft } from '../../core/cartography/draft.ts';
import { BRUSHES, type Brush, LABEL_SIZES } from '../../core/editing/edits.ts';
import type { Reference } from '../../core/editing/marks.ts';
import type { Point } from '../../core/geometry/plane.ts';
import type { BiomeId } from '../../core/regions/biome-table.ts';
import { regionOf, useApp } from '../store.ts';

export type BrushTool = Brush | 'biome' | 'border';
export type Tool = 'select' | BrushTool | 'town' | 'state' | 'road' | 'pin' | 'label';

export interface ToolState {
  tool: Tool;
  /** In points, so that zooming in gives a finer brush. */
  radiusPoints: number;
  strengthPercent: number;
  biome: BiomeId | 'natural';
  /** The state that the border brush paints; without one, the state that each stroke starts in. */
  state?: number;
  labelSize: number;
  /** The stroke or the drag under way, or the town that a new road starts from, in km. */
  trail: Point[];
  roadFrom?: number;
  /** What the next click on the map moves. */
  moving?: Reference & { name: string };
  /** The key of the thing whose editor is unfolded. */
  editing?: string;
  /** The shores and rivers that the stroke under way would give to some land. */
  draft?: { landId: string; lines: Draft['lines'] };
  /** Asks the search field to take the focus. */
  isFinding: boolean;
  /** The key of a thing whose name field is asked to take the focus. */
  naming?: string;
}

export const useTools: UseBoundStore<StoreApi<ToolState>> = create<ToolState>(() => ({
  tool: 'select',
  radiusPoints: 32,
  strengthPercent: 50,
  biome: 'broadleaf-forest',
  labelSize: LABEL_SIZES.usual,
  trail: [],
  isFinding: false,
}));

// Ids mean other things in another world.
useApp.subscribe((state, before) => {
  if (regionOf(state)?.originId === regionOf(before)?.originId) return;
  useTools.setState({ trail: [], state: undefined, roadFrom: undefined, moving: undefined, editing: undefined });
});

export function isBrush(tool: Tool): tool is BrushTool {
  return tool === 'biome' || tool === 'border' || (BRUSHES as readonly string[]).includes(tool);
}

export function chooseTool(tool: Tool): void {
  useTools.setState({ tool, trail: [], roadFrom: undefined, moving: undefined });
}
