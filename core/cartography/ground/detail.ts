import type { Point } from '../../geometry/plane.ts';
import { smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';

// Detail finer than a cell, made up as the map is drawn. It depends only on the place, so it has no seams, and each
// octave fades in as it grows large enough to see, so zooming only ever adds to the picture.

export interface Octaves {
  /** The octaves in use run from `first` up to `end`. */
  first: number;
  end: number;
  /** Waves per pixel. */
  frequencies: Float64Array;
  /** Each is weaker than the last, and 0 if it is too fine to see. */
  strengths: Float64Array;
}

const TABLE_SIZE = 256;
const TABLE_MASK = TABLE_SIZE - 1;
const RANDOMS = Float32Array.from({ length: TABLE_SIZE * TABLE_SIZE }, (_, index) => unitOfHash(hashPair(index, 1)));
const SINES = Float32Array.from({ length: TABLE_SIZE }, (_, index) => Math.sin((2 * Math.PI * index) / TABLE_SIZE));
const COSINES = SINES.map((_, index) => SINES[(index + TABLE_SIZE / 4) & TABLE_MASK]);

const MOST_OCTAVES = 7;
/** Not quite 2, so that the octaves' lattices do not line up. */
const LACUNARITY = 2.07;
const GAIN = 0.72;
/** Flatter ground shows no gullies, so none are cut. */
const LEAST_RUGGEDNESS = 0.02;
/** Each octave of grain is turned from the last, so that no direction shows. */
const TURN_COSINES = Float64Array.from({ length: MOST_OCTAVES }, (_, octave) =>
  Math.cos((octave + 1) * Math.atan2(3, 4)),
);
const TURN_SINES = Float64Array.from({ length: MOST_OCTAVES }, (_, octave) =>
  Math.sin((octave + 1) * Math.atan2(3, 4)),
);

/** The octaves from a wavelength in pixels down to the finest that can be seen. */
export function visibleOctaves(longestPixels: number, finestPixels: number): Octaves {
  const wavelengths = Array.from({ length: MOST_OCTAVES }, (_, octave) => longestPixels / LACUNARITY ** octave).filter(
    (wavelength) => wavelength > finestPixels,
  );
  return {
    first: 0,
    end: wavelengths.length,
    frequencies: Float64Array.from(wavelengths, (wavelength) => 1 / wavelength),
    strengths: Float64Array.from(
      wavelengths,
      (wavelength, octave) => GAIN ** octave * smoothstep(finestPixels, 2 * finestPixels, wavelength),
    ),
  };
}

/** The octaves whose waves are at least so many pixels long, and the rest. */
export function splitOctaves(
  { first, end, frequencies, strengths }: Octaves,
  pixels: number,
): [broad: Octaves, fine: Octaves] {
  const middle = frequencies.filter((frequency) => frequency * pixels <= 1).length;
  return [
    { first, end: middle, frequencies, strengths },
    { first: middle, end, frequencies, strengths },
  ];
}

/** The stipple of treetops. It is a texture, not a place, so it stays a few points wide and grows plainer up close. */
export function canopyOctave(cellPixels: number, pixelsPerPoint: number): Octaves {
  const strength = 0.35 + 0.65 * smoothstep(4, 30, cellPixels / pixelsPerPoint);
  return {
    first: 0,
    end: 1,
    frequencies: Float64Array.of(0.45 / pixelsPerPoint),
    strengths: Float64Array.of(strength),
  };
}

/** Between four entries of a table, given from north-west to south-east. */
const blend = (
  table: Float32Array,
  first: number,
  second: number,
  third: number,
  fourth: number,
  eastShare: number,
  southShare: number,
): number => {
  const upper = table[first] + (table[second] - table[first]) * eastShare;
  return upper + (table[third] + (table[fourth] - table[third]) * eastShare - upper) * southShare;
};

/** Fractal value noise, from about −1 to 1. */
export function grainAt({ first, end, frequencies, strengths }: Octaves, { x: pixelX, y: pixelY }: Point): number {
  let sum = 0;
  for (let octave = first; octave < end; octave++) {
    const x = (TURN_COSINES[octave] * pixelX - TURN_SINES[octave] * pixelY) * frequencies[octave];
    const y = (TURN_SINES[octave] * pixelX + TURN_COSINES[octave] * pixelY) * frequencies[octave];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const west = column & TABLE_MASK;
    const east = (column + 1) & TABLE_MASK;
    const north = (row & TABLE_MASK) * TABLE_SIZE;
    const south = ((row + 1) & TABLE_MASK) * TABLE_SIZE;
    const value = blend(RANDOMS, north + west, north + east, south + west, south + east, x - column, y - row);
    sum += strengths[octave] * (2 * value - 1);
  }
  return sum;
}

/** The ground at one pixel: the direction in which it rises, about 1 long, and how much it stands out as a ridge. */
export interface Facet {
  /** The pixel's middle. A fraction that is passed to a function is boxed, so it travels in here. */
  x: number;
  y: number;
  ruggedness: number;
  east: number;
  south: number;
  ridge: number;
}

/** The place in the table of sines of a lattice point's wave, so many waves from that point. */
const phaseAt = (column: number, row: number, waves: number): number =>
  ((RANDOMS[(row & TABLE_MASK) * TABLE_SIZE + (column & TABLE_MASK)] + waves) * TABLE_SIZE) & TABLE_MASK;

/**
 * Cuts gullies that run down a facet's slope. Each octave is a wave across the slope, blended from the four nearest
 * lattice points, each with its own phase (Gabor noise). It tilts the slope that the next octave follows, which
 * makes the gullies branch.
 */
export function cutGullies({ first, end, frequencies, strengths }: Octaves, facet: Facet): void {
  if (facet.ruggedness <= LEAST_RUGGEDNESS) return;
  const depth = smoothstep(LEAST_RUGGEDNESS, 0.25, facet.ruggedness);
  let { east, south, ridge } = facet;
  for (let octave = first; octave < end; octave++) {
    const strength = depth * strengths[octave];
    const perSteepness = 1 / (Math.sqrt(east * east + south * south) + 0.08);
    const acrossX = -south * perSteepness;
    const acrossY = east * perSteepness;
    const x = facet.x * frequencies[octave];
    const y = facet.y * frequencies[octave];
    const column = Math.floor(x);
    const row = Math.floor(y);
    const insideX = x - column;
    const insideY = y - row;
    const eastShare = insideX * insideX * (3 - 2 * insideX);
    const southShare = insideY * insideY * (3 - 2 * insideY);
    const along = insideX * acrossX + insideY * acrossY;
    const upper = (row | 0) + 41 * octave;
    const northWest = phaseAt(column | 0, upper, along);
    const northEast = phaseAt((column | 0) + 1, upper, along - acrossX);
    const southWest = phaseAt(column | 0, upper + 1, along - acrossY);
    const southEast = phaseAt((column | 0) + 1, upper + 1, along - acrossX - acrossY);
    const sine = blend(SINES, northWest, northEast, southWest, southEast, eastShare, southShare);
    // Squaring off the wave's slope gives flat flanks that meet in sharp crests.
    const flank = (strength * sine) / (Math.abs(sine) + 0.35);
    east -= flank * acrossX;
    south -= flank * acrossY;
    ridge += strength * blend(COSINES, northWest, northEast, southWest, southEast, eastShare, southShare);
  }
  facet.east = east;
  facet.south = south;
  facet.ridge = ridge;
}
