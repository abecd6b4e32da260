import { join } from 'node:path';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { MessagePortMain } from 'electron';
import type { EngineCalls, EngineEvents, SearchCalls } from '../../core/protocol.ts';
import { KEEPING_ERRORS } from '../errors.ts';
import { STOP_SIGNALS } from '../signals.ts';
import { OnCallPool } from './on-call-pool.ts';
import type { Revision } from './open-world.ts';
import type { SearchDesk } from './search-desk.ts';
import { type Change, Session } from './session.ts';

// The entry point of the utility process. It answers the main process on its parent port, and the window on a port
// that the main process hands it. Its argument is the folder of the user's data.

/** What the main process asks. */
export type HostCalls = Pick<Session, 'create' | 'remake' | 'open' | 'save' | 'autosave' | 'export'>;

export interface HostEvents {
  /** The window changed the world, if there is a revision. `isChanging` says whether a further change is being made. */
  onChange(revision: Revision | null, isChanging: boolean): void;
}

/** One for the map's icons, and one for the list of the nearest. */
const SCOUT_THREADS = 2;

let window: BirpcReturn<EngineEvents, EngineCalls> | undefined;
let changesUnderWay = 0;
let desk: Promise<SearchDesk> | undefined;

/** Structures are found on threads of their own, so that no tile ever waits behind them. */
const scouts = new OnCallPool(SCOUT_THREADS);

// A shutdown signals every process at once, and the main process still needs this one to autosave. It ends with that one.
for (const signal of STOP_SIGNALS) process.on(signal, () => undefined);

const session = new Session({
  showWorld: (snapshot) => void window?.showWorld.asEvent(snapshot),
  showProgress: (progress) => void window?.showProgress.asEvent(progress),
  showSteps: (titles) => void window?.showSteps.asEvent(titles),
});

const host = createBirpc<HostEvents, HostCalls>(
  {
    create: (blueprint) => session.create(blueprint),
    remake: (blueprint, earlierPath) => session.remake(blueprint, earlierPath),
    open: (path, level) => session.open(path, level),
    save: (path) => session.save(path),
    autosave: (path, revisionId) => session.autosave(path, revisionId),
    export: (path, request) => session.export(path, request),
  },
  {
    ...KEEPING_ERRORS,
    post: (message) => process.parentPort.postMessage(message),
    on: (listener) =>
      process.parentPort.on('message', ({ data, ports }) => (ports[0] ? connectWindow(ports[0]) : listener(data))),
  },
);

/** Tells the main process of a change as it starts and as it ends, and gives its notes. */
async function announce(action: () => Change | Promise<Change>): Promise<string[]> {
  let change: Change | undefined;
  changesUnderWay++;
  void host.onChange.asEvent(null, true);
  try {
    change = await action();
    return change.notes;
  } finally {
    void host.onChange.asEvent(change?.revision ?? null, --changesUnderWay > 0);
  }
}

/** The searches are read when they are first asked for. */
function searchCall<Name extends keyof SearchCalls>(name: Name): EngineCalls[Name] {
  return (async (...given: unknown[]) => {
    desk ??= import('./search-desk.ts').then(({ SearchDesk }) =>
      SearchDesk.open(join(process.argv[2], 'searches'), (status) => void window?.showSearch.asEvent(status)),
    );
    const opened = await desk;
    return Reflect.apply(opened[name], opened, given);
  }) as EngineCalls[Name];
}

function connectWindow(port: MessagePortMain): void {
  const { painters } = session;
  const calls: EngineCalls = {
    generate: (recipe, mayDiscard) => announce(() => session.regenerate(recipe, mayDiscard)),
    edit: (...given) => announce(() => session.edit(...given)),
    takeStep: async (direction) => void (await announce(() => session.takeStep(direction))),
    draftStroke: (id, request) => session.draftStroke(id, request),
    cancel: () => session.cancel(),
    flush: () => undefined,
    paintGround: (id, look, frame) => session.paintGround(id, look, frame),
    consult: (id, name, ...given) => session.consult(id, name, ...given),
    changeLayerWorld: (...given) => void host.onChange.asEvent(session.changeLayerWorld(...given), false),
    noteView: (id, view) => session.noteView(id, view),
    paintLayers: (...given) => painters.run((thread) => thread.paintLayers(...given)),
    countShares: (...given) => painters.run((thread) => thread.countShares(...given)),
    findBiome: (...given) => painters.run((thread) => thread.findBiome(...given)),
    surveyPlot: (...given) => scouts.run((thread) => thread.surveyPlot(...given)),
    findNearestSights: (...given) => scouts.run((thread) => thread.findNearestSights(...given)),
    bridgeLayers: (...given) => session.bridgeLayers(...given),
    listSearches: searchCall('listSearches'),
    startSearch: searchCall('startSearch'),
    resumeSearch: searchCall('resumeSearch'),
    pauseSearch: searchCall('pauseSearch'),
    cancelSearch: searchCall('cancelSearch'),
    deleteSearch: searchCall('deleteSearch'),
    seedsOfSearch: searchCall('seedsOfSearch'),
  };
  window = createBirpc<EngineEvents, EngineCalls>(calls, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on('message', ({ data }) => listener(data)),
  });
  port.start();
  session.replay();
}
