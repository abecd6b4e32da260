import type { Point } from '../../core/geometry/plane.ts';

/** How the panels and menus move the map. */
export interface MapCamera {
  zoom(factor: number): void;
  goHome(): void;
  /** Centres a place at once, at a new scale if one is given. */
  goTo(place: Point, pointsPerUnit?: number): void;
}

/** Empty until the map has started. */
export const mapCamera: { current?: MapCamera } = {};
