import type { Almanac } from '../../core/almanac/almanac.ts';
import type { Draft, DraftRequest } from '../../core/cartography/draft.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import type { Look } from '../../core/cartography/look.ts';
import { applyEdit } from '../../core/editing/apply.ts';
import { describeDeed, describeLayerChange, describeRecipe } from '../../core/editing/describe.ts';
import { applyDifference } from '../../core/editing/difference.ts';
import type { Edit } from '../../core/editing/edits.ts';
import { type Plan, replan } from '../../core/editing/remake.ts';
import { type Start, startOf } from '../../core/editing/sitting.ts';
import { type Direction, Steps, wayBetween } from '../../core/editing/steps.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import { InputError } from '../../core/input-error.ts';
import type { Bridge } from '../../core/minecraft/bridge.ts';
import type { Version } from '../../core/minecraft/game.ts';
import type { LayerView, LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { Blueprint, EngineEvents, ExportRequest, Progress } from '../../core/protocol.ts';
import { staleStages } from '../../core/regions/pipeline.ts';
import { createRecipe } from '../../core/regions/recipe.ts';
import type { Recipe, World } from '../../core/regions/world.ts';
import { Builder, type BuildJob } from './builder.ts';
import { makeWorld, type Order, openMade } from './making.ts';
import { lineageOf, type OpenWorld, openAnew, openRevised, type Revision, revisionOf, worldOf } from './open-world.ts';
import { Painters } from './painters.ts';
import { Scribe } from './scribe.ts';
import { Cancelled } from './thread.ts';
import type { WorkerCalls } from './worker.ts';

/** What came of a request from the window. There is no revision if nothing changed. */
export interface Change {
  revision: Revision | null;
  /** What was repaired, or what would have been discarded. */
  notes: string[];
}

const NO_CHANGE: Change = { revision: null, notes: [] };

function checked({ seed, settings, years, rolls }: Recipe): Recipe {
  return createRecipe(seed, settings, years, rolls);
}

/** The open world and everything that is done to it. A method that was cancelled or came too late gives null. */
export class Session {
  private readonly builder: Builder = new Builder((progress) => this.report(progress));
  readonly painters: Painters = new Painters();
  private readonly scribe: Scribe = new Scribe((progress) => this.report(progress));
  private current: OpenWorld | undefined;
  /** The open region world as it came from its file. */
  private opened: World | undefined;
  private steps: Steps = new Steps();
  private arriving: Promise<unknown> = Promise.resolve();
  private progress: Progress | null = null;

  constructor(private readonly events: Omit<EngineEvents, 'showSearch'>) {}

  /** Tells a newly connected window all that it has missed. */
  replay(): void {
    if (this.current) this.events.showWorld(this.current.snapshot);
    this.events.showProgress(this.progress);
    this.events.showSteps(this.steps.titles);
  }

  async create(blueprint: Blueprint): Promise<Revision | null> {
    if ('game' in blueprint) return this.load(async () => blueprint);
    const { recipe, source, deeds = [] } = blueprint;
    return (await this.track(() => this.generate({ plan: { recipe: checked(recipe), deeds }, source }, true))).revision;
  }

  /** Makes a lost world again. It keeps what it can of a file of an earlier state, whose land another release may have made. */
  remake(blueprint: Blueprint, earlierPath?: string): Promise<Revision | null> {
    return this.load(async (calls) => {
      if ('game' in blueprint) return blueprint;
      const { recipe, source, deeds = [] } = blueprint;
      const earlier = earlierPath
        ? await calls
            .open(earlierPath)
            .catch((error) => (error instanceof Cancelled ? Promise.reject(error) : undefined))
        : undefined;
      const previous = earlier && 'recipe' in earlier ? earlier : undefined;
      return (await calls.generate({ recipe, deeds }, previous, source)).world;
    });
  }

  /** Opens a world file or, with `level`, a Minecraft save. */
  open(path: string, level?: { version?: Version }): Promise<Revision | null> {
    return this.load((calls) => (level ? calls.openLevel(path, level.version) : calls.open(path)));
  }

  /** Reads the source of an atlas from a layer world, which takes seconds for a large one. */
  async bridgeLayers(...given: Parameters<WorkerCalls['bridgeLayers']>): Promise<Bridge | null> {
    let bridge: Bridge | null = null;
    await this.track(async () => {
      bridge = await this.builder.run({
        title: 'Reading the seed',
        isReplacing: true,
        begin: (calls) => calls.bridgeLayers(...given),
      });
      return NO_CHANGE;
    });
    return bridge;
  }

  /** A change meant for the open world must not cancel, or land in, the one that is replacing it. */
  async regenerate(recipe: Recipe, mayDiscard: boolean): Promise<Change> {
    const world = this.current?.regions?.survey.world;
    if (!world || this.builder.isReplacing) return NO_CHANGE;
    const { discarded, ...plan } = replan(world, checked(recipe));
    if (discarded.length > 0 && !mayDiscard) return { revision: null, notes: discarded };
    return this.track(() => this.generate(this.orderFor(plan), mayDiscard));
  }

  edit(edit: Edit, sittingId?: string): Change {
    const { current } = this;
    if (!current?.regions || this.builder.isBusy)
      throw new InputError('The world is still being made. Try again when it is done.');
    const start = this.startOfChange(sittingId);
    const { world, notes } = applyEdit(start.world as World, edit);
    const title = describeDeed(world.deeds[world.deeds.length - 1]);
    return { revision: this.advance(openRevised(current, world, this.painters), title, start), notes };
  }

  /** It waits for any change under way, so that quick presses each take one step. */
  takeStep(direction: Direction): Promise<Change> {
    const earlier = this.arriving;
    return this.track(async () => {
      await Promise.allSettled([earlier]);
      const [current, step] = [this.current, this.steps.next(direction)];
      if (!current || !step || this.builder.isBusy) return NO_CHANGE;
      const { way, revisionId } = step;
      const next =
        'plan' in way
          ? await this.make(way.plan)
          : openRevised(current, applyDifference(worldOf(current), way.difference), this.painters);
      this.steps.take(direction, { way: wayBetween(worldOf(next), worldOf(current)), revisionId: current.revisionId });
      return { revision: this.show({ ...next, revisionId }), notes: [] };
    });
  }

  /** The window already shows the change. */
  changeLayerWorld(id: string, world: LayerWorld, sittingId?: string): Revision | null {
    const { current } = this;
    if (current?.snapshot.id !== id) return null;
    const { world: before, ...start } = this.startOfChange(sittingId);
    this.current = openRevised(current, world, this.painters);
    // Moving the view is not a step, so the way back leaves it where it is.
    const way = wayBetween(world, { ...(before as LayerWorld), view: world.view });
    this.steps.add({ title: describeLayerChange(before as LayerWorld, world), way, ...start });
    this.events.showSteps(this.steps.titles);
    return revisionOf(this.current);
  }

  noteView(id: string, view: LayerView): void {
    const snapshot = this.current?.snapshot;
    if (snapshot?.id === id && snapshot.kind === 'layers') snapshot.world = { ...snapshot.world, view };
  }

  async save(path: string): Promise<Revision> {
    const open = await this.settled();
    const revision = revisionOf(open);
    await this.scribe.save(path, worldOf(open), true);
    return revision;
  }

  /** False if the world has moved on from that revision. It waits for no change under way, which may be long. */
  async autosave(path: string, revisionId: string): Promise<boolean> {
    const { current } = this;
    if (current?.revisionId !== revisionId) return false;
    await this.scribe.save(path, worldOf(current), false);
    return true;
  }

  /** Whether the file was written. */
  async export(path: string, request: ExportRequest): Promise<boolean> {
    return this.scribe.export(path, worldOf(await this.settled()), request);
  }

  cancel(): void {
    this.builder.cancel();
    this.scribe.cancelExport();
  }

  async paintGround(landId: string, look: Look, frame: Frame): Promise<Uint8ClampedArray | null> {
    return landId === lineageOf(this.current).landId ? this.painters.paintGround(look, frame) : null;
  }

  async draftStroke(landId: string, request: DraftRequest): Promise<Draft | null> {
    return landId === lineageOf(this.current).landId ? this.painters.run((calls) => calls.draftStroke(request)) : null;
  }

  consult<Name extends keyof Almanac>(
    id: string,
    name: Name,
    ...given: Parameters<Almanac[Name]>
  ): ReturnType<Almanac[Name]> | null {
    const almanac = id === this.current?.snapshot.id ? this.current.regions?.almanac : undefined;
    return almanac ? Reflect.apply(almanac[name], undefined, given) : null;
  }

  private orderFor(plan: Plan): Order {
    return { plan, current: this.current, opened: this.opened };
  }

  private async make(plan: Plan, after?: Promise<void>): Promise<OpenWorld> {
    const order = this.orderFor(plan);
    return openMade(order, (await makeWorld(this.builder, order, { after })).world, this.painters);
  }

  /** New land with no edits is shown as soon as it is founded. Its history is run once its first tiles are out. */
  private async generate(order: Order, mayDiscard: boolean): Promise<Change> {
    const { plan, current } = order;
    const old = current?.regions?.survey.world.recipe;
    const isShownEarly = plan.deeds.length === 0 && plan.recipe.years > 0 && staleStages(plan.recipe, old).length > 0;
    const { world, discarded } = await makeWorld(this.builder, order, isShownEarly ? { years: 0 } : {});
    if (discarded.length > 0 && !mayDiscard) return { revision: null, notes: discarded };
    const open = openMade(order, world, this.painters);
    const revision = old ? this.advance(open, describeRecipe(old, plan.recipe)) : this.replace(open);
    if (!isShownEarly) return { revision, notes: [] };
    const finished = await this.make(plan, this.painters.nextLull()).catch((error) =>
      error instanceof Cancelled ? undefined : Promise.reject(error),
    );
    return { revision: finished ? this.show(finished) : revision, notes: [] };
  }

  private async load(begin: BuildJob<AnyWorld>['begin']): Promise<Revision | null> {
    const { revision } = await this.track(async () => {
      const open = openAnew(await this.builder.run({ title: 'Opening', isReplacing: true, begin }), this.painters);
      return { revision: this.replace(open, open.regions?.survey.world), notes: [] };
    });
    return revision;
  }

  private report(progress: Progress | null): void {
    this.progress = progress;
    this.events.showProgress(progress);
  }

  /** The world once any change under way is done, so that what is saved is what the settings say. */
  private async settled(): Promise<OpenWorld> {
    for (let awaited: unknown; awaited !== this.arriving;) {
      awaited = this.arriving;
      await Promise.allSettled([awaited]);
    }
    if (!this.current) throw new Error('There is no world yet.');
    return this.current;
  }

  /** Makes saves and exports wait for a world, and ends the progress when it has come. */
  private track(change: () => Promise<Change>): Promise<Change> {
    const arrival = change().catch((error) => (error instanceof Cancelled ? NO_CHANGE : Promise.reject(error)));
    this.arriving = arrival;
    return arrival.finally(() => this.arriving === arrival && this.report(null));
  }

  private replace(open: OpenWorld, opened?: World): Revision {
    this.opened = opened;
    this.steps = new Steps();
    return this.show(open);
  }

  private startOfChange(sittingId?: string): Start<AnyWorld> {
    const open = this.current as OpenWorld;
    return startOf({ world: worldOf(open), revisionId: open.revisionId, sittingId }, this.steps.next('undo'));
  }

  /** The window is told first, so that it need not wait while the way back is worked out. */
  private advance(
    open: OpenWorld,
    title: string,
    { world, ...start }: Start<AnyWorld> = this.startOfChange(),
  ): Revision {
    const revision = this.show(open);
    this.steps.add({ title, way: wayBetween(worldOf(open), world), ...start });
    this.events.showSteps(this.steps.titles);
    return revision;
  }

  private show(open: OpenWorld): Revision {
    this.current = open;
    this.events.showWorld(open.snapshot);
    this.events.showSteps(this.steps.titles);
    return revisionOf(open);
  }
}
