import { writeSync } from 'node:fs';
import { type Frame, frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { paintLayerGround } from '../../core/cartography/layer-map/ground.ts';
import { sharesOf } from '../../core/cartography/layer-map/legend.ts';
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
import { createGenerator, type Source } from '../../core/minecraft/layer-world.ts';
import { findNearestBiome } from '../../core/minecraft/nearest-biome.ts';
import type { LayerCalls, LayerExport } from '../../core/protocol.ts';
import { type Band, compressBand, compressIndexedBand } from './png.ts';

// What a worker thread does for layer worlds.

let latest: { key: string; generator: Generator } | undefined;
/** Reused for every band, because fresh memory costs about as much as the cells do. */
let bandCodes = new Uint8Array(0);

function generatorFor(source: Source): Generator {
  const key = JSON.stringify([source.game, source.stack]);
  if (latest?.key !== key) latest = { key, generator: createGenerator(source) };
  return latest.generator;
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
    return sharesOf(
      sampling.node.kind,
      sampleCodes(generator, sampling, cellsIn(frameBox(frame, pixelsPerUnit(frame)), cellBlocks(sampling))),
    );
  },
  findBiome: (source, biome, from) => findNearestBiome(generatorFor(source), biome, from),
};

export function paintLayerBand(source: Source, request: LayerExport, band: Area): Band {
  const generator = generatorFor(source);
  const sampling = exportSampling(generator.nodes, request);
  if (!request.hasRelief) return compressIndexedBand(codesOfBand(generator, sampling, band), band.width);
  const frame: Frame = {
    left: band.x,
    top: band.z,
    width: band.width,
    height: band.height,
    pixelsPerPoint: 1,
    pointsPerUnit: 1 / cellBlocks(sampling),
  };
  const look = { hasRelief: true, isAmplified: source.game.worldType === 'amplified' };
  return compressBand(new Uint8Array(paintLayerGround(generator, sampling, look, frame).buffer), band.width);
}

/** Writes a band's cells straight to their place in an open file, so that they never cross between threads. */
export function writeLayerBand(source: Source, request: LayerExport, band: Area, descriptor: number): void {
  const generator = generatorFor(source);
  const sampling = exportSampling(generator.nodes, request);
  const cells =
    request.layer === undefined ? codesOfBand(generator, sampling, band) : generator.values(sampling.node, band);
  const position = (band.z - request.area.z) * band.width * cells.BYTES_PER_ELEMENT;
  for (let done = 0; done < cells.byteLength; )
    done += writeSync(descriptor, cells, done, cells.byteLength - done, position + done);
}
