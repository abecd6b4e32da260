import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Frame } from '../core/cartography/frame.ts';
import type { Marker } from '../core/cartography/layer-map/overlay.ts';
import { DEFAULT_LOOK, type Look } from '../core/cartography/look.ts';
import { messageOf } from '../core/input-error.ts';
import type { LayerWorld } from '../core/minecraft/layer-world.ts';
import type { DocumentState, Notice, Progress, RegionSnapshot, Snapshot } from '../core/protocol.ts';
import type { Probe } from '../core/regions/inspection.ts';
import type { Recipe } from '../core/regions/world.ts';

/** What is picked out in a layer world. None of it is saved. */
export interface Focus {
  /** The id of the layer that the map shows. */
  layer?: string;
  /** The scale to return to when no layer is shown. */
  finishedScale?: number;
  marksChanges: boolean;
  /** A title from the legend. */
  highlight?: string;
  found?: Marker;
}

export interface AppState {
  snapshot: Snapshot | null;
  /** The recipe that is being generated. The settings show it in place of the snapshot's. */
  wanted: Recipe | null;
  progress: Progress | null;
  document: DocumentState;
  notice: Notice | null;
  look: Look;
  focus: Focus;
  /** The place under the pointer, and the one that a click has fixed in the inspector. */
  pointed: Probe | null;
  pinned: Probe | null;
  pointsPerUnit: number;
  /** What the map showed when it last came to rest, wholly drawn. */
  restingFrame: Frame | null;
  showsSettings: boolean;
  showsInspector: boolean;
  showsLayers: boolean;
  dialog: 'export' | 'new-minecraft' | null;
}

export const NO_FOCUS: Focus = { marksChanges: true };

export const useApp: UseBoundStore<StoreApi<AppState>> = create<AppState>(() => ({
  snapshot: null,
  wanted: null,
  progress: null,
  document: { name: '', hasUnsavedChanges: false },
  notice: null,
  look: DEFAULT_LOOK,
  focus: NO_FOCUS,
  pointed: null,
  pinned: null,
  pointsPerUnit: 0,
  restingFrame: null,
  showsSettings: true,
  showsInspector: true,
  showsLayers: false,
  dialog: null,
}));

function regionOf({ snapshot }: AppState): RegionSnapshot | undefined {
  return snapshot?.kind === 'region' ? snapshot : undefined;
}

export function layerWorldOf({ snapshot }: AppState): LayerWorld | undefined {
  return snapshot?.kind === 'layers' ? snapshot.world : undefined;
}

export function recipeOf(state: AppState): Recipe | undefined {
  return state.wanted ?? regionOf(state)?.recipe;
}

export function showError(error: unknown): void {
  useApp.setState({ notice: { tone: 'error', text: messageOf(error) } });
}
