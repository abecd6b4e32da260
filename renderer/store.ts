import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { DEFAULT_LOOK, type Look } from '../core/cartography/look.ts';
import type { DocumentState, Notice, Progress, Snapshot } from '../core/protocol.ts';
import type { Probe } from '../core/regions/inspection.ts';
import type { Recipe } from '../core/regions/world.ts';

export interface AppState {
  snapshot: Snapshot | null;
  /** The recipe that is being generated. The settings show it in place of the snapshot's. */
  wanted: Recipe | null;
  progress: Progress | null;
  document: DocumentState;
  notice: Notice | null;
  look: Look;
  /** The place under the pointer, and the one that a click has fixed in the inspector. */
  pointed: Probe | null;
  pinned: Probe | null;
  pointsPerKm: number;
  showsSettings: boolean;
  showsInspector: boolean;
  showsExport: boolean;
}

export const useApp: UseBoundStore<StoreApi<AppState>> = create<AppState>(() => ({
  snapshot: null,
  wanted: null,
  progress: null,
  document: { name: '', hasUnsavedChanges: false },
  notice: null,
  look: DEFAULT_LOOK,
  pointed: null,
  pinned: null,
  pointsPerKm: 0,
  showsSettings: true,
  showsInspector: true,
  showsExport: false,
}));

export function recipeOf({ wanted, snapshot }: AppState): Recipe | undefined {
  return wanted ?? snapshot?.recipe;
}
