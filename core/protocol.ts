import type { Almanac, YearView } from './almanac/almanac.ts';
import type { LandChart } from './cartography/chart.ts';
import type { Draft, DraftRequest } from './cartography/draft.ts';
import type { Frame } from './cartography/frame.ts';
import type { LayerLook } from './cartography/layer-map/ground.ts';
import type { Share } from './cartography/layer-map/legend.ts';
import type { Look } from './cartography/look.ts';
import type { Style } from './cartography/style.ts';
import type { Deed, Edit } from './editing/edits.ts';
import type { Direction, StepTitles } from './editing/steps.ts';
import type { RegionExport } from './formats/export-formats.ts';
import type { Area } from './layers/patch.ts';
import type { Stack } from './layers/stack.ts';
import type { Bridge } from './minecraft/bridge.ts';
import type { Source as LayerSource, LayerView, LayerWorld, Place } from './minecraft/layer-world.ts';
import type { SearchOrder, SearchStatus } from './minecraft/search/order.ts';
import type { Query } from './minecraft/search/query.ts';
import type { Sight, SightKind } from './minecraft/sights/kinds.ts';
import type { Plot } from './minecraft/sights/plots.ts';
import type { StructureKind } from './minecraft/structures/rules.ts';
import type { Source } from './regions/source.ts';
import type { Recipe } from './regions/world.ts';

// Every message to or from the window. None of them names a path: only the main process learns those.

/** What the window knows of an open region world. */
export interface RegionSnapshot {
  kind: 'region';
  /** Differs for every world that the engine has sent. */
  id: string;
  /** Stays the same while the land does, so that the window can keep its ground. */
  landId: string;
  /** Stays the same through edits, until the land is made anew. */
  originId: string;
  recipe: Recipe;
  sourceKind?: Source['kind'];
  land: LandChart;
  /** Its latest year. */
  latest: YearView;
}

/** A layer world is small, so the window holds all of it and tells the engine of each change. */
export interface LayerSnapshot {
  kind: 'layers';
  id: string;
  world: LayerWorld;
}

export type Snapshot = RegionSnapshot | LayerSnapshot;

/** Enough to make a world. */
export type Blueprint = RegionBlueprint | LayerWorld;

export interface RegionBlueprint {
  recipe: Recipe;
  source?: Source;
  deeds?: Deed[];
}

/** A file that the user chose. */
export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Progress {
  title: string;
  /** From 0 to 1. */
  share: number;
  /** Another document is on its way, so this one takes no changes. */
  isReplacing?: boolean;
}

/** What any thread can answer about a layer world, from the question alone. */
export interface LayerCalls {
  /** RGBA rows. */
  paintLayers(source: LayerSource, look: LayerLook, frame: Frame): Uint8ClampedArray;
  countShares(source: LayerSource, layer: string | undefined, frame: Frame): Share[];
  findBiome(source: LayerSource, biome: number, from: Place): (Place & { distance: number }) | null;
  surveyPlot(source: LayerSource, plot: Plot): Sight[];
  findNearestSights(source: LayerSource, kind: StructureKind, from: Place, count: number): Sight[];
}

/** The seed searches that the app keeps. They belong to no world. */
export interface SearchCalls {
  listSearches(): SearchStatus[];
  /** Gives its id. Any other search is paused, here and on resuming. */
  startSearch(order: SearchOrder): Promise<string>;
  resumeSearch(id: string): Promise<void>;
  pauseSearch(id: string): Promise<void>;
  cancelSearch(id: string): Promise<void>;
  deleteSearch(id: string): Promise<void>;
  seedsOfSearch(id: string, start: number, end: number): string[];
}

type Asynchronous<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
    : never;
};

/** What the window asks of the engine. */
export interface EngineCalls extends Asynchronous<LayerCalls>, Asynchronous<SearchCalls> {
  /**
   * Replaces any generation that is under way. The world arrives through `showWorld`, unless it has no place for some
   * edits and `mayDiscard` is not set; then nothing changes, and the answer says what those are.
   */
  generate(recipe: Recipe, mayDiscard: boolean): Promise<string[]>;
  /** Gives what had to be repaired. */
  edit(edit: Edit, sittingId?: string): Promise<string[]>;
  takeStep(direction: Direction): Promise<void>;
  draftStroke(landId: string, request: DraftRequest): Promise<Draft | null>;
  /** Stops generating, opening or exporting. The open world stays. */
  cancel(): void;
  /** Resolves once the engine has taken every earlier call. */
  flush(): void;
  /** RGBA rows; null if that land is no longer the open world's. */
  paintGround(landId: string, look: Look, frame: Frame): Promise<Uint8ClampedArray | null>;
  /** Null if that world is no longer the open one. */
  consult<Name extends keyof Almanac>(
    id: string,
    name: Name,
    ...given: Parameters<Almanac[Name]>
  ): ReturnType<Almanac[Name]> | null;
  /** Null if it was cancelled. */
  bridgeLayers(source: LayerSource, area: Area, kmPerBlock?: number): Promise<Bridge | null>;
  changeLayerWorld(id: string, world: LayerWorld, sittingId?: string): void;
  /** The view is saved with the world, but moving it is not a change. */
  noteView(id: string, view: LayerView): void;
}

/** What the engine tells the window. */
export interface EngineEvents {
  showWorld(snapshot: Snapshot): void;
  showProgress(progress: Progress | null): void;
  showSteps(titles: StepTitles): void;
  showSearch(status: SearchStatus): void;
}

export type FileCommand = 'new' | 'open' | 'open-level' | 'save' | 'save-as';

export type PanelName = 'world' | 'edit' | 'style' | 'chronicle' | 'towns' | 'states' | 'journey';

export type WindowCommand =
  | FileCommand
  | 'new-minecraft'
  | 'new-from-image'
  | 'find-seeds'
  | 'make-atlas'
  | 'export'
  | Direction
  | 'find'
  | 'rename'
  | 'next-pane'
  | 'previous-pane'
  | 'switch-units'
  | 'shortcuts'
  | 'roll-seed'
  | 'zoom-in'
  | 'zoom-out'
  | 'zoom-to-fit'
  | 'toggle-settings'
  | 'toggle-inspector'
  | 'toggle-stages'
  | 'play'
  | 'year-back'
  | 'year-on'
  | 'run-further'
  | `show-${PanelName}`;

export interface LayerExport {
  kind: 'layers';
  format: 'png' | 'bin';
  /** In cells of the layer if one is named, and else of the scale. */
  area: Area;
  blocksPerCell: number;
  layer?: string;
  hasRelief?: boolean;
  /** Kinds that the version lacks, or that are not drawn at this scale, are left out. */
  sights?: SightKind[];
  /** The pins and the player. */
  hasPins?: boolean;
  hasGrid?: boolean;
  hasLegend?: boolean;
}

export type ExportRequest = RegionExport | LayerExport;

export interface DocumentState {
  name: string;
  hasUnsavedChanges: boolean;
}

export interface Notice {
  tone: 'error' | 'done';
  text: string;
}

/** What the main process tells the window. */
export type ShellEvent =
  | { type: 'document'; document: DocumentState }
  | { type: 'command'; command: WindowCommand }
  | { type: 'stack'; stack: Stack }
  | { type: 'style'; style: Style; fileName: string }
  | { type: 'query'; query: Query }
  | { type: 'image'; file: PickedFile }
  | { type: 'notice'; notice: Notice | null };

export type SmallFileRequest =
  | { type: 'open-small'; kind: 'stack' | 'style' | 'query' }
  | { type: 'save-small'; kind: 'stack'; stack: Stack }
  | { type: 'save-small'; kind: 'style'; style: Style }
  | { type: 'save-small'; kind: 'query'; query: Query }
  | { type: 'save-small'; kind: 'seeds'; seeds: string[] }
  | { type: 'save-small'; kind: 'nearest'; sights: Sight[]; from: Place };

/** What the window asks of the main process. */
export type ShellRequest =
  | { type: 'file'; command: FileCommand }
  | { type: 'create'; blueprint: Blueprint }
  | { type: 'pick-image' }
  /** The window has put something in its local storage. */
  | { type: 'stored' }
  /** Whether a field holds a name or a note that the world does not have yet. */
  | { type: 'typing'; isTyping: boolean }
  | { type: 'export'; request: ExportRequest }
  | SmallFileRequest
  | { type: 'copy'; text: string };

/** What the preload script lends the window. */
export interface Shell {
  /** Starts the events, and has the engine's port posted to the window. */
  connect(onEvent: (event: ShellEvent) => void): void;
  ask(request: ShellRequest): void;
  openDropped(file: File): void;
}

export const CHANNELS = {
  connect: 'connect',
  event: 'event',
  enginePort: 'engine-port',
  request: 'request',
  openDropped: 'open-dropped',
} as const;
