import type { Frame } from '../frame.ts';
import type { Stroke } from '../style.ts';

const SPACING_POINTS = 4;

/** Inks level lines onto a frame's RGBA rows. They are whole pixels apart, since any other spacing would show as bands. */
export function addRuling(
  pixels: Uint8ClampedArray,
  { color, width, opacity = 1 }: Stroke,
  frame: Frame,
  isRuled: (row: number, column: number) => boolean,
): void {
  const spacing = Math.max(1, Math.round(SPACING_POINTS * frame.pixelsPerPoint));
  const thickness = (width * spacing) / SPACING_POINTS;
  const ink = [color >> 16, (color >> 8) & 255, color & 255];
  for (let row = 0; row < frame.height; row++) {
    const y = frame.top + row;
    const share = opacity * Math.min(1, thickness - (y - spacing * Math.floor(y / spacing)));
    if (share <= 0) continue;
    for (let column = 0, pixel = 4 * row * frame.width; column < frame.width; column++, pixel += 4) {
      if (!isRuled(row, column)) continue;
      for (let channel = 0; channel < 3; channel++)
        pixels[pixel + channel] += (ink[channel] - pixels[pixel + channel]) * share;
    }
  }
}
