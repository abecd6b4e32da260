import { clamp } from '../geometry/scalar.ts';

/** 0xRRGGBB. */
export type Color = number;

/** Pairs of a value and its colour, by rising value. */
export type Ramp = readonly (readonly [number, Color])[];

export function mixColors(from: Color, to: Color, share: number): Color {
  const red = (from >> 16) + ((to >> 16) - (from >> 16)) * share;
  const green = ((from >> 8) & 255) + (((to >> 8) & 255) - ((from >> 8) & 255)) * share;
  const blue = (from & 255) + ((to & 255) - (from & 255)) * share;
  return (red << 16) | (green << 8) | blue;
}

export function readRamp(ramp: Ramp, value: number): Color {
  let index = 1;
  while (index < ramp.length - 1 && ramp[index][0] < value) index++;
  const before = ramp[index - 1];
  const after = ramp[index];
  return mixColors(before[1], after[1], clamp((value - before[0]) / (after[0] - before[0]), 0, 1));
}

export function cssColor(color: Color): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
