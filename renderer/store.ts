import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { YearView } from '../core/almanac/almanac.ts';
import type { Chronicle } from '../core/almanac/chronicle.ts';
import type { Probe } from '../core/almanac/inspection.ts';
import type { Subject } from '../core/almanac/story.ts';
import type { LandChart } from '../core/cartography/chart.ts';
import type { Frame } from '../core/cartography/frame.ts';
import type { Marker } from '../core/cartography/layer-map/overlay.ts';
import { DEFAULT_LOOK, type Look } from '../core/cartography/look.ts';
import type { StepTitles } from '../core/editing/steps.ts';
import { messageOf } from '../core/input-error.ts';
import type { LayerWorld } from '../core/minecraft/layer-world.ts';
import type {
  DocumentState,
  Notice,
  PanelName,
  PickedFile,
  Progress,
  RegionSnapshot,
  Snapshot,
} from '../core/protocol.ts';
import type { Recipe } from '../core/regions/world.ts';
import type { Units } from '../core/units.ts';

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

/** A region world as the map has it. It lags the wanted look while the engine charts the year. */
export interface Shown {
  snapshot: RegionSnapshot;
  look: Look;
  view: YearView;
  /** As it was in the view's year. */
  land: LandChart;
}

export interface AppState {
  snapshot: Snapshot | null;
  /** The recipe that is being generated. The settings show it in place of the snapshot's. */
  wanted: Recipe | null;
  /** A recipe that waits for the user's word, because it would discard these edits. */
  pending: { recipe: Recipe; discarded: string[] } | null;
  steps: StepTitles;
  progress: Progress | null;
  document: DocumentState;
  notice: Notice | null;
  look: Look;
  shown: Shown | null;
  chronicle: Chronicle | null;
  isPlaying: boolean;
  yearsPerSecond: number;
  /** Whose story the inspector unfolds. */
  storyOf: Subject['kind'] | null;
  panel: PanelName;
  layerPanel: 'world' | 'structures' | 'nearest';
  focus: Focus;
  /** The place under the pointer, and the one that a click has fixed in the inspector. */
  pointed: Probe | null;
  picked: Probe | null;
  /** What the map showed when it last came to rest, wholly drawn. */
  restingFrame: Frame | null;
  showsSettings: boolean;
  showsInspector: boolean;
  showsLayers: boolean;
  showsSearches: boolean;
  dialog: 'export' | 'export-area' | 'new-minecraft' | 'search' | 'bridge' | 'image' | 'shortcuts' | null;
  /** What the `image` dialog imports. */
  image?: PickedFile;
}

export const NO_FOCUS: Focus = { marksChanges: true };

export const useApp: UseBoundStore<StoreApi<AppState>> = create<AppState>(() => ({
  snapshot: null,
  wanted: null,
  pending: null,
  steps: {},
  progress: null,
  document: { name: '', hasUnsavedChanges: false },
  notice: null,
  look: DEFAULT_LOOK,
  shown: null,
  chronicle: null,
  isPlaying: false,
  yearsPerSecond: 10,
  storyOf: 'town',
  panel: 'world',
  layerPanel: 'world',
  focus: NO_FOCUS,
  pointed: null,
  picked: null,
  restingFrame: null,
  showsSettings: true,
  showsInspector: true,
  showsLayers: false,
  showsSearches: false,
  dialog: null,
}));

export function regionOf({ snapshot }: AppState): RegionSnapshot | undefined {
  return snapshot?.kind === 'region' ? snapshot : undefined;
}

export function layerWorldOf({ snapshot }: AppState): LayerWorld | undefined {
  return snapshot?.kind === 'layers' ? snapshot.world : undefined;
}

/** While it is, a click on the map picks a stop and not a place to inspect. */
export function isJourneyOpen({ panel, showsSettings, shown }: AppState): boolean {
  return panel === 'journey' && showsSettings && shown !== null;
}

/** While it is, the chosen tool decides what the pointer does. */
export function isEditOpen({ panel, showsSettings, shown }: AppState): boolean {
  return panel === 'edit' && showsSettings && shown !== null;
}

export function recipeOf(state: AppState): Recipe | undefined {
  return state.wanted ?? regionOf(state)?.recipe;
}

export function useUnits(): Units {
  return useApp((state) => state.look.units);
}

export function showNews(text: string): void {
  useApp.setState({ notice: { tone: 'done', text } });
}

export function showError(error: unknown): void {
  useApp.setState({ notice: { tone: 'error', text: messageOf(error) } });
}
