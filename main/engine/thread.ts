import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { WorkerCalls, WorkerEvents } from './worker.ts';

export interface Thread {
  calls: BirpcReturn<WorkerCalls, WorkerEvents>;
  /** Ends the thread at once. Calls still under way reject with `reason`. */
  stop(reason: Error): void;
}

/** The reason given to work that the user cancelled or replaced. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** Drawing makes many short-lived objects, and a larger nursery collects them less often. */
const YOUNG_HEAP_MB = 64;

export function startThread(events: WorkerEvents = { onStage: (): void => undefined }): Thread {
  // The bundle puts every entry point in one folder.
  const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const calls = createBirpc<WorkerCalls, WorkerEvents>(events, {
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.on('message', listener),
    timeout: -1,
  });
  const stop = (reason: Error): void => {
    calls.$rejectPendingCalls(({ reject }) => reject(reason));
    calls.$close();
    void worker.terminate();
  };
  worker.on('error', stop);
  return { calls, stop };
}
