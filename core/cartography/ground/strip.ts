import { CHANNELS, type Lattice } from './lattice.ts';

/** Some pixels of one row, by their middles, counted from the map's corner. */
export interface Pixels {
  count: number;
  x: Float64Array;
  y: number;
}

/**
 * The pixels of one row that are land, with the shape of the ground at each. Every step of the painting runs along a
 * whole strip, so that the processor works on many pixels at once and never waits out one pixel's roots and divisions.
 */
export interface Strip extends Pixels {
  /** The lattice at this height. */
  row: Float32Array;
  /** Where the node before a pixel starts in `row`, and how far the pixel lies toward the next. */
  node: Int32Array;
  share: Float64Array;
  ruggedness: Float64Array;
  /** The direction in which the ground rises, about 1 long. */
  east: Float64Array;
  south: Float64Array;
  /** How much it stands out as a ridge. */
  ridge: Float64Array;
  /** How much the whole mountainside faces the light, before any gullies. */
  fallLight: Float64Array;
  grain: Float64Array;
}

export function createStrip(mostPixels: number, lattice: Lattice): Strip {
  const values = (): Float64Array => new Float64Array(mostPixels);
  return {
    count: 0,
    x: values(),
    y: 0.5,
    row: new Float32Array(lattice.columns * CHANNELS),
    node: new Int32Array(mostPixels),
    share: values(),
    ruggedness: values(),
    east: values(),
    south: values(),
    ridge: values(),
    fallLight: values(),
    grain: values(),
  };
}

/** Takes the places that are not 0 in a mask. The first is at `firstX`, and they are `step` pixels apart. */
export function gatherPixels(strip: Strip, mask: Uint8ClampedArray, firstX: number, step: number): void {
  const { x } = strip;
  let count = 0;
  for (let place = 0; place < mask.length; place++) if (mask[place] > 0) x[count++] = firstX + step * place;
  strip.count = count;
}

/** Fills `values` with a channel of the lattice at each pixel. */
export function readChannel({ count, row, node, share }: Strip, channel: number, values: Float64Array): void {
  for (let index = 0; index < count; index++) {
    const before = row[node[index] + channel];
    values[index] = before + (row[node[index] + channel + CHANNELS] - before) * share[index];
  }
}
