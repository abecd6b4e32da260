/** A rectangle of a layer's cells. x grows east and z grows south. */
export interface Area {
  x: number;
  z: number;
  width: number;
  height: number;
}

export function growArea({ x, z, width, height }: Area, margin: number): Area {
  return { x: x - margin, z: z - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(outer: Area, { x, z, width, height }: Area): boolean {
  return x >= outer.x && z >= outer.z && x + width <= outer.x + outer.width && z + height <= outer.z + outer.height;
}

// Every patch lives in one block of memory, because V8 reads a constant array about twice as fast as one that it is
// handed. The system commits only the pages that are touched. Three quarters of it hold the largest piece of the
// largest stack.
const MEMORY_BYTES = 1 << 28;
/** Rules read and write four cells at a time, so rows have room to spare at both ends. */
const ROW_SLACK = 8;

/** One byte for each cell. */
export const cells: Uint8Array = new Uint8Array(MEMORY_BYTES);
/** Four cells at a place that is a multiple of four. */
export const words: Int32Array = new Int32Array(cells.buffer);
const view = new DataView(cells.buffer);

/** Four cells at any place, the westmost in the low byte. */
export const fourAt = (at: number): number => {
  return view.getInt32(at, true);
};

/** A cell and its east, south and south-east neighbours, from the low byte up. */
export const squareAt = (at: number, stride: number): number =>
  view.getUint16(at, true) | (view.getUint16((at + stride) | 0, true) << 16);

/** Looks up each of four cells in a table. */
export const lookUpFour = (table: Uint8Array, four: number): number =>
  table[four & 255] | (table[(four >> 8) & 255] << 8) | (table[(four >> 16) & 255] << 16) | (table[four >>> 24] << 24);

let usedBytes = ROW_SLACK;
/** Counts the times that the memory has been taken back. A patch from an earlier era is gone. */
let era = 0;

/** Between two pieces of work, takes back the memory of all patches once so much is used. They are then made again. */
export function reclaimMemory(leastBytes: number = MEMORY_BYTES / 4): void {
  if (usedBytes < leastBytes) return;
  usedBytes = ROW_SLACK;
  era++;
}

/** Where a layer's values over an area lie in `cells`. */
export class Patch implements Area {
  x: number = 0;
  z: number = 0;
  width: number = 0;
  height: number = 0;
  /** The place of the north-west cell. */
  start: number = 0;
  /** From one row to the next; a multiple of four. */
  stride: number = 0;
  private slabBytes: number = 0;
  private era: number = -1;

  /** Makes room for an area, with every row starting on a whole word. */
  moveTo(area: Area): void {
    this.reserve(area, (area.width + ROW_SLACK + 3) & ~3);
  }

  /** Becomes a copy of its area of another patch. Taking over that one's stride makes this a single block move. */
  copy(source: Patch): void {
    const from = source.indexOf(this.x, this.z);
    this.reserve(this, source.stride);
    cells.copyWithin(this.start, from, from + this.stride * (this.height - 1) + this.width);
  }

  /** Becomes an area of another patch, with each value looked up in a table. */
  translate(source: Patch, area: Area, table: Uint8Array): void {
    this.moveTo(area);
    const { x, z, width, height, start, stride } = this;
    for (let row = 0; row < height; row++) {
      const first = source.indexOf(x, z + row);
      const end = first + width;
      for (let at = first, word = (start + row * stride) >> 2; at < end; at = (at + 4) | 0, word = (word + 1) | 0) {
        words[word] = lookUpFour(table, fourAt(at));
      }
    }
  }

  /** Gives up whatever lies east or south of an area. */
  endWith({ x, z, width, height }: Area): void {
    this.width = x + width - this.x;
    this.height = z + height - this.z;
  }

  forget(): void {
    this.width = 0;
  }

  holds(area: Area): boolean {
    return this.era === era && contains(this, area);
  }

  /** Whether any cell of an area has this entry in a lookup by value. */
  hasAny({ x, z, width, height }: Area, lookup: Uint8Array, entry: number): boolean {
    for (let row = 0; row < height; row++) {
      const first = this.indexOf(x, z + row);
      for (let at = first; at < first + width; at++) if (lookup[cells[at]] === entry) return true;
    }
    return false;
  }

  indexOf(x: number, z: number): number {
    return (this.start + (z - this.z) * this.stride + x - this.x) | 0;
  }

  private reserve({ x, z, width, height }: Area, stride: number): void {
    const bytes = stride * (height + 1);
    if (this.era !== era || bytes > this.slabBytes) {
      this.era = era;
      this.start = usedBytes;
      // A quarter to spare, in whole words, since the next area is often a little larger.
      this.slabBytes = bytes + 4 * (bytes >> 4);
      usedBytes += this.slabBytes;
    }
    this.x = x | 0;
    this.z = z | 0;
    this.width = width | 0;
    this.height = height | 0;
    this.stride = stride;
  }
}
