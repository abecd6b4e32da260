import { cellSpacingKm, type Mesh } from '../geometry/mesh.ts';
import { type Box, grow } from '../geometry/plane.ts';
import type { World } from '../regions/world.ts';
import type { Shores } from './chart/shores.ts';
import { mixColors } from './color.ts';
import { type Frame, frameBox, pixelsPerUnit } from './frame.ts';
import { createCoat } from './ground/coat.ts';
import { coverLand } from './ground/coverage.ts';
import { addPaper } from './ground/paper.ts';
import { paintPolygons } from './ground/polygons.ts';
import { paintRelief } from './ground/relief.ts';
import { addRipples } from './ground/ripples.ts';
import type { Appearance } from './look.ts';
import type { Palette } from './style.ts';

/** Paints any frame of the ground as RGBA rows. Frames at one scale fit together with no seam. */
export type GroundPainter = (frame: Frame) => Uint8ClampedArray;

/** A pixel depends on the nodes of the lattice around it, and each of those on the cells around it. */
const REACH_PIXELS = 4;
const REACH_CELLS = 6;

function paintFlat({ coasts, lakes }: Shores, { land, water }: Palette, frame: Frame): Uint8ClampedArray {
  const shades = Uint8ClampedArray.from({ length: 4 * 256 }, (_, index) =>
    index % 4 === 3 ? 255 : (mixColors(water, land, (index >> 2) / 255) >> (16 - 8 * (index % 4))) & 255,
  );
  const wholeShades = new Uint32Array(shades.buffer);
  const cover = coverLand(frame, coasts, lakes);
  const pixels = new Uint32Array(cover.length);
  for (let index = 0; index < cover.length; index++) pixels[index] = wholeShades[cover[index]];
  return new Uint8ClampedArray(pixels.buffer);
}

/** Whether the ground is just one colour of land and one of water, before any ripples or paper. */
export function isFlat({ style, view, layers }: Appearance): boolean {
  return view.isStyled === true && style.ground === 'plain' && !layers.has('relief') && !layers.has('cover');
}

/** The box in km of the cells that can touch a frame, or any frame. */
function reachOf(mesh: Mesh, frame?: Frame): Box {
  if (!frame) return { left: 0, top: 0, right: mesh.widthKm, bottom: mesh.heightKm };
  const scale = pixelsPerUnit(frame);
  return grow(frameBox(frame, scale), REACH_CELLS * cellSpacingKm(mesh) + REACH_PIXELS / scale);
}

function createBasePainter(world: World, shores: Shores, appearance: Appearance, only?: Frame): GroundPainter {
  if (isFlat(appearance)) return (frame) => paintFlat(shores, appearance.style.palette, frame);
  const coat = createCoat(world, appearance, reachOf(world.mesh, only));
  return appearance.style.ground === 'cells'
    ? (frame) => paintPolygons(world.mesh, coat, frame)
    : (frame) => paintRelief(world.mesh, shores, coat, appearance, frame);
}

/**
 * Does the work that all frames share, so keep the painter for as long as the world and the look last. One that
 * will paint `only` one frame is spared the rest of the map.
 */
export function createGroundPainter(world: World, shores: Shores, appearance: Appearance, only?: Frame): GroundPainter {
  const { style, layers } = appearance;
  const paintBase = createBasePainter(world, shores, appearance, only);
  return (frame) => {
    const pixels = paintBase(frame);
    if (layers.has('ripples')) addRipples(pixels, shores, style, frame);
    if (layers.has('paper')) addPaper(pixels, world.mesh, frame);
    return pixels;
  };
}
