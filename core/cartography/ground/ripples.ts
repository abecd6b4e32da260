import { clamp } from '../../geometry/scalar.ts';
import type { Shores } from '../chart/shores.ts';
import type { Frame } from '../frame.ts';
import type { Stroke, Style } from '../style.ts';
import { coverLand } from './coverage.ts';
import { addRuling } from './ruling.ts';

/** How far out each ripple lies, in points, and its width against the first's. */
const RIPPLES = [
  [2.6, 1],
  [5.6, 0.8],
  [9.4, 0.58],
  [14.2, 0.38],
];
const REACH_POINTS = 16;
/** The wash of ink against the shore, which fades out with the ripples. Pure black is for the press, and gets none. */
const WASH_OPACITY = 0.16;
const PROFILE_STEPS_PER_PIXEL = 8;
const FAR = 1e6;

/** Felzenszwalb and Huttenlocher's transform along one line: each value becomes the least of any other plus the square of the gap. */
function transformLine(
  squares: Float32Array,
  start: number,
  stride: number,
  count: number,
  { values, places, bounds }: Envelope,
): void {
  let last = -1;
  for (let place = 0; place < count; place++) {
    const value = squares[start + place * stride];
    if (value >= FAR) continue;
    let crossing = -FAR;
    for (; last >= 0; last--) {
      crossing = (value - values[last] + place * place - places[last] * places[last]) / (2 * (place - places[last]));
      if (crossing > bounds[last]) break;
    }
    last++;
    values[last] = value;
    places[last] = place;
    bounds[last] = last === 0 ? -FAR : crossing;
  }
  for (let place = 0, nearest = 0; last >= 0 && place < count; place++) {
    while (nearest < last && bounds[nearest + 1] < place) nearest++;
    squares[start + place * stride] = values[nearest] + (place - places[nearest]) * (place - places[nearest]);
  }
}

/** The parabolas that are lowest somewhere along a line. */
interface Envelope {
  values: Float64Array;
  places: Float64Array;
  bounds: Float64Array;
}

/** How much ink there is at each distance from the shore. */
function createProfile({ color, width, opacity = 1 }: Stroke, pixelsPerPoint: number): Float32Array {
  return Float32Array.from(
    { length: Math.ceil(REACH_POINTS * pixelsPerPoint * PROFILE_STEPS_PER_PIXEL) },
    (_, step) => {
      const pixels = step / PROFILE_STEPS_PER_PIXEL;
      const covers = RIPPLES.map(([points, share]) => {
        const thickness = width * share * pixelsPerPoint;
        return clamp(thickness / 2 + 0.5 - Math.abs(pixels - points * pixelsPerPoint), 0, Math.min(1, thickness));
      });
      const wash = color === 0 ? 0 : WASH_OPACITY * (1 - pixels / (REACH_POINTS * pixelsPerPoint)) ** 2;
      return Math.min(1, opacity * Math.max(...covers) + wash);
    },
  );
}

/** Inks lines that follow the shore out to sea, onto a frame's RGBA rows. */
export function addRipples(pixels: Uint8ClampedArray, { coasts, lakes }: Shores, style: Style, frame: Frame): void {
  const { ripples: stroke, ruling } = style;
  const margin = Math.ceil(REACH_POINTS * frame.pixelsPerPoint);
  const [width, height] = [frame.width + 2 * margin, frame.height + 2 * margin];
  const cover = coverLand(
    { ...frame, left: frame.left - margin, top: frame.top - margin, width, height },
    coasts,
    lakes,
  );
  const squares = new Float32Array(cover.length);
  for (let index = 0; index < cover.length; index++) squares[index] = cover[index] < 128 ? FAR : 0;
  const [values, places, bounds] = Array.from({ length: 3 }, () => new Float64Array(Math.max(width, height)));
  for (let column = 0; column < width; column++)
    transformLine(squares, column, width, height, { values, places, bounds });
  for (let row = margin - 1; row <= margin + frame.height; row++)
    transformLine(squares, row * width, 1, width, { values, places, bounds });
  if (ruling) addRuling(pixels, ruling, frame, { squares, margin });
  const profile = createProfile(stroke, frame.pixelsPerPoint);
  const ink = [stroke.color >> 16, (stroke.color >> 8) & 255, stroke.color & 255];
  for (let row = 0, pixel = 0; row < frame.height; row++) {
    for (let column = 0, at = (row + margin) * width + margin; column < frame.width; column++, at++, pixel += 4) {
      if (squares[at] === 0 || squares[at] >= margin * margin) continue;
      // The mean with the neighbours hides the steps of the shore's pixels.
      const around =
        Math.sqrt(squares[at - 1]) +
        Math.sqrt(squares[at + 1]) +
        Math.sqrt(squares[at - width]) +
        Math.sqrt(squares[at + width]);
      const distance = Math.max(0, (Math.sqrt(squares[at]) + around) / 5 - 0.5);
      const share = profile[Math.min(profile.length - 1, Math.floor(distance * PROFILE_STEPS_PER_PIXEL))];
      for (let channel = 0; channel < 3; channel++)
        pixels[pixel + channel] += (ink[channel] - pixels[pixel + channel]) * share;
    }
  }
}
