import type { Point } from '../core/geometry/plane.ts';
import type { Camera } from './map/camera.ts';

// For what is laid over the map.

/** Where a place is, in points from the map pane's top left. */
export function onScreen(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) * camera.pointsPerUnit, y: (y - camera.y) * camera.pointsPerUnit };
}

/** As the `points` of an SVG polyline. */
export function polylineOf(camera: Camera, places: readonly Point[]): string {
  return places
    .map((place) => onScreen(camera, place))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}
