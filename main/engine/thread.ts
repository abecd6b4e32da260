import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { KEEPING_ERRORS } from '../errors.ts';
import type { WorkerCalls, WorkerEvents } from './worker.ts';

export interface Thread {
  calls: BirpcReturn<WorkerCalls, WorkerEvents>;
  /** Ends the thread at once. Calls still under way reject with `reason`. */
  stop(reason: Error): Promise<void>;
}

/** The reason given to work that the user cancelled or replaced. */
export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** Drawing makes many short-lived objects, and a larger nursery collects them less often. */
const YOUNG_HEAP_MB = 64;

export function startThread(
  events: WorkerEvents = { onStage: (): void => undefined, onYear: (): void => undefined },
): Thread {
  // The bundle puts every entry point in one folder.
  const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), {
    // A thread would take the flags of a program that uses the library, and cannot start under --input-type.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const calls = createBirpc<WorkerCalls, WorkerEvents>(events, {
    ...KEEPING_ERRORS,
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.on('message', listener),
    timeout: -1,
  });
  const stop = async (reason: Error): Promise<void> => {
    calls.$rejectPendingCalls(({ reject }) => reject(reason));
    calls.$close();
    await worker.terminate();
  };
  worker.on('error', stop);
  return { calls, stop };
}
