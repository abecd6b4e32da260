import { cellSpacingKm } from '../../geometry/mesh.ts';
import { length } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import { createFractalNoise } from '../../random/noise.ts';
import { fadingOctaves } from '../../random/octaves.ts';
import { createRandom } from '../../random/random.ts';
import { parseSeed } from '../../random/seed.ts';
import type { World } from '../../regions/world.ts';
import type { Slope } from './smooth-field.ts';

/** Metres to add to the ground at a place, given its slope and how rugged the country is in metres a km. It spoils the slope. */
export type FineRelief = (xKm: number, yKm: number, slope: Slope, ruggedness: number) => number;

const LONGEST_WAVE_CELLS = 1.15;
/** A shorter wave would be noise. */
const SHORTEST_WAVE_PIXELS = 2.5;
/** A gully's depth as a share of what the ground falls over one wave, and each octave's share against the one before. */
const GULLY_DEPTH = 0.13;
const GULLY_GAIN = 0.7;
/** The same for the knolls that have no direction. */
const KNOLL_HEIGHT = 0.055;
const KNOLL_GAIN = 0.43;
/** Even a plain rolls by as much as if it sloped so many metres a km, or it would show the steps between values. */
const LEAST_RUGGEDNESS = 4;
/** On a summit or a valley floor the slope has no direction, so gullies lengthen and fade below this share of the ruggedness. */
const FADING_STEEPNESS = 0.35;

/** The cosine is wanted dozens of times for each pixel, so it is read from a table. */
const WAVE_STEPS = 1024;
const COSINES = Float64Array.from({ length: WAVE_STEPS + 1 }, (_, step) => Math.cos((2 * Math.PI * step) / WAVE_STEPS));

function cosineOfTurns(turns: number): number {
  const steps = (turns - Math.floor(turns)) * WAVE_STEPS;
  const step = steps & (WAVE_STEPS - 1);
  return COSINES[step] + (COSINES[step + 1] - COSINES[step]) * (steps - Math.floor(steps));
}

/** Its first two derivatives are 0 at both ends, so the lattice does not show in the shading. */
function ease(share: number): number {
  return share * share * share * (10 + share * (6 * share - 15));
}

/**
 * One octave of gullies, at a place given in waves: ripples across the slope, blended from the four nearest lattice
 * points, each with its own phase (Gabor noise). It tilts the slope, so that the next octave's gullies branch from its own.
 */
function cutOctave(x: number, y: number, salt: number, slope: Slope, ruggedness: number, depth: number): number {
  const steepness = length(slope.east, slope.south);
  const divisor = length(steepness, FADING_STEEPNESS * ruggedness);
  const acrossX = -slope.south / divisor;
  const acrossY = slope.east / divisor;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const eastShare = ease(x - column);
  const southShare = ease(y - row);
  let height = 0;
  let fall = 0;
  for (let corner = 0; corner < 4; corner++) {
    const stepX = corner & 1;
    const stepY = corner >> 1;
    const start = unitOfHash(hashPair(column + stepX + salt, row + stepY));
    const turns = start + (x - column - stepX) * acrossX + (y - row - stepY) * acrossY;
    const share = (stepX ? eastShare : 1 - eastShare) * (stepY ? southShare : 1 - southShare);
    height += share * cosineOfTurns(turns);
    fall += share * cosineOfTurns(turns - 0.25);
  }
  const size = depth * ruggedness * (steepness / divisor) * (steepness / divisor);
  slope.east -= 2 * Math.PI * size * fall * acrossX;
  slope.south -= 2 * Math.PI * size * fall * acrossY;
  return size * height;
}

/** Relief finer than a cell. It depends only on the place; smaller pixels add octaves and change none. */
export function createFineRelief({ mesh, recipe }: World, kmPerPixel: number): FineRelief {
  const longestKm = LONGEST_WAVE_CELLS * cellSpacingKm(mesh);
  const octaves = fadingOctaves(longestKm, SHORTEST_WAVE_PIXELS * kmPerPixel, GULLY_GAIN);
  const random = createRandom(parseSeed(recipe.seed), 'fine relief');
  const salt = Math.floor(random() * 2 ** 24);
  const knolls = createFractalNoise(random, { frequency: 0.5 / longestKm, octaves: octaves.length, gain: KNOLL_GAIN });
  return (xKm, yKm, slope, ruggedness) => {
    const roughness = Math.max(0, ruggedness) + LEAST_RUGGEDNESS;
    let reliefM = KNOLL_HEIGHT * longestKm * roughness * knolls(xKm, yKm);
    for (let octave = 0; octave < octaves.length; octave++) {
      const { wavelength: waveKm, strength } = octaves[octave];
      const depth = GULLY_DEPTH * strength;
      reliefM += waveKm * cutOctave(xKm / waveKm, yKm / waveKm, salt * (octave + 1), slope, roughness, depth);
    }
    return reliefM;
  };
}
