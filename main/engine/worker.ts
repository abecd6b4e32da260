import { type MessagePort, parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type Chart, createChart } from '../../core/cartography/chart.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { createGroundPainter, type GroundPainter } from '../../core/cartography/ground.ts';
import { appearanceOf, type Look } from '../../core/cartography/look.ts';
import { createPictureScenes, type Picture } from '../../core/cartography/picture.ts';
import type { Scene } from '../../core/cartography/scene/marks.ts';
import { generateWorld } from '../../core/regions/pipeline.ts';
import type { Recipe, World } from '../../core/regions/world.ts';
import { type Band, compressBand } from './png.ts';
import { shareWorld } from './sharing.ts';

// The entry point of every worker thread. Modules that only some threads need are loaded when they are asked for.

export interface ChartedWorld {
  world: World;
  chart: Chart;
}

export interface WorkerEvents {
  onStage(id: string): void;
}

let held: ChartedWorld;
let ground: { lookKey: string; paint: GroundPainter } | undefined;
let sceneOf: ((part: Frame) => Scene) | undefined;

function charted(world: World): ChartedWorld {
  return { world: shareWorld(world), chart: createChart(world) };
}

const calls = {
  generate(recipe: Recipe, previous?: World): ChartedWorld {
    return charted(generateWorld(recipe, { previous, onStage: ({ id }) => void engine.onStage.asEvent(id) }));
  },

  async open(path: string): Promise<ChartedWorld> {
    const { readWorld } = await import('./files.ts');
    return charted(await readWorld(path));
  },

  async save(path: string, world: World): Promise<void> {
    const { writeWorld } = await import('./files.ts');
    await writeWorld(path, world);
  },

  /** Sets the world that later calls paint. */
  hold(world: ChartedWorld): void {
    held = world;
    ground = undefined;
    sceneOf = undefined;
  },

  paintGround(look: Look, frame: Frame): Uint8ClampedArray {
    const lookKey = JSON.stringify(look);
    if (ground?.lookKey !== lookKey)
      ground = { lookKey, paint: createGroundPainter(held.world, held.chart, appearanceOf(look)) };
    return ground.paint(frame);
  },

  /** A thread paints the bands of one picture for each world that it holds. */
  async paintBand(picture: Picture, band: Frame): Promise<Band> {
    const { measureWithSkia, paintWithSkia } = await import('./skia.ts');
    sceneOf ??= createPictureScenes(held.chart, picture, measureWithSkia);
    return compressBand(paintWithSkia(calls.paintGround(picture.look, band), sceneOf(band), band), band.width);
  },
};

export type WorkerCalls = typeof calls;

const port = parentPort as MessagePort;
const engine = createBirpc<WorkerEvents, WorkerCalls>(calls, {
  post: (message) => port.postMessage(message),
  on: (listener) => port.on('message', listener),
});
