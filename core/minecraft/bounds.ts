import type { Area } from '../layers/patch.ts';

/** Beyond any cell, and still a small integer to V8. */
const FAR = 1 << 29;

/** The first and last of some cells, each way. */
export class Bounds {
  west: number = FAR;
  north: number = FAR;
  east: number = -FAR;
  south: number = -FAR;

  get isEmpty(): boolean {
    return this.west > this.east;
  }

  get area(): Area {
    return { x: this.west, z: this.north, width: this.east - this.west + 1, height: this.south - this.north + 1 };
  }

  clear(): void {
    this.west = this.north = FAR;
    this.east = this.south = -FAR;
  }

  add(x: number, z: number): void {
    this.west = Math.min(this.west, x);
    this.north = Math.min(this.north, z);
    this.east = Math.max(this.east, x);
    this.south = Math.max(this.south, z);
  }

  /** Becomes the bounds of an area's cells, each of which lies over cell `p << shift`. */
  cover({ x, z, width, height }: Area, shift: number = 0): void {
    this.clear();
    this.add(x << shift, z << shift);
    this.add((x + width - 1) << shift, (z + height - 1) << shift);
  }

  holds(x: number, z: number): boolean {
    return x >= this.west && x <= this.east && z >= this.north && z <= this.south;
  }
}
