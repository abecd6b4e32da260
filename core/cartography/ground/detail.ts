import { smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';

// Detail finer than a cell, made up as the map is drawn. It depends only on the place, so it has no seams, and each
// octave fades in as it grows large enough to see, so zooming only ever adds to the picture.

export interface Octaves {
  count: number;
  /** Waves per pixel. */
  frequencies: Float64Array;
  /** From 0 for an octave too fine to see to 1. */
  presences: Float64Array;
}

const TABLE_SIZE = 256;
const TABLE_MASK = TABLE_SIZE - 1;
const RANDOMS = Float32Array.from({ length: TABLE_SIZE * TABLE_SIZE }, (_, index) => unitOfHash(hashPair(index, 1)));
const SINES = Float32Array.from({ length: TABLE_SIZE }, (_, index) => Math.sin((2 * Math.PI * index) / TABLE_SIZE));

const MOST_OCTAVES = 7;
/** Not quite 2, so that the octaves' lattices do not line up. */
const LACUNARITY = 2.07;
const GULLY_GAIN = 0.72;
const GRAIN_GAIN = 0.72;

/** The octaves from a wavelength in pixels down to the finest that can be seen. */
export function visibleOctaves(longestPixels: number, finestPixels: number): Octaves {
  const wavelengths = Array.from({ length: MOST_OCTAVES }, (_, octave) => longestPixels / LACUNARITY ** octave).filter(
    (wavelength) => wavelength > finestPixels,
  );
  return {
    count: wavelengths.length,
    frequencies: Float64Array.from(wavelengths, (wavelength) => 1 / wavelength),
    presences: Float64Array.from(wavelengths, (wavelength) => smoothstep(finestPixels, 2 * finestPixels, wavelength)),
  };
}

/** The stipple of treetops. It is a texture, not a place, so it stays a few points wide and grows plainer up close. */
export function canopyOctave(cellPixels: number, pixelsPerPoint: number): Octaves {
  const presence = 0.35 + 0.65 * smoothstep(4, 30, cellPixels / pixelsPerPoint);
  return { count: 1, frequencies: Float64Array.of(0.45 / pixelsPerPoint), presences: Float64Array.of(presence) };
}

/** Fractal value noise, from about −1 to 1. */
export function grainAt({ count, frequencies, presences }: Octaves, pixelX: number, pixelY: number): number {
  let sum = 0;
  let strength = 1;
  let turnedX = pixelX;
  let turnedY = pixelY;
  for (let octave = 0; octave < count; octave++) {
    const nextX = 0.8 * turnedX - 0.6 * turnedY;
    turnedY = 0.6 * turnedX + 0.8 * turnedY;
    turnedX = nextX;
    const x = turnedX * frequencies[octave];
    const y = turnedY * frequencies[octave];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const west = column & TABLE_MASK;
    const east = (column + 1) & TABLE_MASK;
    const north = (row & TABLE_MASK) * TABLE_SIZE;
    const south = ((row + 1) & TABLE_MASK) * TABLE_SIZE;
    const upper = RANDOMS[north + west] + (RANDOMS[north + east] - RANDOMS[north + west]) * (x - column);
    const lower = RANDOMS[south + west] + (RANDOMS[south + east] - RANDOMS[south + west]) * (x - column);
    sum += strength * presences[octave] * (2 * (upper + (lower - upper) * (y - row)) - 1);
    strength *= GRAIN_GAIN;
  }
  return sum;
}

/** The ground at one pixel: the direction in which it rises, about 1 long, and how much it stands out as a ridge. */
export interface Facet {
  east: number;
  south: number;
  ridge: number;
}

/**
 * Cuts gullies that run down a facet's slope. Each octave is a wave across the slope, blended from the four nearest
 * lattice points, each with its own phase (Gabor noise). It tilts the slope that the next octave follows, which
 * makes the gullies branch.
 */
export function cutGullies(
  { count, frequencies, presences }: Octaves,
  pixelX: number,
  pixelY: number,
  facet: Facet,
  depth: number,
): void {
  let strength = depth;
  for (let octave = 0; octave < count; octave++) {
    const steepness = Math.sqrt(facet.east * facet.east + facet.south * facet.south);
    const acrossX = -facet.south / (steepness + 0.08);
    const acrossY = facet.east / (steepness + 0.08);
    const x = pixelX * frequencies[octave];
    const y = pixelY * frequencies[octave];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const insideX = x - column;
    const insideY = y - row;
    const eastShare = insideX * insideX * (3 - 2 * insideX);
    const southShare = insideY * insideY * (3 - 2 * insideY);
    let sine = 0;
    let cosine = 0;
    for (let corner = 0; corner < 4; corner++) {
      const stepX = corner & 1;
      const stepY = corner >> 1;
      const start = RANDOMS[((row + stepY + 41 * octave) & TABLE_MASK) * TABLE_SIZE + ((column + stepX) & TABLE_MASK)];
      const phase = ((start + (insideX - stepX) * acrossX + (insideY - stepY) * acrossY) * TABLE_SIZE) & TABLE_MASK;
      const share = (stepX ? eastShare : 1 - eastShare) * (stepY ? southShare : 1 - southShare);
      sine += share * SINES[phase];
      cosine += share * SINES[(phase + TABLE_SIZE / 4) & TABLE_MASK];
    }
    // Squaring off the wave's slope gives flat flanks that meet in sharp crests.
    const flank = (strength * presences[octave] * sine) / (Math.abs(sine) + 0.35);
    facet.east -= flank * acrossX;
    facet.south -= flank * acrossY;
    facet.ridge += strength * presences[octave] * cosine;
    strength *= GULLY_GAIN;
  }
}
