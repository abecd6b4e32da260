import type { Frame } from '../frame.ts';
import { cutGullies, type Facet, grainAt, type Octaves } from './detail.ts';
import { CHANNELS, interpolateRow, type Lattice, RUGGEDNESS, readRow, SLOPE_EAST, SLOPE_SOUTH } from './lattice.ts';

/** The ground at one pixel, before it is coloured. */
export interface Landform extends Facet {
  /** How much the whole mountainside faces the light, before any gullies. */
  fallLight: number;
  grain: number;
  /** How far the pixel lies from a node of the lattice toward the next. */
  share: number;
}

export interface Detail {
  gullies: Octaves;
  grain: Octaves;
}

/** Light comes from the north-west, as on nearly all relief maps. */
export const LIGHT_EAST = 0.74;
export const LIGHT_SOUTH = 0.67;
/** The values of a landform. */
const FIELDS = 5;

/** Spelled with fractions, so that V8 keeps the fields as unboxed doubles. */
export function createLandform(): Landform {
  return { x: 0.5, y: 0.5, share: 0.5, ruggedness: 0.5, east: 0.5, south: 0.5, ridge: 0.5, fallLight: 0.5, grain: 0.5 };
}

export function addDetail(form: Landform, { gullies, grain }: Detail): void {
  cutGullies(gullies, form);
  form.grain += grainAt(grain, form);
}

/** Finds a landform's pixel in a lattice's row, and gives the node before it. */
export function locate(form: Landform, { stepPixels, firstColumn }: Lattice, row: Float32Array): number {
  const position = form.x / stepPixels - firstColumn;
  const node = (position | 0) * CHANNELS;
  form.share = position - (position | 0);
  form.ruggedness = readRow(row, node + RUGGEDNESS, form.share);
  return node;
}

/** The landform that the cells give, between a node of a lattice's row and the next. */
export function readSlope(form: Landform, row: Float32Array, node: number): void {
  const { share, ruggedness } = form;
  const east = readRow(row, node + SLOPE_EAST, share);
  const south = readRow(row, node + SLOPE_SOUTH, share);
  // Keeping the slope's direction but not its size makes it turn quickly at a crest, so ridges are crisp at any zoom.
  const steepness = Math.sqrt(east * east + south * south) + 0.5 * ruggedness * Math.sqrt(ruggedness) + 0.003;
  form.east = east / steepness;
  form.south = south / steepness;
  form.ridge = 0;
  form.grain = 0;
  form.fallLight = LIGHT_EAST * form.east + LIGHT_SOUTH * form.south;
}

/**
 * A frame's landform with its broad detail. That changes little from one pixel to the next, so it is worked out only
 * at every second pixel each way, and only near land. Those pixels are counted from the map's corner, so frames agree.
 */
export class BroadLandform {
  private readonly columns: number;
  private readonly values: Float32Array;

  constructor(
    private readonly frame: Frame,
    lattice: Lattice,
    cover: Uint8ClampedArray,
    detail: Detail,
  ) {
    this.columns = (frame.width >> 1) + 2;
    const isWanted = new Uint8Array(this.columns * ((frame.height >> 1) + 2));
    for (let y = 0, pixel = 0; y < frame.height; y++) {
      const row = ((y + (frame.top & 1)) >> 1) * this.columns;
      for (let x = frame.left & 1, end = x + frame.width; x < end; x++, pixel++)
        if (cover[pixel] > 0) isWanted[row + (x >> 1)] = 1;
    }
    this.values = new Float32Array(FIELDS * isWanted.length);
    const row = new Float32Array(lattice.columns * CHANNELS);
    for (let start = 0; start < isWanted.length; start += this.columns)
      this.fillRow(start, isWanted, lattice, row, detail);
  }

  /** `x` and `y` are counted from the frame's corner. */
  read(form: Landform, x: number, y: number): void {
    const { values, columns, frame } = this;
    const across = x + (frame.left & 1);
    const down = y + (frame.top & 1);
    const first = FIELDS * ((down >> 1) * columns + (across >> 1));
    const second = first + FIELDS * (across & 1);
    const below = FIELDS * columns * (down & 1);
    form.east = meanOfFour(values, first, second, below);
    form.south = meanOfFour(values, first + 1, second + 1, below);
    form.ridge = meanOfFour(values, first + 2, second + 2, below);
    form.fallLight = meanOfFour(values, first + 3, second + 3, below);
    form.grain = meanOfFour(values, first + 4, second + 4, below);
  }

  private fillRow(start: number, isWanted: Uint8Array, lattice: Lattice, row: Float32Array, detail: Detail): void {
    const { values, columns, frame } = this;
    const form = createLandform();
    form.y = frame.top - (frame.top & 1) + (2 * start) / columns + 0.5;
    interpolateRow(lattice, form.y, row);
    for (let column = 0, index = start; column < columns; column++, index++) {
      const above = Math.max(index - columns, 0);
      // A pixel reads the value at or before it, and the next each way.
      if (!(isWanted[index] || isWanted[above] || isWanted[Math.max(index - 1, 0)] || isWanted[Math.max(above - 1, 0)]))
        continue;
      form.x = frame.left - (frame.left & 1) + 2 * column + 0.5;
      readSlope(form, row, locate(form, lattice, row));
      addDetail(form, detail);
      values[FIELDS * index] = form.east;
      values[FIELDS * index + 1] = form.south;
      values[FIELDS * index + 2] = form.ridge;
      values[FIELDS * index + 3] = form.fallLight;
      values[FIELDS * index + 4] = form.grain;
    }
  }
}

function meanOfFour(values: Float32Array, first: number, second: number, below: number): number {
  return (values[first] + values[second] + values[first + below] + values[second + below]) / 4;
}
