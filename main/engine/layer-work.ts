import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { type Frame, frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { paintLayerGround } from '../../core/cartography/layer-map/ground.ts';
import { type Share, sharesOf } from '../../core/cartography/layer-map/legend.ts';
import type { LayerPicture } from '../../core/cartography/layer-map/picture.ts';
import {
  cellBlocks,
  cellsIn,
  exactSampling,
  type Sampling,
  sampleCodes,
  samplingFor,
} from '../../core/cartography/layer-map/sampling.ts';
import type { Generator } from '../../core/layers/generator.ts';
import type { Area } from '../../core/layers/patch.ts';
import { findNode, type Node } from '../../core/layers/stack.ts';
import { createGenerator, keyOfSource, type Source } from '../../core/minecraft/layer-world.ts';
import { findNearestBiome } from '../../core/minecraft/nearest-biome.ts';
import { findNearestSights } from '../../core/minecraft/sights/nearest.ts';
import { PlotBook, surveyPlot } from '../../core/minecraft/sights/plots.ts';
import type { LayerCalls, LayerExport } from '../../core/protocol.ts';
import { type Band, compressBand, compressIndexedBand } from './png.ts';

// What a worker thread does for layer worlds.

let latest: { key: string; generator: Generator; book: PlotBook } | undefined;
/** Reused for every band, because fresh memory costs about as much as the cells do. */
let bandCodes = new Uint8Array(0);

function keptFor(source: Source): NonNullable<typeof latest> {
  const key = keyOfSource(source);
  if (latest?.key !== key) latest = { key, generator: createGenerator(source), book: new PlotBook() };
  return latest;
}

function generatorFor(source: Source): Generator {
  return keptFor(source).generator;
}

export function exportSampling(nodes: readonly Node[], { layer, blocksPerCell }: LayerExport): Sampling {
  return layer === undefined ? exactSampling(nodes, blocksPerCell) : { node: findNode(nodes, layer), step: 1 };
}

function codesOfBand(generator: Generator, { node, step }: Sampling, band: Area): Uint8Array {
  const count = band.width * band.height;
  if (bandCodes.length < count) bandCodes = new Uint8Array(count);
  return generator.codes(node, band, step, bandCodes.subarray(0, count));
}

export const layerCalls: LayerCalls = {
  paintLayers(source, look, frame): Uint8ClampedArray {
    const generator = generatorFor(source);
    return paintLayerGround(generator, samplingFor(generator.nodes, 1 / pixelsPerUnit(frame), look.layer), look, frame);
  },
  countShares(source, layer, frame): ReturnType<LayerCalls['countShares']> {
    const generator = generatorFor(source);
    const sampling = samplingFor(generator.nodes, 1 / pixelsPerUnit(frame), layer);
    const area = cellsIn(frameBox(frame, pixelsPerUnit(frame)), cellBlocks(sampling));
    return sharesOf(sampling.node.kind, sampleCodes(generator, sampling, area));
  },
  findBiome: (source, biome, from) => findNearestBiome(generatorFor(source), biome, from),
  surveyPlot,
  findNearestSights: (source, ...question) => findNearestSights(keptFor(source).book, source, ...question),
};

/** What a band's cells stand for, with each one's share of it. */
export function countLayerBand(source: Source, request: LayerExport, band: Area): Share[] {
  const generator = generatorFor(source);
  const sampling = exportSampling(generator.nodes, request);
  return sharesOf(sampling.node.kind, codesOfBand(generator, sampling, band));
}

/** With neither relief nor a `picture` to draw over it, the band is of indices into a palette. */
export async function paintLayerBand(
  source: Source,
  request: LayerExport,
  band: Area,
  picture?: LayerPicture,
): Promise<Band> {
  const { generator, book } = keptFor(source);
  const sampling = exportSampling(generator.nodes, request);
  const { hasRelief = false } = request;
  const { x: left, z: top, width, height } = band;
  if (!hasRelief && !picture) return compressIndexedBand(codesOfBand(generator, sampling, band), width);
  const frame: Frame = { left, top, width, height, pixelsPerPoint: 1, pointsPerUnit: 1 / cellBlocks(sampling) };
  const look = { hasRelief, isAmplified: source.game.worldType === 'amplified' };
  if (!picture) return compressBand(new Uint8Array(paintLayerGround(generator, sampling, look, frame).buffer), width);
  const [{ paintWithSkia, measureWithSkia }, { composeLayerPicture }] = await Promise.all([
    import('./skia.ts'),
    import('../../core/cartography/layer-map/picture.ts'),
  ]);
  // Skia frees the last band's pixels only when the event loop turns.
  await setImmediate();
  const layers = composeLayerPicture(picture, (kind, box) => book.sightsIn(kind, box, source), measureWithSkia);
  return compressBand(paintWithSkia(paintLayerGround(generator, sampling, look, frame), layers, frame), width);
}

/** Writes a band's cells straight to their place in an open file, so that they never cross between threads. */
export function writeLayerBand(source: Source, request: LayerExport, band: Area, descriptor: number): void {
  const generator = generatorFor(source);
  const sampling = exportSampling(generator.nodes, request);
  const cells =
    request.layer === undefined ? codesOfBand(generator, sampling, band) : generator.values(sampling.node, band);
  const position = (band.z - request.area.z) * band.width * cells.BYTES_PER_ELEMENT;
  for (let done = 0; done < cells.byteLength;)
    done += writeSync(descriptor, cells, done, cells.byteLength - done, position + done);
}
