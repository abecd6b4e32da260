import { type BirpcReturn, createBirpc } from 'birpc';
import type { EngineCalls, EngineEvents, Shell, Snapshot } from '../core/protocol.ts';
import { noteStatus, useSearches } from './search/state.ts';
import { NO_FOCUS, regionOf, useApp } from './store.ts';

/** Lent by the preload script. */
export const shell: Shell = (window as unknown as { shell: Shell }).shell;

let calls: BirpcReturn<EngineCalls, EngineEvents> | undefined;

/** A world arrives in its latest year, unless it is the same years run again. Until its land is made anew, the inspector keeps its place. */
function showWorld(snapshot: Snapshot): void {
  useApp.setState((state) => {
    const isSameLand = snapshot.kind === 'region' && snapshot.originId === regionOf(state)?.originId;
    const isSameSpan = isSameLand && snapshot.recipe.years === regionOf(state)?.recipe.years;
    const { picked } = state;
    return {
      snapshot,
      look: {
        ...state.look,
        year: isSameSpan ? state.look.year : undefined,
      },
      shown: snapshot.kind === 'region' ? state.shown : null,
      chronicle: null,
      isPlaying: false,
      focus: NO_FOCUS,
      pointed: null,
      picked:
        isSameLand && picked
          ? { ...picked, ...(!isSameSpan && { town: undefined, landmark: undefined, lore: undefined }) }
          : null,
      restingFrame: null,
    };
  });
}

const events: EngineEvents = {
  showWorld,
  showProgress: (progress) => useApp.setState({ progress }),
  showSearch: noteStatus,
  showSteps: (steps) => useApp.setState({ steps }),
};

/** Called again with a new port if the engine is restarted. */
export function connectEngine(port: MessagePort): void {
  calls?.$close(new Error('The engine stopped unexpectedly.'));
  calls = createBirpc<EngineCalls, EngineEvents>(events, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.addEventListener('message', ({ data }) => listener(data)),
    timeout: -1,
  });
  port.start();
  // A new engine has every search as its file left it.
  if (useSearches.getState().statuses.length > 0)
    void calls.listSearches().then((statuses) => useSearches.setState({ statuses }));
}

/** Nothing asks for the engine before it has sent a world or its progress, so by then it is connected. */
export function engine(): BirpcReturn<EngineCalls, EngineEvents> {
  return calls as BirpcReturn<EngineCalls, EngineEvents>;
}
