import { availableParallelism } from 'node:os';
import type { World } from '../../core/regions/world.ts';
import { Cancelled, startThread, type Thread } from './thread.ts';

/** Threads that work on one world. */
export class Pool {
  private readonly members: { thread: Thread; jobs: number }[];

  constructor(mostThreads: number = Number.POSITIVE_INFINITY) {
    this.members = Array.from({ length: Math.min(mostThreads, availableParallelism()) }, () => ({
      thread: startThread(),
      jobs: 0,
    }));
  }

  /** Its columns should be in shared memory, or each thread gets a copy. */
  hold(world: World): void {
    this.tellAll((calls) => calls.hold.asEvent(world));
  }

  /** Runs a job on the thread that has the fewest waiting. */
  async run<Result>(job: (calls: Thread['calls']) => Promise<Result>): Promise<Result> {
    const member = this.members.reduce((idlest, other) => (other.jobs < idlest.jobs ? other : idlest));
    member.jobs++;
    try {
      return await job(member.thread.calls);
    } finally {
      member.jobs--;
    }
  }

  /** Yields each item's result in order. Only a few run ahead of the reader, which bounds the memory that they take. */
  async *map<Item, Result>(
    items: Iterable<Item>,
    job: (calls: Thread['calls'], item: Item) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const running: Promise<Result>[] = [];
    for (const item of items) {
      const result = this.run((calls) => job(calls, item));
      // Its failure is thrown when its turn comes, if the reader gets that far.
      result.catch(() => undefined);
      if (running.push(result) >= 2 * this.members.length) yield await (running.shift() as Promise<Result>);
    }
    for (const result of running) yield await result;
  }

  protected tellAll(tell: (calls: Thread['calls']) => unknown): void {
    for (const { thread } of this.members) tell(thread.calls);
  }

  async stop(): Promise<void> {
    await Promise.all(this.members.map(({ thread }) => thread.stop(new Cancelled())));
  }
}
