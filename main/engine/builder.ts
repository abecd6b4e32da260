import type { Progress } from '../../core/protocol.ts';
import type { Stage } from '../../core/regions/stage.ts';
import { Cancelled, startThread, type Thread } from './thread.ts';

export interface BuildJob<Result> {
  title: string;
  /** The stages and the years that it will run, for its progress. */
  stages?: readonly Stage[];
  years?: [first: number, last: number];
  isReplacing: boolean;
  /** It leaves the processor to other work until this resolves. */
  after?: Promise<void>;
  begin(calls: Thread['calls']): Promise<Result>;
}

/** So many years take about as long as a stage. */
const YEARS_PER_STEP = 40;

/** Makes or opens one world at a time, on a thread of its own. A new job cancels the one under way. */
export class Builder {
  private thread: Thread = this.start();
  private job: BuildJob<unknown> | undefined;
  /** Set while the job has yet to begin. */
  private stopWaiting: (() => void) | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  get isReplacing(): boolean {
    return this.job?.isReplacing ?? false;
  }

  async run<Result>(job: BuildJob<Result>): Promise<Result> {
    this.cancel();
    if (this.thread.calls.$closed) this.thread = this.start();
    this.job = job;
    this.onProgress({ title: job.title, share: 0, isReplacing: job.isReplacing });
    try {
      if (job.after) await this.waitFor(job.after);
      if (this.job !== job) throw new Cancelled();
      this.stopWaiting = undefined;
      return await job.begin(this.thread.calls);
    } finally {
      if (this.job === job) this.job = undefined;
    }
  }

  /** A stage cannot be interrupted, so its thread is ended and another started. */
  cancel(): void {
    if (!this.job) return;
    this.job = undefined;
    if (this.stopWaiting) {
      this.stopWaiting();
      this.stopWaiting = undefined;
    } else {
      void this.thread.stop(new Cancelled());
      this.thread = this.start();
    }
  }

  private waitFor(turn: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      this.stopWaiting = resolve;
      void turn.then(resolve);
    });
  }

  private start(): Thread {
    return startThread({
      onStage: (id) => {
        const index = this.job?.stages?.findIndex((stage) => stage.id === id) ?? -1;
        if (index >= 0) this.reportStep(this.job?.stages?.[index].title as string, index + 0.5);
      },
      onYear: (year) => {
        const { stages = [], years: [first, last] = [0, 0] } = this.job ?? {};
        this.reportStep(`Year ${year} of ${last}`, stages.length + (year - first) / YEARS_PER_STEP);
      },
    });
  }

  private reportStep(title: string, step: number): void {
    if (!this.job) return;
    const { stages = [], years: [first, last] = [0, 0], isReplacing } = this.job;
    this.onProgress({ title, share: step / (stages.length + (last + 1 - first) / YEARS_PER_STEP), isReplacing });
  }
}
