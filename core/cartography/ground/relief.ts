import { cellSpacingKm, type Mesh } from '../../geometry/mesh.ts';
import { bell, smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import type { Shores } from '../chart/shores.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import type { Appearance } from '../look.ts';
import type { Coat } from './coat.ts';
import { coverLand } from './coverage.ts';
import { canopyOctave, grainAt, type Octaves, splitOctaves, visibleOctaves } from './detail.ts';
import {
  addDetail,
  BroadLandform,
  createLandform,
  type Detail,
  type Landform,
  LIGHT_EAST,
  LIGHT_SOUTH,
  locate,
  readSlope,
} from './landform.ts';
import {
  CHANNELS,
  FOREST,
  interpolateRow,
  LAND_RED,
  type Lattice,
  MARSH,
  readRow,
  SLOPE_EAST,
  SLOPE_SOUTH,
  SNOW,
  sampleLattice,
  WATER_RED,
} from './lattice.ts';

/** The widest gullies and patches of wood, in cells. */
const GULLY_CELLS = 1.7;
const GRAIN_CELLS = 1.3;
/** Waves of detail this many pixels long lose nothing by being worked out at every second pixel. */
const BROAD_GULLY_PIXELS = 10;
const BROAD_GRAIN_PIXELS = 7;
/** A weaker light from the north-east picks out the ridges that run along the main one. */
const CROSS_LIGHT = 0.24;
const POOL_POINTS = 8;
const POOL_ROW_POINTS = 3.2;
const POOL_COLOR = [63, 134, 184];
const CANOPY_CONTRAST = 0.075;
const SEA_FLOOR_SHADING = 0.075;

/** What stays the same across a frame, and the working values of the pixel in hand. */
interface Brush {
  frame: Frame;
  /** Absent from far off, where no detail is broad. */
  broad: BroadLandform | undefined;
  fine: Detail;
  canopy: Octaves;
  shading: number;
  seaShading: number;
  /** The share of a whole mountainside's light that is left out. Up close it would drown the gullies. */
  fallFade: number;
  hasCover: boolean;
  snow: Float64Array;
  facet: Landform;
  /** The lattice between two of its rows. */
  row: Float32Array;
  /** The pixel's red, green and blue. */
  color: Float64Array;
}

/** Paints a whole row as water, a stretch between two nodes at a time. The land is painted over it. */
function paintWaterRow(
  { row, seaShading }: Brush,
  { stepPixels, firstColumn }: Lattice,
  frame: Frame,
  cover: Uint8ClampedArray,
  start: number,
  pixels: Uint8ClampedArray,
): void {
  const perPixel = 1 / stepPixels;
  for (let x = 0; x < frame.width; ) {
    const column = Math.floor((frame.left + x + 0.5) * perPixel);
    const node = (column - firstColumn) * CHANNELS;
    const end = Math.min(frame.width, Math.max(x + 1, Math.ceil((column + 1) * stepPixels - frame.left - 0.5)));
    const lightFrom = LIGHT_EAST * row[node + SLOPE_EAST] + LIGHT_SOUTH * row[node + SLOPE_SOUTH];
    const lightChange =
      LIGHT_EAST * row[node + CHANNELS + SLOPE_EAST] + LIGHT_SOUTH * row[node + CHANNELS + SLOPE_SOUTH] - lightFrom;
    const red = row[node + WATER_RED];
    const green = row[node + WATER_RED + 1];
    const blue = row[node + WATER_RED + 2];
    const redChange = row[node + CHANNELS + WATER_RED] - red;
    const greenChange = row[node + CHANNELS + WATER_RED + 1] - green;
    const blueChange = row[node + CHANNELS + WATER_RED + 2] - blue;
    for (; x < end; x++) {
      const pixel = start + x;
      pixels[4 * pixel + 3] = 255;
      if (cover[pixel] === 255) continue;
      const share = (frame.left + x + 0.5) * perPixel - column;
      const light = lightFrom + lightChange * share;
      const brightness = 1 + (seaShading * light) / (1 + Math.abs(light));
      pixels[4 * pixel] = ((red + redChange * share) * brightness + 0.5) | 0;
      pixels[4 * pixel + 1] = ((green + greenChange * share) * brightness + 0.5) | 0;
      pixels[4 * pixel + 2] = ((blue + blueChange * share) * brightness + 0.5) | 0;
    }
  }
}

/** Short level strokes of water, which is how maps show a marsh. */
function addPools({ color, facet: { x, y }, frame: { pixelsPerPoint } }: Brush, presence: number): void {
  const down = y / pixelsPerPoint / POOL_ROW_POINTS;
  const row = Math.floor(down);
  const along = x / pixelsPerPoint / POOL_POINTS + unitOfHash(hashPair(row, 0));
  if (unitOfHash(hashPair(Math.floor(along), row)) > 0.6) return;
  const water = 0.6 * presence * bell(down - row - 0.5, 0.36) * smoothstep(0.48, 0.36, Math.abs((along % 1) - 0.5));
  for (let channel = 0; channel < 3; channel++) color[channel] += (POOL_COLOR[channel] - color[channel]) * water;
}

/** Woods darken the ground in patches and keep to the hollows; snow whitens it and keeps to the ridges. */
function addCover(brush: Brush, node: number): void {
  const { row, color, facet } = brush;
  const { grain, share } = facet;
  const ridge = facet.ridge * facet.ruggedness;
  const woods = smoothstep(0.42, 0.58, readRow(row, node + FOREST, share) + 0.33 * grain - 0.3 * ridge);
  const mottle = 1 + 0.015 * grain + (woods > 0 ? CANOPY_CONTRAST * woods * grainAt(brush.canopy, facet) : 0);
  color[0] *= mottle - 0.13 * woods;
  color[1] *= mottle - 0.06 * woods;
  color[2] *= mottle - 0.1 * woods;
  const wetness = readRow(row, node + MARSH, share);
  if (wetness > 0.2) addPools(brush, smoothstep(0.35, 0.65, wetness + 0.25 * grain));
  const cold = readRow(row, node + SNOW, share);
  if (cold < 0.1) return;
  const snow = smoothstep(0.44, 0.58, cold + 0.1 * grain + 0.25 * ridge);
  for (let channel = 0; channel < 3; channel++) color[channel] += (brush.snow[channel] - color[channel]) * snow;
}

function paintLand(brush: Brush, node: number): void {
  const { row, color, facet } = brush;
  for (let channel = 0; channel < 3; channel++) color[channel] = readRow(row, node + LAND_RED + channel, facet.share);
  if (brush.hasCover) addCover(brush, node);

  const relief = brush.shading * facet.ruggedness;
  const tilt = facet.east * facet.east + facet.south * facet.south;
  const mainLight = LIGHT_EAST * facet.east + LIGHT_SOUTH * facet.south;
  // The cross light counts only where the main one grazes a slope: one flank of such a ridge is lit and the other dimmed.
  const crossLight =
    (LIGHT_SOUTH * facet.east - LIGHT_EAST * facet.south) * (1 - (mainLight * mainLight) / (tilt + 0.01));
  // Steep ground is a little darker whichever way it faces.
  const facing =
    relief * (1.3 * (mainLight - CROSS_LIGHT * crossLight - brush.fallFade * facet.fallLight) - 0.08 * tilt);
  const light = facing / Math.sqrt(1 + facing * facing);
  if (light > 0) {
    // Sunlit slopes turn warm and pale, and shaded ones cool, as Imhof drew them.
    color[0] += (255 - color[0]) * 0.9 * light;
    color[1] += (250 - color[1]) * 0.85 * light;
    color[2] += (240 - color[2]) * 0.7 * light;
  } else {
    color[0] *= 1 + 0.68 * light;
    color[1] *= 1 + 0.62 * light;
    color[2] *= 1 + 0.5 * light;
  }
}

function paintLandRow(
  brush: Brush,
  lattice: Lattice,
  y: number,
  cover: Uint8ClampedArray,
  pixels: Uint8ClampedArray,
): void {
  const { color, frame, facet, broad, row, fine } = brush;
  facet.y = frame.top + y + 0.5;
  for (let x = 0, pixel = y * frame.width; x < frame.width; x++, pixel++) {
    if (cover[pixel] === 0) continue;
    facet.x = frame.left + x + 0.5;
    const node = locate(facet, lattice, row);
    if (broad) broad.read(facet, x, y);
    else readSlope(facet, row, node);
    addDetail(facet, fine);
    paintLand(brush, node);
    const land = cover[pixel] * (1 / 255);
    for (let channel = 0; channel < 3; channel++)
      pixels[4 * pixel + channel] = (pixels[4 * pixel + channel] * (1 - land) + color[channel] * land + 0.5) | 0;
  }
}

/** Continuous, shaded ground, as RGBA rows. */
export function paintRelief(
  mesh: Mesh,
  shores: Shores,
  coat: Coat,
  { style, view, layers }: Appearance,
  frame: Frame,
): Uint8ClampedArray {
  const lattice = sampleLattice(mesh, coat, frame);
  const cover = coverLand(frame, shores.coasts, view.isDry ? [] : shores.lakes);
  const cellPixels = cellSpacingKm(mesh) * pixelsPerUnit(frame);
  const { snow } = style.palette;
  const shading = layers.has('relief') ? (view.shading ?? style.shading) : 0;
  const gullies = visibleOctaves(shading > 0 ? GULLY_CELLS * cellPixels : 0, 3.5);
  const grain = visibleOctaves(layers.has('cover') ? GRAIN_CELLS * cellPixels : 0, 1.6);
  const [broadGullies, fineGullies] = splitOctaves(gullies, BROAD_GULLY_PIXELS);
  const [broadGrain, fineGrain] = splitOctaves(grain, BROAD_GRAIN_PIXELS);
  const brush = {
    frame,
    broad:
      broadGullies.end > 1
        ? new BroadLandform(frame, lattice, cover, { gullies: broadGullies, grain: broadGrain })
        : undefined,
    fine: broadGullies.end > 1 ? { gullies: fineGullies, grain: fineGrain } : { gullies, grain },
    canopy: canopyOctave(cellPixels, frame.pixelsPerPoint),
    shading,
    seaShading: view.isStyled && style.ground === 'plain' ? 0 : SEA_FLOOR_SHADING * shading,
    fallFade: 0.5 * smoothstep(2, 40, cellPixels),
    hasCover: layers.has('cover'),
    snow: Float64Array.of(snow >> 16, (snow >> 8) & 255, snow & 255),
    facet: createLandform(),
    row: new Float32Array(lattice.columns * CHANNELS),
    color: new Float64Array(3),
  };
  const pixels = new Uint8ClampedArray(4 * frame.width * frame.height);
  for (let y = 0; y < frame.height; y++) {
    interpolateRow(lattice, frame.top + y + 0.5, brush.row);
    paintWaterRow(brush, lattice, frame, cover, y * frame.width, pixels);
    paintLandRow(brush, lattice, y, cover, pixels);
  }
  return pixels;
}
