import { cellSpacingKm, type Mesh } from '../../geometry/mesh.ts';
import { smoothstep } from '../../geometry/scalar.ts';
import type { Shores } from '../chart/shores.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import type { Appearance } from '../look.ts';
import type { Coat } from './coat.ts';
import { coverLand } from './coverage.ts';
import { canopyOctave, splitOctaves, visibleOctaves } from './detail.ts';
import { colorLand, createColors, type Finish, paintLandRow } from './land-row.ts';
import { addDetail, BroadLandform, type Detail, locate, readSlopes } from './landform.ts';
import { interpolateRow, sampleLattice } from './lattice.ts';
import { createStrip, gatherPixels } from './strip.ts';
import { paintWaterRow, shadeWater } from './water-row.ts';

/** The widest gullies and patches of wood, in cells, and the finest that can be seen, in pixels. */
const GULLY_CELLS = 1.7;
const GRAIN_CELLS = 1.3;
const FINEST_GULLY_PIXELS = 3.5;
const FINEST_GRAIN_PIXELS = 1.6;
/** Waves of detail this many pixels long lose nothing by being worked out at every second pixel. */
const BROAD_GULLY_PIXELS = 10;
const BROAD_GRAIN_PIXELS = 7;
const SEA_FLOOR_SHADING = 0.075;

function finishOf({ style, view, layers }: Appearance, cellPixels: number, { pixelsPerPoint }: Frame): Finish {
  const canopy = canopyOctave(cellPixels, pixelsPerPoint);
  return {
    cover: layers.has('cover') ? { canopy, snow: style.palette.snow, pixelsPerPoint } : undefined,
    shading: layers.has('relief') ? (view.shading ?? style.shading) : 0,
    fallFade: 0.5 * smoothstep(2, 40, cellPixels),
  };
}

/** From far off, too little detail is broad to be worth working out apart. */
function detailOf({ shading, cover }: Finish, cellPixels: number): { broad?: Detail; fine: Detail } {
  const gullies = visibleOctaves(shading > 0 ? GULLY_CELLS * cellPixels : 0, FINEST_GULLY_PIXELS);
  const grain = visibleOctaves(cover ? GRAIN_CELLS * cellPixels : 0, FINEST_GRAIN_PIXELS);
  const [broadGullies, fineGullies] = splitOctaves(gullies, BROAD_GULLY_PIXELS);
  const [broadGrain, fineGrain] = splitOctaves(grain, BROAD_GRAIN_PIXELS);
  if (broadGullies.end < 2) return { fine: { gullies, grain } };
  return { broad: { gullies: broadGullies, grain: broadGrain }, fine: { gullies: fineGullies, grain: fineGrain } };
}

/** Continuous, shaded ground, as RGBA rows. */
export function paintRelief(
  mesh: Mesh,
  shores: Shores,
  coat: Coat,
  appearance: Appearance,
  frame: Frame,
): Uint8ClampedArray {
  const { style, view } = appearance;
  const { left, top, width, height } = frame;
  const lattice = sampleLattice(mesh, coat, frame);
  const cover = coverLand(frame, shores.coasts, view.isDry ? [] : shores.lakes);
  const cellPixels = cellSpacingKm(mesh) * pixelsPerUnit(frame);
  const finish = finishOf(appearance, cellPixels, frame);
  const seaShading = view.isStyled && style.ground === 'plain' ? 0 : SEA_FLOOR_SHADING * finish.shading;
  const detail = detailOf(finish, cellPixels);
  const broad = detail.broad && new BroadLandform(frame, lattice, cover, detail.broad);
  const strip = createStrip(width, lattice);
  const colors = createColors(width);
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const coverRow = cover.subarray(y * width, (y + 1) * width);
    const pixelRow = pixels.subarray(4 * y * width, 4 * (y + 1) * width);
    strip.y = top + y + 0.5;
    interpolateRow(lattice, strip.y, strip.row);
    shadeWater(strip.row, seaShading);
    paintWaterRow(strip.row, lattice, frame, pixelRow);
    gatherPixels(strip, coverRow, left + 0.5, 1);
    if (strip.count === 0) continue;
    locate(strip, lattice);
    if (broad) broad.read(strip);
    else readSlopes(strip);
    addDetail(strip, detail.fine);
    colorLand(strip, colors, finish);
    paintLandRow(strip, colors, left, coverRow, pixelRow);
  }
  return pixels;
}
