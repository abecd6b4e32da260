import { availableParallelism } from 'node:os';
import { Cancelled, startThread, type Thread } from './thread.ts';
import type { ChartedWorld } from './worker.ts';

/** Each thread keeps its own colours of every cell, and beyond this many they gain little. */
const MOST_THREADS = 8;

/** Threads that paint one world. */
export interface Pool {
  size: number;
  hold(world: ChartedWorld): void;
  /** Runs a job on the thread that has the fewest waiting. */
  run<Result>(job: (calls: Thread['calls']) => Promise<Result>): Promise<Result>;
  stop(): void;
}

export function startPool(mostThreads: number = MOST_THREADS): Pool {
  const size = Math.min(mostThreads, availableParallelism(), MOST_THREADS);
  const members = Array.from({ length: size }, () => ({ thread: startThread(), jobs: 0 }));
  return {
    size,
    hold(world: ChartedWorld): void {
      for (const { thread } of members) void thread.calls.hold.asEvent(world);
    },
    async run<Result>(job: (calls: Thread['calls']) => Promise<Result>): Promise<Result> {
      const member = members.reduce((idlest, other) => (other.jobs < idlest.jobs ? other : idlest));
      member.jobs++;
      try {
        return await job(member.thread.calls);
      } finally {
        member.jobs--;
      }
    },
    stop(): void {
      for (const { thread } of members) thread.stop(new Cancelled());
    },
  };
}
