import type { Point } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import type { Territory } from './content.ts';

/** What the window shows: the scale, and the place at its top left. */
export interface Camera extends Point {
  pointsPerUnit: number;
}

/** A territory, and the window's size in points. */
export interface Bounds extends Territory {
  width: number;
  height: number;
}

/** Resting scales are whole steps on this ladder, so that returning to a zoom finds its tiles again. */
const STEPS_PER_DOUBLING = 32;
const FIT_MARGIN = 4;

function onLadder(pointsPerUnit: number, round: (steps: number) => number): number {
  return 2 ** (round(Math.log2(pointsPerUnit) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);
}

function fittingScale({ extent, width, height }: Bounds): number {
  const room = (points: number): number => Math.max(FIT_MARGIN, points - 2 * FIT_MARGIN);
  return onLadder(
    Math.min(room(width) / (extent.right - extent.left), room(height) / (extent.bottom - extent.top)),
    Math.floor,
  );
}

export function leastScale(bounds: Bounds): number {
  return bounds.leastScale ?? fittingScale(bounds);
}

export function restingScale(pointsPerUnit: number, bounds: Bounds): number {
  const least = leastScale(bounds);
  return clamp(onLadder(pointsPerUnit, Math.round), least, Math.max(least, onLadder(bounds.mostScale, Math.round)));
}

/** Keeps the map in view: centred while it is all visible, and else with its edge no more than half of the way in. */
export function confine({ x, y, pointsPerUnit }: Camera, bounds: Bounds): Camera {
  const { left, top, right, bottom } = bounds.extent;
  const slack = clamp(pointsPerUnit / fittingScale(bounds) - 1, 0, 1) / 2;
  const along = (position: number, from: number, to: number, windowPoints: number): number => {
    const windowUnits = windowPoints / pointsPerUnit;
    const spare = (to - from - windowUnits) / 2;
    const play = Math.max(0, spare) + slack * windowUnits;
    return clamp(position, from + spare - play, from + spare + play);
  };
  return { x: along(x, left, right, bounds.width), y: along(y, top, bottom, bounds.height), pointsPerUnit };
}

export function placeAt({ x, y, pointsPerUnit }: Camera, point: Point): Point {
  return { x: x + point.x / pointsPerUnit, y: y + point.y / pointsPerUnit };
}

/** The camera that shows a place at a point of the window. */
export function cameraShowing(place: Point, point: Point, pointsPerUnit: number): Camera {
  return { x: place.x - point.x / pointsPerUnit, y: place.y - point.y / pointsPerUnit, pointsPerUnit };
}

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
