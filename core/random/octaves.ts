import { smoothstep } from '../geometry/scalar.ts';

export interface Octave {
  wavelength: number;
  /** Against the first octave at its full strength. */
  strength: number;
}

export const MOST_OCTAVES = 7;
/** Not quite 2, so that the octaves' lattices do not line up. */
const LACUNARITY = 2.07;

/**
 * The octaves of detail from one wavelength down to the shortest that can be seen, each `gain` times as strong as the
 * last. An octave fades in from `shortest` to twice that, so a closer view only ever adds to a picture.
 */
export function fadingOctaves(longest: number, shortest: number, gain: number): Octave[] {
  const octaves: Octave[] = [];
  let [wavelength, strength] = [longest, 1];
  while (wavelength > shortest && octaves.length < MOST_OCTAVES) {
    octaves.push({ wavelength, strength: strength * smoothstep(shortest, 2 * shortest, wavelength) });
    wavelength /= LACUNARITY;
    strength *= gain;
  }
  return octaves;
}
