import { bell, smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import type { Color } from '../color.ts';
import { addGrain, type Octaves } from './detail.ts';
import { LIGHT_EAST, LIGHT_SOUTH } from './landform.ts';
import { FOREST, LAND_RED, MARSH, SNOW } from './lattice.ts';
import { readChannel, type Strip } from './strip.ts';

// The colours of the land along a strip whose shape is known.

/** What stays the same across a frame. */
export interface Finish {
  /** Absent if woods, marshes and snow are not shown. */
  cover?: { canopy: Octaves; snow: Color; pixelsPerPoint: number };
  shading: number;
  /** The share of a whole mountainside's light that is left out. Up close it would drown the gullies. */
  fallFade: number;
}

/** A strip's colours, and room for the step in hand to work in. */
export interface Colors {
  red: Float64Array;
  green: Float64Array;
  blue: Float64Array;
  amount: Float64Array;
  stipple: Float64Array;
}

/** A weaker light from the north-east picks out the ridges that run along the main one. */
const CROSS_LIGHT = 0.24;
const POOL_POINTS = 8;
const POOL_ROW_POINTS = 3.2;
const POOL_COLOR = 0x3f86b8;
const CANOPY_CONTRAST = 0.075;

export function createColors(mostPixels: number): Colors {
  const [red, green, blue, amount, stipple] = Array.from({ length: 5 }, () => new Float64Array(mostPixels));
  return { red, green, blue, amount, stipple };
}

function tint({ red, green, blue }: Colors, index: number, color: Color, share: number): void {
  red[index] += ((color >> 16) - red[index]) * share;
  green[index] += (((color >> 8) & 255) - green[index]) * share;
  blue[index] += ((color & 255) - blue[index]) * share;
}

/** Woods darken the ground in patches, and keep to the hollows. */
function addWoods(strip: Strip, { red, green, blue, amount, stipple }: Colors, canopy: Octaves): void {
  const { count, grain, ridge, ruggedness } = strip;
  readChannel(strip, FOREST, amount);
  addGrain(canopy, strip, stipple.fill(0, 0, count));
  for (let index = 0; index < count; index++) {
    const woods = smoothstep(0.42, 0.58, amount[index] + 0.33 * grain[index] - 0.3 * ridge[index] * ruggedness[index]);
    const mottle = 1 + 0.015 * grain[index] + CANOPY_CONTRAST * woods * stipple[index];
    red[index] *= mottle - 0.13 * woods;
    green[index] *= mottle - 0.06 * woods;
    blue[index] *= mottle - 0.1 * woods;
  }
}

/** Short level strokes of water, which is how maps show a marsh. */
function addPools(strip: Strip, colors: Colors, pixelsPerPoint: number): void {
  const { count, x, grain } = strip;
  const { amount } = colors;
  const down = strip.y / pixelsPerPoint / POOL_ROW_POINTS;
  const row = Math.floor(down);
  const depth = 0.6 * bell(down - row - 0.5, 0.36);
  if (depth === 0) return;
  const shift = unitOfHash(hashPair(row, 0));
  readChannel(strip, MARSH, amount);
  for (let index = 0; index < count; index++) {
    if (amount[index] <= 0.2) continue;
    const along = x[index] / pixelsPerPoint / POOL_POINTS + shift;
    if (unitOfHash(hashPair(Math.floor(along), row)) > 0.6) continue;
    const presence = smoothstep(0.35, 0.65, amount[index] + 0.25 * grain[index]);
    tint(colors, index, POOL_COLOR, depth * presence * smoothstep(0.48, 0.36, Math.abs((along % 1) - 0.5)));
  }
}

/** Snow keeps to the ridges. */
function addSnow(strip: Strip, colors: Colors, color: Color): void {
  const { count, grain, ridge, ruggedness } = strip;
  const { amount } = colors;
  readChannel(strip, SNOW, amount);
  for (let index = 0; index < count; index++) {
    if (amount[index] < 0.1) continue;
    const cold = amount[index] + 0.1 * grain[index] + 0.25 * ridge[index] * ruggedness[index];
    tint(colors, index, color, smoothstep(0.44, 0.58, cold));
  }
}

/** From −1 in full shade to 1 in full sun. */
function findLight(strip: Strip, { shading, fallFade }: Finish, light: Float64Array): void {
  const { count, east, south, ruggedness, fallLight } = strip;
  for (let index = 0; index < count; index++) {
    const tilt = east[index] * east[index] + south[index] * south[index];
    const main = LIGHT_EAST * east[index] + LIGHT_SOUTH * south[index];
    // The cross light counts only where the main one grazes a slope: one flank of such a ridge is lit and the other dimmed.
    const cross = (LIGHT_SOUTH * east[index] - LIGHT_EAST * south[index]) * (1 - (main * main) / (tilt + 0.01));
    // Steep ground is a little darker whichever way it faces.
    const facing = 1.3 * (main - CROSS_LIGHT * cross - fallFade * fallLight[index]) - 0.08 * tilt;
    const strength = shading * ruggedness[index] * facing;
    light[index] = strength / Math.sqrt(1 + strength * strength);
  }
}

/** Sunlit slopes turn warm and pale, and shaded ones cool, as Imhof drew them. */
function addLight(strip: Strip, { red, green, blue, amount: light }: Colors, finish: Finish): void {
  findLight(strip, finish, light);
  for (let index = 0; index < strip.count; index++) {
    // One of these is 0. A branch would be guessed wrong at every gully.
    const sun = 0.5 * (Math.abs(light[index]) + light[index]);
    const shade = sun - light[index];
    red[index] += (255 - red[index]) * 0.9 * sun - red[index] * 0.68 * shade;
    green[index] += (250 - green[index]) * 0.85 * sun - green[index] * 0.62 * shade;
    blue[index] += (240 - blue[index]) * 0.7 * sun - blue[index] * 0.5 * shade;
  }
}

export function colorLand(strip: Strip, colors: Colors, finish: Finish): void {
  readChannel(strip, LAND_RED, colors.red);
  readChannel(strip, LAND_RED + 1, colors.green);
  readChannel(strip, LAND_RED + 2, colors.blue);
  if (finish.cover) {
    addWoods(strip, colors, finish.cover.canopy);
    addPools(strip, colors, finish.cover.pixelsPerPoint);
    addSnow(strip, colors, finish.cover.snow);
  }
  if (finish.shading > 0) addLight(strip, colors, finish);
}

/** Lays a strip's colours over a row of RGBA pixels that starts at `left`, by how much of each is land. */
export function paintLandRow(
  { count, x }: Strip,
  { red, green, blue }: Colors,
  left: number,
  cover: Uint8ClampedArray,
  pixels: Uint8ClampedArray,
): void {
  for (let index = 0; index < count; index++) {
    const pixel = (x[index] - left) | 0;
    const land = cover[pixel] * (1 / 255);
    pixels[4 * pixel] = (pixels[4 * pixel] * (1 - land) + red[index] * land + 0.5) | 0;
    pixels[4 * pixel + 1] = (pixels[4 * pixel + 1] * (1 - land) + green[index] * land + 0.5) | 0;
    pixels[4 * pixel + 2] = (pixels[4 * pixel + 2] * (1 - land) + blue[index] * land + 0.5) | 0;
  }
}
