import type { Frame } from '../frame.ts';
import { LIGHT_EAST, LIGHT_SOUTH } from './landform.ts';
import { CHANNELS, type Lattice, SLOPE_EAST, SLOPE_SOUTH, WATER_RED } from './lattice.ts';

/** Lights the water's colours in a row of the lattice by the slope of the floor. */
export function shadeWater(row: Float32Array, shading: number): void {
  for (let node = 0; node < row.length; node += CHANNELS) {
    const light = LIGHT_EAST * row[node + SLOPE_EAST] + LIGHT_SOUTH * row[node + SLOPE_SOUTH];
    const brightness = 1 + (shading * light) / (1 + Math.abs(light));
    for (let channel = node + WATER_RED; channel < node + WATER_RED + 3; channel++)
      row[channel] = Math.min(255, row[channel] * brightness);
  }
}

/** Paints a whole row of RGBA pixels as water, a stretch between two nodes at a time. */
export function paintWaterRow(
  row: Float32Array,
  { stepPixels, firstColumn }: Lattice,
  { left, width }: Frame,
  pixels: Uint8ClampedArray,
): void {
  const perPixel = 1 / stepPixels;
  const words = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let x = 0; x < width;) {
    const column = Math.floor((left + x + 0.5) * perPixel);
    const node = (column - firstColumn) * CHANNELS + WATER_RED;
    const end = Math.min(width, Math.max(x + 1, Math.ceil((column + 1) * stepPixels - left - 0.5))) | 0;
    // The half makes the cutting off of a fraction round it.
    const red = row[node] + 0.5;
    const green = row[node + 1] + 0.5;
    const blue = row[node + 2] + 0.5;
    const redChange = row[node + CHANNELS] - row[node];
    const greenChange = row[node + CHANNELS + 1] - row[node + 1];
    const blueChange = row[node + CHANNELS + 2] - row[node + 2];
    for (; x < end; x++) {
      const share = (left + x + 0.5) * perPixel - column;
      const color =
        ((red + redChange * share) << 16) | ((green + greenChange * share) << 8) | (blue + blueChange * share);
      words.setInt32(4 * x, (color << 8) | 255);
    }
  }
}
