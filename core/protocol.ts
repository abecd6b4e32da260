import type { Chart } from './cartography/chart.ts';
import type { Frame } from './cartography/frame.ts';
import type { Look } from './cartography/look.ts';
import type { Picture } from './cartography/picture.ts';
import type { Legend } from './cartography/view.ts';
import type { Inspection, Probe } from './regions/inspection.ts';
import type { Summary } from './regions/summary.ts';
import type { Recipe } from './regions/world.ts';

// Every message to or from the window. None of them names a path: only the main process learns those.

/** What the window knows of the open world. */
export interface Snapshot {
  /** Differs for every world that the app has shown. */
  revision: string;
  recipe: Recipe;
  summary: Summary;
  chart: Chart;
}

export interface Progress {
  title: string;
  /** From 0 to 1. */
  share: number;
}

/** What the window asks of the engine. */
export interface EngineCalls {
  /** Replaces any generation that is under way. The world arrives through `showWorld`. */
  generate(recipe: Recipe): Promise<void>;
  /** Stops generating, opening or exporting. The open world stays. */
  cancel(): void;
  /** RGBA rows; null if that world is no longer the open one. */
  paintGround(revision: string, look: Look, frame: Frame): Promise<Uint8ClampedArray | null>;
  legends(look: Look): Legend[];
  inspect(probe: Probe): Inspection | null;
}

/** What the engine tells the window. */
export interface EngineEvents {
  showWorld(snapshot: Snapshot): void;
  showProgress(progress: Progress | null): void;
}

export type FileCommand = 'new' | 'open' | 'save' | 'save-as';
export type ViewCommand =
  | 'export'
  | 'roll-seed'
  | 'zoom-in'
  | 'zoom-out'
  | 'zoom-to-fit'
  | 'toggle-settings'
  | 'toggle-inspector'
  | 'toggle-stages';

export interface ExportRequest extends Picture {
  format: 'png' | 'json';
}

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
  | { type: 'command'; command: ViewCommand }
  | { type: 'notice'; notice: Notice };

/** What the preload script lends the window. */
export interface Shell {
  /** Starts the events, and has the engine's port posted to the window. */
  connect(onEvent: (event: ShellEvent) => void): void;
  run(command: FileCommand): void;
  exportWorld(request: ExportRequest): void;
  openDropped(file: File): void;
}

export const CHANNELS = {
  connect: 'connect',
  event: 'event',
  enginePort: 'engine-port',
  run: 'run',
  exportWorld: 'export-world',
  openDropped: 'open-dropped',
} as const;
