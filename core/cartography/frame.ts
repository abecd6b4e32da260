import type { Box } from '../geometry/plane.ts';

/** How large the map is drawn. Line widths and type sizes are in points, so they look the same at any density. */
export interface Scale {
  pointsPerKm: number;
  pixelsPerPoint: number;
}

/** A rectangle of whole pixels, counted from the map's north-west corner. */
export interface Frame extends Scale {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function pixelsPerKm(scale: Scale): number {
  return scale.pointsPerKm * scale.pixelsPerPoint;
}

/** The frame's rectangle in another unit, given how many pixels that unit is. */
export function frameBox({ left, top, width, height }: Frame, pixelsPerUnit: number): Box {
  return {
    left: left / pixelsPerUnit,
    top: top / pixelsPerUnit,
    right: (left + width) / pixelsPerUnit,
    bottom: (top + height) / pixelsPerUnit,
  };
}
