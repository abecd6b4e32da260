import type { World } from '../regions/world.ts';
import type { Shores } from './chart/shores.ts';
import type { Frame } from './frame.ts';
import { createCoat } from './ground/coat.ts';
import { paintPolygons } from './ground/polygons.ts';
import { paintRelief } from './ground/relief.ts';
import type { Appearance } from './look.ts';

/** Paints any frame of the ground as RGBA rows. Frames at one scale fit together with no seam. */
export type GroundPainter = (frame: Frame) => Uint8ClampedArray;

/** Does the work that all frames share, so keep the painter for as long as the world and the look last. */
export function createGroundPainter(world: World, shores: Shores, appearance: Appearance): GroundPainter {
  const coat = createCoat(world, appearance);
  return appearance.style.ground === 'cells'
    ? (frame) => paintPolygons(world.mesh, coat, frame)
    : (frame) => paintRelief(world.mesh, shores, coat, appearance, frame);
}
