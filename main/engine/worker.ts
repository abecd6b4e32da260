import { type MessagePort, parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Frame } from '../../core/cartography/frame.ts';
import type { Look } from '../../core/cartography/look.ts';
import type { Plan, Remade } from '../../core/editing/remake.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import type { Source } from '../../core/regions/source.ts';
import type { World } from '../../core/regions/world.ts';
import { KEEPING_ERRORS } from '../errors.ts';
import { shareWorld } from './sharing.ts';

// The entry point of every worker thread. No thread does every kind of work, so each kind is loaded when it is asked for.

export interface WorkerEvents {
  onStage(id: string): void;
  onYear(year: number): void;
}

type Work = (...given: never[]) => unknown;
type Call<Done extends Work> = (...given: Parameters<Done>) => Promise<Awaited<ReturnType<Done>>>;

/** Progress is told once in so many years. */
const REPORTED_YEARS = 25;

let held: World;

function lazy<Done extends Work>(load: () => Promise<Done>): Call<Done> {
  return async (...given) => Reflect.apply(await load(), undefined, given);
}

/** For work on the held world. That is read before the wait, during which another may arrive. */
function lazyOnHeld<Given extends unknown[], Result>(
  load: () => Promise<(world: World, ...given: Given) => Result>,
): (...given: Given) => Promise<Awaited<Result>> {
  return async (...given): Promise<Awaited<Result>> => {
    const world = held;
    return await (await load())(world, ...given);
  };
}

const worldFiles = (): Promise<typeof import('./world-files.ts')> => import('./world-files.ts');
const pictureWork = (): Promise<typeof import('./picture-work.ts')> => import('./picture-work.ts');
const layerWork = (): Promise<typeof import('./layer-work.ts')> => import('./layer-work.ts');
const groundPainter = lazyOnHeld(async () => (await import('./ground-work.ts')).groundPainterOf);

const calls = {
  /** It keeps what it can of `previous`. */
  async generate(plan: Plan, previous?: World, source?: Source): Promise<Remade> {
    const { remakeWorld } = await import('../../core/editing/remake.ts');
    const { world, discarded } = remakeWorld(plan, {
      previous,
      source,
      onStage: ({ id }) => void engine.onStage.asEvent(id),
      onYear: (year) => year % REPORTED_YEARS === 0 && void engine.onYear.asEvent(year),
    });
    return { world: shareWorld(world), discarded };
  },

  async open(path: string): Promise<AnyWorld> {
    const world = await (await worldFiles()).readWorld(path);
    return 'game' in world ? world : shareWorld(world);
  },
  openLevel: lazy(async () => (await worldFiles()).readLevel),
  save: lazy(async () => (await worldFiles()).writeWorld),

  /** Sets the region world that later calls paint. */
  hold(world: World): void {
    held = world;
  },
  prepareGround: async (look: Look): Promise<void> => void (await groundPainter(look)),
  paintGround: async (look: Look, frame: Frame): Promise<Uint8ClampedArray> => (await groundPainter(look))(frame),
  draftStroke: lazyOnHeld(async () => (await import('../../core/cartography/draft.ts')).draftStroke),
  paintPicture: lazyOnHeld(async () => (await pictureWork()).paintPicture),
  compressPicture: lazyOnHeld(async () => (await pictureWork()).compressPicture),
  rasterBand: lazyOnHeld(async () => (await import('./raster-work.ts')).rasterBand),

  matchSeeds: lazy(async () => (await import('./search-work.ts')).matchSeeds),
  bridgeLayers: lazy(async () => (await import('../../core/minecraft/bridge.ts')).bridgeLayers),
  paintLayers: lazy(async () => (await layerWork()).layerCalls.paintLayers),
  countShares: lazy(async () => (await layerWork()).layerCalls.countShares),
  findBiome: lazy(async () => (await layerWork()).layerCalls.findBiome),
  surveyPlot: lazy(async () => (await layerWork()).layerCalls.surveyPlot),
  findNearestSights: lazy(async () => (await layerWork()).layerCalls.findNearestSights),
  countLayerBand: lazy(async () => (await layerWork()).countLayerBand),
  paintLayerBand: lazy(async () => (await layerWork()).paintLayerBand),
  writeLayerBand: lazy(async () => (await layerWork()).writeLayerBand),
};

export type WorkerCalls = typeof calls;

const port = parentPort as MessagePort;
const engine = createBirpc<WorkerEvents, WorkerCalls>(calls, {
  ...KEEPING_ERRORS,
  post: (message) => port.postMessage(message),
  on: (listener) => port.on('message', listener),
});
