import type { Point } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { type Bounds, type Camera, cameraShowing, confine, leastScale, placeAt, restingScale } from './camera.ts';

/** The time in which a zoom or a key's pan covers most of what remains. */
const EASING_MS = 45;
/** A zoom is over once it has come this near and had no input for this long. */
const ARRIVED = 0.004;
const QUIET_MS = 70;
const ORIGIN: Point = { x: 0, y: 0 };

/** Moves the camera. Drags and jumps act at once; zooms and keys glide. */
export class Navigator {
  camera: Camera = { ...ORIGIN, pointsPerUnit: 1 };
  /** Not yet on the ladder, so that the small steps of a pinch add up. */
  private wantedScale: number = 0;
  private anchor: Point = ORIGIN;
  private glide: Point = ORIGIN;
  private zoomedAt: number = Number.NEGATIVE_INFINITY;

  constructor(public bounds: Bounds) {
    this.goTo(bounds.start ?? ORIGIN, bounds.start?.pointsPerUnit ?? 0);
  }

  get isZooming(): boolean {
    return (
      this.camera.pointsPerUnit !== restingScale(this.wantedScale, this.bounds) ||
      performance.now() - this.zoomedAt < QUIET_MS
    );
  }

  get isMoving(): boolean {
    return this.isZooming || this.glide.x !== 0 || this.glide.y !== 0;
  }

  /** A whole map stays whole; a closer view keeps its middle and its scale. */
  rebound(bounds: Bounds): void {
    const middle = placeAt(this.camera, this.middle());
    const isWhole = bounds.leastScale === undefined && this.camera.pointsPerUnit <= leastScale(this.bounds);
    this.bounds = bounds;
    this.goTo(middle, isWhole ? 0 : this.wantedScale);
  }

  goTo(place: Point, pointsPerUnit: number = this.wantedScale): void {
    this.wantedScale = restingScale(pointsPerUnit, this.bounds);
    this.camera = confine(cameraShowing(place, this.middle(), this.wantedScale), this.bounds);
  }

  keepScale(least: number, most: number): void {
    this.goTo(placeAt(this.camera, this.middle()), clamp(this.wantedScale, least, most));
  }

  goHome(): void {
    const { home } = this.bounds;
    if (home) this.goTo(home, home.pointsPerUnit);
    else this.zoom(0);
  }

  /** Moves the view by so many points. */
  pan(x: number, y: number): void {
    this.camera = confine({ ...this.camera, ...placeAt(this.camera, { x, y }) }, this.bounds);
  }

  glideBy(x: number, y: number): void {
    this.glide = { x: this.glide.x + x, y: this.glide.y + y };
  }

  zoom(factor: number, anchor: Point = this.middle()): void {
    this.wantedScale = clamp(
      this.wantedScale * factor,
      leastScale(this.bounds),
      restingScale(Number.MAX_SAFE_INTEGER, this.bounds),
    );
    this.anchor = anchor;
    this.zoomedAt = performance.now();
  }

  advance(elapsedMs: number): void {
    const share = 1 - Math.exp(-elapsedMs / EASING_MS);
    const target = restingScale(this.wantedScale, this.bounds);
    const rest = Math.log(target / this.camera.pointsPerUnit);
    if (rest !== 0) {
      const pointsPerUnit = Math.abs(rest) < ARRIVED ? target : this.camera.pointsPerUnit * Math.exp(rest * share);
      this.camera = confine(cameraShowing(placeAt(this.camera, this.anchor), this.anchor, pointsPerUnit), this.bounds);
    }
    const glideShare = Math.hypot(this.glide.x, this.glide.y) < 1 ? 1 : share;
    this.pan(this.glide.x * glideShare, this.glide.y * glideShare);
    this.glide = { x: this.glide.x * (1 - glideShare), y: this.glide.y * (1 - glideShare) };
  }

  private middle(): Point {
    return { x: this.bounds.width / 2, y: this.bounds.height / 2 };
  }
}
