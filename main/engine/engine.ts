import { type BirpcReturn, createBirpc } from 'birpc';
import type { MessagePortMain } from 'electron';
import type { EngineCalls, EngineEvents, ExportRequest, Snapshot } from '../../core/protocol.ts';
import type { Recipe } from '../../core/regions/world.ts';
import { Session } from './session.ts';

// The entry point of the utility process. It answers the main process on its parent port, and the window on a port
// that the main process hands it.

/** Enough to tell worlds apart, and to make one again. */
export interface Revision {
  revision: string;
  recipe: Recipe;
}

/** What the main process asks. Null or false means that the user cancelled. */
export interface HostCalls {
  generate(recipe: Recipe): Promise<Revision | null>;
  open(path: string): Promise<Revision | null>;
  save(path: string): Promise<Revision>;
  export(path: string, request: ExportRequest): Promise<boolean>;
}

export interface HostEvents {
  /** The window changed the world. */
  onChange(revision: Revision): void;
}

let window: BirpcReturn<EngineEvents, EngineCalls> | undefined;

const session = new Session({
  showWorld: (snapshot) => void window?.showWorld.asEvent(snapshot),
  showProgress: (progress) => void window?.showProgress.asEvent(progress),
});

function revisionOf({ revision, recipe }: Snapshot): Revision {
  return { revision, recipe };
}

const host = createBirpc<HostEvents, HostCalls>(
  {
    generate: (recipe) => session.generate(recipe).then((snapshot) => snapshot && revisionOf(snapshot)),
    open: (path) => session.open(path).then((snapshot) => snapshot && revisionOf(snapshot)),
    save: (path) => session.save(path).then(revisionOf),
    export: (path, request) => session.export(path, request),
  },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (listener) =>
      process.parentPort.on('message', ({ data, ports }) => (ports[0] ? connectWindow(ports[0]) : listener(data))),
  },
);

function connectWindow(port: MessagePortMain): void {
  const calls: EngineCalls = {
    async generate(recipe: Recipe): Promise<void> {
      const snapshot = await session.generate(recipe);
      if (snapshot) await host.onChange.asEvent(revisionOf(snapshot));
    },
    cancel: () => session.cancel(),
    paintGround: (revision, look, frame) => session.paintGround(revision, look, frame),
    legends: (look) => session.legends(look),
    inspect: (probe) => session.inspect(probe),
  };
  window = createBirpc<EngineEvents, EngineCalls>(calls, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on('message', ({ data }) => listener(data)),
  });
  port.start();
  session.replay();
}
