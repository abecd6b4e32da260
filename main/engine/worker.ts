import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { createAlmanac, type YearView } from '../../core/almanac/almanac.ts';
import { createSurveyor, type Survey, surveyWorld } from '../../core/cartography/chart.ts';
import { type Draft, type DraftRequest, draftStroke } from '../../core/cartography/draft.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { createGroundPainter, type GroundPainter } from '../../core/cartography/ground.ts';
import { appearanceOf, DEFAULT_LOOK, groundKeyOf, type Look, yearOf } from '../../core/cartography/look.ts';
import type { Picture } from '../../core/cartography/picture.ts';
import type { SceneLayer } from '../../core/cartography/scene/marks.ts';
import { type Plan, remakeWorld } from '../../core/editing/remake.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import type { Area } from '../../core/layers/patch.ts';
import type { Bridge } from '../../core/minecraft/bridge.ts';
import type { Version } from '../../core/minecraft/game.ts';
import type { Source as LayerSource, LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { LayerCalls } from '../../core/protocol.ts';
import type { Source } from '../../core/regions/source.ts';
import type { World } from '../../core/regions/world.ts';
import { KEEPING_ERRORS } from '../errors.ts';
import type { countLayerBand, paintLayerBand, writeLayerBand } from './layer-work.ts';
import { type Band, compressBand } from './png.ts';
import type { rasterBand } from './raster-work.ts';
import type { matchSeeds } from './search-work.ts';
import { shareWorld } from './sharing.ts';

// The entry point of every worker thread. Modules that only some threads need are loaded when they are asked for.

export interface ChartedWorld {
  survey: Survey;
  latest: YearView;
  /** The edits that it had no place for. */
  discarded?: string[];
}

export type Built = ChartedWorld | LayerWorld;

export interface WorkerEvents {
  onStage(id: string): void;
  onYear(year: number): void;
}

type LayerWork = LayerCalls & {
  countLayerBand: typeof countLayerBand;
  paintLayerBand: typeof paintLayerBand;
  writeLayerBand: typeof writeLayerBand;
};

/** Progress is told once in so many years. */
const REPORTED_YEARS = 25;

let held: Survey;
let surveyIn: (year: number) => Survey;
let ground: { lookKey: string; survey: Survey; paint: GroundPainter } | undefined;
let layers: SceneLayer[] | undefined;

/** `earlier` is a survey of the same land, if there is one. */
function charted(unshared: World, earlier?: Omit<Survey, 'world'>): ChartedWorld {
  const world = shareWorld(unshared);
  const survey = earlier ? { ...earlier, world } : surveyWorld(world);
  return { survey, latest: createAlmanac(survey).viewYear(DEFAULT_LOOK) };
}

function layerCall<Name extends keyof LayerWork>(
  name: Name,
): (...given: Parameters<LayerWork[Name]>) => Promise<Awaited<ReturnType<LayerWork[Name]>>> {
  return async (...given) => {
    const { layerCalls, ...rest } = await import('./layer-work.ts');
    return Reflect.apply({ ...layerCalls, ...rest }[name], undefined, given);
  };
}

const calls = {
  /** It keeps what it can of `previous`. A `survey` is given if the land will be the same. */
  generate(plan: Plan, previous?: World, survey?: Omit<Survey, 'world'>, source?: Source): Built {
    const { world, discarded } = remakeWorld(plan, {
      previous,
      source,
      onStage: ({ id }) => void engine.onStage.asEvent(id),
      onYear: (year) => year % REPORTED_YEARS === 0 && void engine.onYear.asEvent(year),
    });
    return { ...charted(world, survey), discarded };
  },

  async open(path: string): Promise<Built> {
    const world = await (await import('./world-files.ts')).readWorld(path);
    return 'game' in world ? world : charted(world);
  },

  async openLevel(path: string, version?: Version): Promise<Built> {
    return (await import('./world-files.ts')).readLevel(path, version);
  },

  async save(path: string, world: AnyWorld, keepsBackup: boolean): Promise<void> {
    await (await import('./world-files.ts')).writeWorld(path, world, keepsBackup);
  },

  /** Sets the region world that later calls paint. */
  hold(survey: Survey): void {
    held = survey;
    surveyIn = createSurveyor(survey);
    ground = undefined;
    layers = undefined;
  },

  paintGround(look: Look, frame: Frame): Uint8ClampedArray {
    const lookKey = groundKeyOf(look);
    const survey = surveyIn(yearOf(look, Number.POSITIVE_INFINITY));
    if (ground?.lookKey !== lookKey || ground.survey !== survey)
      ground = { lookKey, survey, paint: createGroundPainter(survey.world, survey.land, appearanceOf(look)) };
    return ground.paint(frame);
  },

  async matchSeeds(...given: Parameters<typeof matchSeeds>): Promise<ReturnType<typeof matchSeeds>> {
    return (await import('./search-work.ts')).matchSeeds(...given);
  },

  draftStroke: (request: DraftRequest): Draft => draftStroke(held.world, request),

  /** RGBA rows. A thread paints the bands of one picture for each world that it holds. */
  async paintPicture(picture: Picture, band: Frame): Promise<Uint8Array> {
    const { layersOfPicture, paintWithSkia } = await import('./picture-work.ts');
    // Skia frees the last band's pixels only when the event loop turns, which it never does while calls keep coming.
    await setImmediate();
    layers ??= layersOfPicture(held, picture);
    return paintWithSkia(calls.paintGround(picture.look, band), layers, band);
  },

  async compressPicture(picture: Picture, band: Frame): Promise<Band> {
    return compressBand(await calls.paintPicture(picture, band), band.width);
  },

  async rasterBand(order: Parameters<typeof rasterBand>[1]): Promise<ReturnType<typeof rasterBand>> {
    return (await import('./raster-work.ts')).rasterBand(held, order);
  },

  async bridgeLayers(source: LayerSource, area: Area, kmPerBlock?: number): Promise<Bridge> {
    return (await import('../../core/minecraft/bridge.ts')).bridgeLayers(source, area, kmPerBlock);
  },

  paintLayers: layerCall('paintLayers'),
  countShares: layerCall('countShares'),
  findBiome: layerCall('findBiome'),
  surveyPlot: layerCall('surveyPlot'),
  findNearestSights: layerCall('findNearestSights'),
  countLayerBand: layerCall('countLayerBand'),
  paintLayerBand: layerCall('paintLayerBand'),
  writeLayerBand: layerCall('writeLayerBand'),
};

export type WorkerCalls = typeof calls;

const port = parentPort as MessagePort;
const engine = createBirpc<WorkerEvents, WorkerCalls>(calls, {
  ...KEEPING_ERRORS,
  post: (message) => port.postMessage(message),
  on: (listener) => port.on('message', listener),
});
