import type { Frame } from '../frame.ts';
import { addGrain, cutGullies, type Octaves } from './detail.ts';
import { CHANNELS, interpolateRow, type Lattice, RUGGEDNESS, SLOPE_EAST, SLOPE_SOUTH } from './lattice.ts';
import { createStrip, gatherPixels, readChannel, type Strip } from './strip.ts';

// The shape of the ground along a strip, before it is coloured.

export interface Detail {
  gullies: Octaves;
  grain: Octaves;
}

/** Light comes from the north-west, as on nearly all relief maps. */
export const LIGHT_EAST = 0.74;
export const LIGHT_SOUTH = 0.67;

const BROAD_FIELDS = ['east', 'south', 'ridge', 'fallLight', 'grain'] as const;

export function addDetail(strip: Strip, { gullies, grain }: Detail): void {
  cutGullies(gullies, strip);
  addGrain(grain, strip, strip.grain);
}

/** Finds a strip's pixels among the nodes, and how rugged they are. */
export function locate(strip: Strip, { stepPixels, firstColumn }: Lattice): void {
  const { count, x, node, share } = strip;
  for (let index = 0; index < count; index++) {
    const position = x[index] / stepPixels - firstColumn;
    node[index] = (position | 0) * CHANNELS;
    share[index] = position - (position | 0);
  }
  readChannel(strip, RUGGEDNESS, strip.ruggedness);
}

/** The landform that the cells give, with no detail yet. */
export function readSlopes(strip: Strip): void {
  const { count, ruggedness, east, south, ridge, grain, fallLight } = strip;
  readChannel(strip, SLOPE_EAST, east);
  readChannel(strip, SLOPE_SOUTH, south);
  for (let index = 0; index < count; index++) {
    // Keeping the slope's direction but not its size makes it turn quickly at a crest, so ridges are crisp at any zoom.
    const size = Math.sqrt(east[index] * east[index] + south[index] * south[index]);
    const perSteepness = 1 / (size + 0.5 * ruggedness[index] * Math.sqrt(ruggedness[index]) + 0.003);
    east[index] *= perSteepness;
    south[index] *= perSteepness;
    fallLight[index] = LIGHT_EAST * east[index] + LIGHT_SOUTH * south[index];
  }
  ridge.fill(0, 0, count);
  grain.fill(0, 0, count);
}

/** One row of the even pixels, with each of `BROAD_FIELDS` by column. */
interface BroadRow {
  y: number;
  fields: Float64Array[];
}

/**
 * A frame's landform with its broad detail. That changes little from one pixel to the next, so it is worked out only
 * at even pixels each way, and only near land. Those pixels are counted from the map's corner, so frames agree.
 */
export class BroadLandform {
  /** The even pixel at or before the frame's first. */
  private readonly left: number;
  private readonly isNearLand: Uint8ClampedArray;
  private readonly strip: Strip;
  /** A frame is read from the top down, and each of its rows needs at most two. */
  private readonly rows: BroadRow[];

  constructor(
    private readonly frame: Frame,
    private readonly lattice: Lattice,
    private readonly cover: Uint8ClampedArray,
    private readonly detail: Detail,
  ) {
    const columns = (frame.width >> 1) + 2;
    this.left = frame.left & ~1;
    this.isNearLand = new Uint8ClampedArray(columns);
    this.strip = createStrip(columns, lattice);
    this.rows = [0, 1].map(() => ({ y: Number.NaN, fields: BROAD_FIELDS.map(() => new Float64Array(columns)) }));
  }

  /** Gives each of a strip's pixels the mean of the even pixels around it. */
  read(strip: Strip): void {
    const y = Math.floor(strip.y);
    const [upper, lower] = [this.rowAt(y & ~1), this.rowAt((y + 1) & ~1)];
    for (const [field, name] of BROAD_FIELDS.entries())
      readMeans(strip, this.left, upper.fields[field], lower.fields[field], strip[name]);
  }

  private rowAt(y: number): BroadRow {
    const row = this.rows[(y >> 1) & 1];
    if (row.y === y) return row;
    const { strip, lattice, left } = this;
    row.y = y;
    strip.y = y + 0.5;
    this.markNearLand(y);
    gatherPixels(strip, this.isNearLand, left + 0.5, 2);
    interpolateRow(lattice, strip.y, strip.row);
    locate(strip, lattice);
    readSlopes(strip);
    addDetail(strip, this.detail);
    for (const [field, name] of BROAD_FIELDS.entries()) spreadOverColumns(strip, left, strip[name], row.fields[field]);
    return row;
  }

  /** Marks the even pixels of a row that have land within one pixel. */
  private markNearLand(y: number): void {
    const { frame, cover, isNearLand } = this;
    isNearLand.fill(0);
    for (let row = Math.max(0, y - 1 - frame.top); row <= Math.min(frame.height - 1, y + 1 - frame.top); row++) {
      for (let x = frame.left & 1, pixel = row * frame.width, end = pixel + frame.width; pixel < end; x++, pixel++)
        if (cover[pixel] > 0) isNearLand[x >> 1] = isNearLand[(x + 1) >> 1] = 1;
    }
  }
}

function spreadOverColumns({ count, x }: Strip, left: number, values: Float64Array, byColumn: Float64Array): void {
  for (let index = 0; index < count; index++) byColumn[(x[index] - left) >> 1] = values[index];
}

function readMeans(
  { count, x }: Strip,
  left: number,
  upper: Float64Array,
  lower: Float64Array,
  values: Float64Array,
): void {
  for (let index = 0; index < count; index++) {
    const across = (x[index] - left) | 0;
    const west = across >> 1;
    const east = (across + 1) >> 1;
    values[index] = 0.25 * (upper[west] + upper[east] + lower[west] + lower[east]);
  }
}
