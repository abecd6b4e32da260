import type { FileCommand, PanelName, WindowCommand } from '../core/protocol.ts';
import { rollSeed } from '../core/random/seed.ts';
import { STAGES } from '../core/regions/stages.ts';
import { renamePicked, takeStep } from './editing/actions.ts';
import { useTools } from './editing/tools.ts';
import { engine, shell } from './engine.ts';
import { focusPane, focusSidePanel } from './focus.ts';
import { stepYear, togglePlay } from './history/time.ts';
import { changeGame, toggleLayers } from './layers/actions.ts';
import { ZOOM_STEP } from './map/gestures.ts';
import { mapCamera } from './map/remote.ts';
import { changeLook, changeSeed, runFurther } from './regions/actions.ts';
import { toggleSearches } from './search/actions.ts';
import { type AppState, layerWorldOf, useApp } from './store.ts';
import { commitTyping, isFieldBeingTypedIn } from './typing.ts';

async function runFileCommand(command: FileCommand): Promise<void> {
  // The engine must hear of the last change before the main process asks it to save.
  if (useApp.getState().snapshot) await Promise.allSettled([engine().flush()]);
  shell.ask({ type: 'file', command });
}

/** The same keys open a layer world's panels. */
function showPanel(panel: PanelName, layerPanel?: AppState['layerPanel']): void {
  if (!layerWorldOf(useApp.getState())) useApp.setState({ panel, showsSettings: true });
  else if (layerPanel) useApp.setState({ layerPanel, showsSettings: true });
}

/** These panels are worked from within, where the others are worked beside the map. */
function enterPanel(panel: PanelName, layerPanel?: AppState['layerPanel']): void {
  showPanel(panel, layerPanel);
  if (layerPanel || !layerWorldOf(useApp.getState())) focusSidePanel();
}

function startFinding(): void {
  showPanel('edit');
  useTools.setState({ isFinding: true });
}

const COMMANDS: Record<Exclude<WindowCommand, FileCommand>, (state: AppState) => void> = {
  'new-minecraft': () => useApp.setState({ dialog: 'new-minecraft' }),
  'new-from-image': () => shell.ask({ type: 'pick-image' }),
  'find-seeds': toggleSearches,
  'make-atlas': (state) => layerWorldOf(state) && useApp.setState({ dialog: 'bridge' }),
  export: ({ snapshot }) => snapshot && useApp.setState({ dialog: 'export', isPlaying: false }),
  'roll-seed': (state) => (layerWorldOf(state) ? changeGame({ seed: rollSeed() }) : changeSeed(rollSeed())),
  'zoom-in': () => mapCamera.current?.zoom(ZOOM_STEP),
  'zoom-out': () => mapCamera.current?.zoom(1 / ZOOM_STEP),
  'zoom-to-fit': () => mapCamera.current?.goHome(),
  'toggle-settings': ({ showsSettings }) => useApp.setState({ showsSettings: !showsSettings }),
  'toggle-inspector': ({ showsInspector }) => useApp.setState({ showsInspector: !showsInspector }),
  'toggle-stages': (state) =>
    layerWorldOf(state) ? toggleLayers() : changeLook({ stage: state.look.stage ? undefined : STAGES[0].id }),
  undo: () => takeStep('undo'),
  redo: () => takeStep('redo'),
  find: (state) => layerWorldOf(state) || startFinding(),
  rename: (state) => layerWorldOf(state) || renamePicked(),
  'next-pane': () => focusPane(1),
  'previous-pane': () => focusPane(-1),
  'switch-units': ({ look }) => changeLook({ units: look.units === 'km' ? 'miles' : 'km' }),
  shortcuts: ({ dialog }) => dialog || useApp.setState({ dialog: 'shortcuts' }),
  'show-edit': () => showPanel('edit'),
  play: togglePlay,
  'year-back': () => stepYear(-1),
  'year-on': () => stepYear(1),
  'run-further': () => runFurther(100),
  'show-world': () => showPanel('world', 'world'),
  'show-style': () => showPanel('style', 'structures'),
  'show-chronicle': () => enterPanel('chronicle'),
  'show-towns': () => enterPanel('towns', 'nearest'),
  'show-states': () => enterPanel('states'),
  'show-journey': () => enterPanel('journey'),
};

export function runCommand(command: WindowCommand): void {
  if ((command === 'undo' || command === 'redo') && isFieldBeingTypedIn()) {
    document.execCommand(command);
    return;
  }
  commitTyping();
  if (command in COMMANDS) COMMANDS[command as keyof typeof COMMANDS](useApp.getState());
  else void runFileCommand(command as FileCommand);
}
