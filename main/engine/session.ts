import { randomUUID } from 'node:crypto';
import type { Frame } from '../../core/cartography/frame.ts';
import { appearanceOf, type Look } from '../../core/cartography/look.ts';
import type { Legend } from '../../core/cartography/view.ts';
import type { EngineEvents, ExportRequest, Progress, Snapshot } from '../../core/protocol.ts';
import { createInspector, type Inspection, type Inspector, type Probe } from '../../core/regions/inspection.ts';
import { createRecipe } from '../../core/regions/recipe.ts';
import { summarize } from '../../core/regions/summary.ts';
import type { Recipe, World } from '../../core/regions/world.ts';
import { Builder } from './builder.ts';
import { type Pool, startPool } from './pool.ts';
import { Cancelled } from './thread.ts';
import type { ChartedWorld } from './worker.ts';

interface Open {
  world: World;
  snapshot: Snapshot;
  inspector?: Inspector;
}

/** The open world and everything that is done to it. A method that was cancelled gives null. */
export class Session {
  private readonly builder: Builder = new Builder((progress) => this.report(progress));
  private painters: Pool | undefined;
  private current: Open | undefined;
  private arriving: Promise<unknown> = Promise.resolve();
  private exporting: AbortController | undefined;
  private progress: Progress | null = null;

  constructor(private readonly events: EngineEvents) {}

  /** Tells a newly connected window all that it has missed. */
  replay(): void {
    if (this.current) this.events.showWorld(this.current.snapshot);
    this.events.showProgress(this.progress);
  }

  generate({ seed, settings }: Recipe): Promise<Snapshot | null> {
    return this.adopt(this.builder.generate(createRecipe(seed, settings), this.current?.world));
  }

  open(path: string): Promise<Snapshot | null> {
    return this.adopt(this.builder.open(path));
  }

  async save(path: string): Promise<Snapshot> {
    const { world, snapshot } = await this.settled();
    await this.pool().run((calls) => calls.save(path, world));
    return snapshot;
  }

  /** Whether the file was written. */
  async export(path: string, request: ExportRequest): Promise<boolean> {
    const { world } = await this.settled();
    const { exportWorld } = await import('./exports.ts');
    this.exporting = new AbortController();
    const { signal } = this.exporting;
    const onProgress = (share: number): void => this.report({ title: 'Exporting', share });
    try {
      onProgress(0);
      await exportWorld(path, { world, request, signal, onProgress });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    } finally {
      this.report(null);
    }
  }

  cancel(): void {
    this.builder.cancel();
    this.exporting?.abort();
  }

  async paintGround(revision: string, look: Look, frame: Frame): Promise<Uint8ClampedArray | null> {
    return revision === this.current?.snapshot.revision
      ? this.pool().run((calls) => calls.paintGround(look, frame))
      : null;
  }

  legends(look: Look): Legend[] {
    const { style, view } = appearanceOf(look);
    return this.current ? view.legends(this.current.world, style.palette) : [];
  }

  inspect(probe: Probe): Inspection | null {
    if (!this.current) return null;
    this.current.inspector ??= createInspector(this.current.world);
    return this.current.inspector(probe);
  }

  private pool(): Pool {
    this.painters ??= startPool();
    return this.painters;
  }

  private report(progress: Progress | null): void {
    this.progress = progress;
    this.events.showProgress(progress);
  }

  /** The world once any change under way is done, so that what is saved is what the settings say. */
  private async settled(): Promise<Open> {
    for (let awaited: unknown; awaited !== this.arriving; ) {
      awaited = this.arriving;
      await Promise.allSettled([awaited]);
    }
    if (!this.current) throw new Error('There is no world yet.');
    return this.current;
  }

  private adopt(arrival: Promise<ChartedWorld>): Promise<Snapshot | null> {
    // The painters start while the world is being made.
    const painters = this.pool();
    const adoption = arrival.then(
      ({ world, chart }) => {
        const snapshot = { revision: randomUUID(), recipe: world.recipe, summary: summarize(world), chart };
        this.current = { world, snapshot };
        this.events.showWorld(snapshot);
        painters.hold({ world, chart });
        return snapshot;
      },
      (error) => (error instanceof Cancelled ? null : Promise.reject(error)),
    );
    this.arriving = adoption;
    return adoption.finally(() => this.arriving === adoption && this.report(null));
  }
}
