import { randomUUID } from 'node:crypto';
import type { Frame } from '../../core/cartography/frame.ts';
import { appearanceOf, type Look } from '../../core/cartography/look.ts';
import type { Legend } from '../../core/cartography/view.ts';
import type { Version } from '../../core/minecraft/game.ts';
import type { LayerView, LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { EngineEvents, ExportRequest, Progress, Snapshot } from '../../core/protocol.ts';
import { createInspector, type Inspection, type Inspector, type Probe } from '../../core/regions/inspection.ts';
import { staleStages } from '../../core/regions/pipeline.ts';
import { createRecipe } from '../../core/regions/recipe.ts';
import { summarize } from '../../core/regions/summary.ts';
import type { Recipe, World } from '../../core/regions/world.ts';
import { Builder, type BuildJob } from './builder.ts';
import { MOST_PAINTERS, Pool } from './pool.ts';
import { Cancelled } from './thread.ts';
import type { Built } from './worker.ts';

/** Enough to make a world again. */
export type Blueprint = Recipe | LayerWorld;

/** One state of the open world. Every change gives a new `id`. */
export interface Revision {
  id: string;
  blueprint: Blueprint;
}

interface Open {
  snapshot: Snapshot;
  revisionId: string;
  /** Present for a region world. A layer world is all in its snapshot. */
  regions?: { world: World; inspector?: Inspector };
}

function revisionOf({ snapshot, revisionId }: Open): Revision {
  return { id: revisionId, blueprint: snapshot.kind === 'region' ? snapshot.recipe : snapshot.world };
}

function worldOf({ snapshot, regions }: Open): World | LayerWorld {
  return snapshot.kind === 'layers' ? snapshot.world : (regions?.world as World);
}

/** The open world and everything that is done to it. A method that was cancelled or came too late gives null. */
export class Session {
  private readonly builder: Builder = new Builder((progress) => this.report(progress));
  readonly painters: Pool = new Pool(MOST_PAINTERS);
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

  create(blueprint: Blueprint): Promise<Revision | null> {
    if ('game' in blueprint) return this.build({ title: 'Opening', isReplacing: true, begin: async () => blueprint });
    return this.generate(blueprint, undefined);
  }

  /** Opens a world file or, with `level`, a Minecraft save. */
  open(path: string, level?: { version?: Version }): Promise<Revision | null> {
    return this.build({
      title: 'Opening',
      isReplacing: true,
      begin: (calls) => (level ? calls.openLevel(path, level.version) : calls.open(path)),
    });
  }

  /** A change meant for the open world must not cancel, or land in, the one that is replacing it. */
  async regenerate(recipe: Recipe): Promise<Revision | null> {
    const previous = this.current?.regions?.world;
    return previous && !this.builder.isReplacing ? this.generate(recipe, previous) : null;
  }

  changeLayerWorld(id: string, world: LayerWorld): Revision | null {
    if (this.current?.snapshot.id !== id) return null;
    this.current = { snapshot: { kind: 'layers', id, world }, revisionId: randomUUID() };
    return revisionOf(this.current);
  }

  noteView(id: string, view: LayerView): void {
    const snapshot = this.current?.snapshot;
    if (snapshot?.id === id && snapshot.kind === 'layers') snapshot.world = { ...snapshot.world, view };
  }

  async save(path: string): Promise<Revision> {
    const open = await this.settled();
    const revision = revisionOf(open);
    await this.painters.run((calls) => calls.save(path, worldOf(open)));
    return revision;
  }

  /** Whether the file was written. */
  async export(path: string, request: ExportRequest): Promise<boolean> {
    const world = worldOf(await this.settled());
    const { exportWorld } = await import('./exports.ts');
    this.exporting = new AbortController();
    const { signal } = this.exporting;
    const onProgress = (share: number): void => this.report({ title: 'Exporting', share });
    try {
      onProgress(0);
      await exportWorld(path, world, request, { signal, onProgress });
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

  async paintGround(id: string, look: Look, frame: Frame): Promise<Uint8ClampedArray | null> {
    return id === this.current?.snapshot.id ? this.painters.run((calls) => calls.paintGround(look, frame)) : null;
  }

  legends(look: Look): Legend[] {
    const { style, view } = appearanceOf(look);
    return this.current?.regions ? view.legends(this.current.regions.world, style.palette) : [];
  }

  inspect(probe: Probe): Inspection | null {
    const regions = this.current?.regions;
    if (!regions) return null;
    regions.inspector ??= createInspector(regions.world);
    return regions.inspector(probe);
  }

  private generate({ seed, settings }: Recipe, previous: World | undefined): Promise<Revision | null> {
    const recipe = createRecipe(seed, settings);
    const stages = staleStages(recipe, previous?.recipe);
    return this.build({
      title: 'Generating',
      stages,
      isReplacing: !previous,
      begin: (calls) => calls.generate(recipe, previous),
    });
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

  private build(job: BuildJob): Promise<Revision | null> {
    const arrival = this.builder.run(job).then(
      (built) => this.adopt(built),
      (error) => (error instanceof Cancelled ? null : Promise.reject(error)),
    );
    this.arriving = arrival;
    return arrival.finally(() => this.arriving === arrival && this.report(null));
  }

  private adopt(built: Built): Revision {
    const id = randomUUID();
    if ('game' in built) {
      this.current = { snapshot: { kind: 'layers', id, world: built }, revisionId: id };
    } else {
      const { world, chart } = built;
      this.current = {
        snapshot: { kind: 'region', id, recipe: world.recipe, summary: summarize(world), chart },
        revisionId: id,
        regions: { world },
      };
    }
    this.events.showWorld(this.current.snapshot);
    if (!('game' in built)) this.painters.hold(built);
    return revisionOf(this.current);
  }
}
