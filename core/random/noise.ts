import { createNoise2D } from 'simplex-noise';
import type { Random } from './random.ts';

/** A value at every point of the plane. */
export type Field = (x: number, y: number) => number;

export interface NoiseShape {
  /** Waves per unit of x and y in the first octave. */
  frequency: number;
  octaves: number;
  /** Each octave's strength against the one before. */
  gain?: number;
}

// Each octave doubles the frequency and turns by about 37°, so that the octaves' lattices never line up.
const OCTAVE_COSINE = 1.6;
const OCTAVE_SINE = 1.2;

/** Fractal simplex noise. The first octave spans −1 to 1 and the others add to it, so more octaves keep the shape. */
export function createFractalNoise(random: Random, { frequency, octaves, gain = 0.5 }: NoiseShape): Field {
  const noise = createNoise2D(random);
  // Simplex noise is zero at the origin, whatever the seed.
  const offsetX = random() * 200;
  const offsetY = random() * 200;
  return (x, y) => {
    let octaveX = x * frequency + offsetX;
    let octaveY = y * frequency + offsetY;
    let strength = 1;
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      sum += strength * noise(octaveX, octaveY);
      const turnedX = OCTAVE_COSINE * octaveX - OCTAVE_SINE * octaveY;
      octaveY = OCTAVE_SINE * octaveX + OCTAVE_COSINE * octaveY;
      octaveX = turnedX;
      strength *= gain;
    }
    return sum;
  };
}
