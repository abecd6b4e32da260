import { smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import { fadingOctaves, MOST_OCTAVES } from '../../random/octaves.ts';
import type { Pixels, Strip } from './strip.ts';

// Detail finer than a cell, made up as the map is drawn. It depends only on the place, so it has no seams.
// These gullies are only a slope to shade, so they can use coarse tables that would leave steps in exported heights.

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

const GAIN = 0.72;
/** Flatter ground shows no gullies, so none are cut. */
const LEAST_RUGGEDNESS = 0.02;
const FULL_DEPTH_RUGGEDNESS = 0.25;
/** Each octave of gullies takes its phases from so many rows further down the table. */
const OCTAVE_ROWS = 41;
/** Each octave of grain is turned from the last, so that no direction shows. */
const TURN_COSINES = Float64Array.from({ length: MOST_OCTAVES }, (_, octave) =>
  Math.cos((octave + 1) * Math.atan2(3, 4)),
);
const TURN_SINES = Float64Array.from({ length: MOST_OCTAVES }, (_, octave) =>
  Math.sin((octave + 1) * Math.atan2(3, 4)),
);

/** The octaves from a wavelength in pixels down to the finest that can be seen. */
export function visibleOctaves(longestPixels: number, finestPixels: number): Octaves {
  const octaves = fadingOctaves(longestPixels, finestPixels, GAIN);
  return {
    first: 0,
    end: octaves.length,
    frequencies: Float64Array.from(octaves, ({ wavelength }) => 1 / wavelength),
    strengths: Float64Array.from(octaves, ({ strength }) => strength),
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

/** Adds fractal value noise, from about −1 to 1, to a value for each pixel. */
export function addGrain(octaves: Octaves, pixels: Pixels, values: Float64Array): void {
  for (let octave = octaves.first; octave < octaves.end; octave++) addGrainOctave(octaves, octave, pixels, values);
}

function addGrainOctave(
  { frequencies, strengths }: Octaves,
  octave: number,
  pixels: Pixels,
  values: Float64Array,
): void {
  const { count, x: pixelX, y: pixelY } = pixels;
  const cosine = TURN_COSINES[octave] * frequencies[octave];
  const sine = TURN_SINES[octave] * frequencies[octave];
  const strength = strengths[octave];
  for (let index = 0; index < count; index++) {
    const x = cosine * pixelX[index] - sine * pixelY;
    const y = sine * pixelX[index] + cosine * pixelY;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const west = column & TABLE_MASK;
    const east = (west + 1) & TABLE_MASK;
    const north = (row & TABLE_MASK) * TABLE_SIZE;
    const south = (((row | 0) + 1) & TABLE_MASK) * TABLE_SIZE;
    const value = blend(RANDOMS, north + west, north + east, south + west, south + east, x - column, y - row);
    values[index] += strength * (2 * value - 1);
  }
}

/** The place in the table of sines of a lattice point's wave, so many waves from that point. */
const phaseAt = (rowStart: number, column: number, waves: number): number =>
  ((RANDOMS[rowStart + (column & TABLE_MASK)] + waves) * TABLE_SIZE) & TABLE_MASK;

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Cuts gullies that run down the slopes. Each octave tilts the slope that the next follows, which makes them branch. */
export function cutGullies(octaves: Octaves, strip: Strip): void {
  for (let octave = octaves.first; octave < octaves.end; octave++) cutGullyOctave(octaves, octave, strip);
}

/** A wave across the slope, blended from the four nearest lattice points, each with its own phase (Gabor noise). */
function cutGullyOctave({ frequencies, strengths }: Octaves, octave: number, strip: Strip): void {
  const { count, x: pixelX, ruggedness, east, south, ridge } = strip;
  const frequency = frequencies[octave];
  const fullStrength = strengths[octave];
  const row = Math.floor(strip.y * frequency);
  const insideY = strip.y * frequency - row;
  const southShare = ease(insideY);
  const upper = ((row + OCTAVE_ROWS * octave) & TABLE_MASK) * TABLE_SIZE;
  const lower = ((row + OCTAVE_ROWS * octave + 1) & TABLE_MASK) * TABLE_SIZE;
  for (let index = 0; index < count; index++) {
    if (ruggedness[index] <= LEAST_RUGGEDNESS) continue;
    const depth = (ruggedness[index] - LEAST_RUGGEDNESS) * (1 / (FULL_DEPTH_RUGGEDNESS - LEAST_RUGGEDNESS));
    const strength = depth < 1 ? fullStrength * ease(depth) : fullStrength;
    const perSteepness = 1 / (Math.sqrt(east[index] * east[index] + south[index] * south[index]) + 0.08);
    const acrossX = -south[index] * perSteepness;
    const acrossY = east[index] * perSteepness;
    const column = (pixelX[index] * frequency) | 0;
    const insideX = pixelX[index] * frequency - column;
    const eastShare = ease(insideX);
    const along = insideX * acrossX + insideY * acrossY;
    const northWest = phaseAt(upper, column, along);
    const northEast = phaseAt(upper, column + 1, along - acrossX);
    const southWest = phaseAt(lower, column, along - acrossY);
    const southEast = phaseAt(lower, column + 1, along - acrossX - acrossY);
    const sine = blend(SINES, northWest, northEast, southWest, southEast, eastShare, southShare);
    // Squaring off the wave's slope gives flat flanks that meet in sharp crests.
    const flank = (strength * sine) / (Math.abs(sine) + 0.35);
    east[index] -= flank * acrossX;
    south[index] -= flank * acrossY;
    ridge[index] += strength * blend(COSINES, northWest, northEast, southWest, southEast, eastShare, southShare);
  }
}
