import type { Point } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';

export interface Size {
  width: number;
  height: number;
}

/** What the window shows: the scale, and the place in km at its top left. */
export interface Camera extends Point {
  pointsPerKm: number;
}

/** The map in km and the window in points. */
export interface Bounds {
  map: Size;
  window: Size;
  mostPointsPerKm: number;
}

/** Resting scales are whole steps on this ladder, so that returning to a zoom finds its tiles again. */
const STEPS_PER_DOUBLING = 32;
const FIT_MARGIN = 4;

function onLadder(pointsPerKm: number, round: (steps: number) => number): number {
  return 2 ** (round(Math.log2(pointsPerKm) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);
}

export function fittingScale({ map, window }: Bounds): number {
  const room = (points: number): number => Math.max(FIT_MARGIN, points - 2 * FIT_MARGIN);
  return onLadder(Math.min(room(window.width) / map.width, room(window.height) / map.height), Math.floor);
}

export function restingScale(pointsPerKm: number, bounds: Bounds): number {
  const least = fittingScale(bounds);
  return clamp(onLadder(pointsPerKm, Math.round), least, Math.max(least, onLadder(bounds.mostPointsPerKm, Math.round)));
}

/** Keeps the map in view: centred while it is all visible, and else with its edge no more than a third of the way in. */
export function confine({ x, y, pointsPerKm }: Camera, bounds: Bounds): Camera {
  const slack = clamp(pointsPerKm / fittingScale(bounds) - 1, 0, 1) / 3;
  const along = (position: number, mapKm: number, windowPoints: number): number => {
    const windowKm = windowPoints / pointsPerKm;
    const centred = (mapKm - windowKm) / 2;
    const play = Math.max(0, centred) + slack * windowKm;
    return clamp(position, centred - play, centred + play);
  };
  return {
    x: along(x, bounds.map.width, bounds.window.width),
    y: along(y, bounds.map.height, bounds.window.height),
    pointsPerKm,
  };
}

export function placeAt({ x, y, pointsPerKm }: Camera, point: Point): Point {
  return { x: x + point.x / pointsPerKm, y: y + point.y / pointsPerKm };
}

/** Changes the scale and keeps the place at `anchor` where it is. */
export function zoomAbout(camera: Camera, anchor: Point, pointsPerKm: number): Camera {
  const place = placeAt(camera, anchor);
  return { x: place.x - anchor.x / pointsPerKm, y: place.y - anchor.y / pointsPerKm, pointsPerKm };
}
