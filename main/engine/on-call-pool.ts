import { Pool } from './pool.ts';
import type { Thread } from './thread.ts';

/** An idle thread uses no CPU, but it keeps tens of megabytes, and starts again in a tenth of a second. */
const LONGEST_IDLE_MS = 30_000;

/** Threads that start with their first job and end when they have had none for a while. */
export class OnCallPool {
  private pool: Pool | undefined;
  private jobs: number = 0;
  private dismissal: NodeJS.Timeout | undefined;

  constructor(private readonly mostThreads: number) {}

  async run<Result>(job: (calls: Thread['calls']) => Promise<Result>): Promise<Result> {
    clearTimeout(this.dismissal);
    this.pool ??= new Pool(this.mostThreads);
    this.jobs++;
    let idleMs = LONGEST_IDLE_MS;
    try {
      return await this.pool.run(job);
    } catch (error) {
      // The thread may have died, and would then fail every later job.
      idleMs = 0;
      throw error;
    } finally {
      if (--this.jobs === 0) this.dismissal = setTimeout(() => this.dismiss(), idleMs);
    }
  }

  private dismiss(): void {
    void this.pool?.stop();
    this.pool = undefined;
  }
}
