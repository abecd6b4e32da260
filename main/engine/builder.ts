import type { Progress } from '../../core/protocol.ts';
import { staleStages } from '../../core/regions/pipeline.ts';
import type { Stage } from '../../core/regions/stage.ts';
import type { Recipe, World } from '../../core/regions/world.ts';
import { Cancelled, startThread, type Thread } from './thread.ts';
import type { ChartedWorld } from './worker.ts';

/** Makes or opens one world at a time, on a thread of its own. A new job cancels the one under way. */
export class Builder {
  private thread: Thread = this.start();
  private stages: readonly Stage[] = [];
  private job: Promise<ChartedWorld> | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  generate(recipe: Recipe, previous?: World): Promise<ChartedWorld> {
    this.stages = staleStages(recipe, previous?.recipe);
    return this.run('Generating', () => this.thread.calls.generate(recipe, previous));
  }

  open(path: string): Promise<ChartedWorld> {
    return this.run('Opening', () => this.thread.calls.open(path));
  }

  /** A stage cannot be interrupted, so its thread is ended and another started. */
  cancel(): void {
    if (!this.job) return;
    this.job = undefined;
    this.thread.stop(new Cancelled());
    this.thread = this.start();
  }

  private start(): Thread {
    return startThread({
      onStage: (id) => {
        const index = this.stages.findIndex((stage) => stage.id === id);
        if (index >= 0) this.onProgress({ title: this.stages[index].title, share: (index + 0.5) / this.stages.length });
      },
    });
  }

  private async run(title: string, begin: () => Promise<ChartedWorld>): Promise<ChartedWorld> {
    this.cancel();
    if (this.thread.calls.$closed) this.thread = this.start();
    this.onProgress({ title, share: 0 });
    const job = begin();
    this.job = job;
    try {
      return await job;
    } finally {
      if (this.job === job) this.job = undefined;
    }
  }
}
