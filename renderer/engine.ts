import { type BirpcReturn, createBirpc } from 'birpc';
import type { EngineCalls, EngineEvents, Shell } from '../core/protocol.ts';
import { NO_FOCUS, useApp } from './store.ts';

/** Lent by the preload script. */
export const shell: Shell = (window as unknown as { shell: Shell }).shell;

let calls: BirpcReturn<EngineCalls, EngineEvents> | undefined;

const events: EngineEvents = {
  showWorld: (snapshot) =>
    useApp.setState({ snapshot, focus: NO_FOCUS, pointed: null, pinned: null, restingFrame: null }),
  showProgress: (progress) => useApp.setState({ progress }),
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
}

/** Nothing asks for the engine before it has sent a world or its progress, so by then it is connected. */
export function engine(): BirpcReturn<EngineCalls, EngineEvents> {
  return calls as BirpcReturn<EngineCalls, EngineEvents>;
}
