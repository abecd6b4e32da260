import type { Box } from '../geometry/plane.ts';

/** How large the map is drawn. Line widths and type sizes are in points, so they look the same at any density. */
export interface Scale {
  /** The unit is a km in a region world, and a block in a layer world. */
  pointsPerUnit: number;
  pixelsPerPoint: number;
}

/** A rectangle of whole pixels, counted from the map's north-west corner. */
export interface Frame extends Scale {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function pixelsPerUnit(scale: Scale): number {
  return scale.pointsPerUnit * scale.pixelsPerPoint;
}

/** The frame's rectangle in another unit, given how many pixels that unit is. */
export function frameBox({ left, top, width, height }: Frame, unitPixels: number): Box {
  return {
    left: left / unitPixels,
    top: top / unitPixels,
    right: (left + width) / unitPixels,
    bottom: (top + height) / unitPixels,
  };
}
