import type { Frame } from '../frame.ts';
import type { Stroke } from '../style.ts';

const SPACING_POINTS = 4;

/** The square of each pixel's distance from land, over a frame and a margin around it. Water farther out than the margin is open. */
interface ShoreDistances {
  squares: Float32Array;
  margin: number;
}

/** Inks level lines onto the open water of a frame's RGBA rows. They are whole pixels apart, since any other spacing would show as bands. */
export function addRuling(
  pixels: Uint8ClampedArray,
  { color, width, opacity = 1 }: Stroke,
  frame: Frame,
  { squares, margin }: ShoreDistances,
): void {
  const spacing = Math.max(1, Math.round(SPACING_POINTS * frame.pixelsPerPoint));
  const thickness = (width * spacing) / SPACING_POINTS;
  const ink = [color >> 16, (color >> 8) & 255, color & 255];
  for (let row = 0; row < frame.height; row++) {
    const y = frame.top + row;
    const share = opacity * Math.min(1, thickness - (y - spacing * Math.floor(y / spacing)));
    if (share <= 0) continue;
    const start = (row + margin) * (frame.width + 2 * margin) + margin;
    for (let column = 0, pixel = 4 * row * frame.width; column < frame.width; column++, pixel += 4) {
      if (squares[start + column] < margin * margin) continue;
      for (let channel = 0; channel < 3; channel++)
        pixels[pixel + channel] += (ink[channel] - pixels[pixel + channel]) * share;
    }
  }
}
