import type { Point } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { type Bounds, type Camera, confine, fittingScale, restingScale, zoomAbout } from './camera.ts';

/** The time in which a zoom or a key's pan covers most of what remains. */
const EASING_MS = 45;
/** A zoom is over once it has come this near and had no input for this long. */
const ARRIVED = 0.004;
const QUIET_MS = 70;

/** Moves the camera. Drags act at once; zooms and keys glide. */
export class Navigator {
  camera: Camera;
  /** Not yet on the ladder, so that the small steps of a pinch add up. */
  private wantedScale: number;
  private anchor: Point = { x: 0, y: 0 };
  private glide: Point = { x: 0, y: 0 };
  private zoomedAt: number = Number.NEGATIVE_INFINITY;

  constructor(private bounds: Bounds) {
    this.wantedScale = fittingScale(bounds);
    this.camera = confine({ x: 0, y: 0, pointsPerKm: this.wantedScale }, bounds);
  }

  get isZooming(): boolean {
    return (
      this.camera.pointsPerKm !== restingScale(this.wantedScale, this.bounds) ||
      performance.now() - this.zoomedAt < QUIET_MS
    );
  }

  get isMoving(): boolean {
    return this.isZooming || this.glide.x !== 0 || this.glide.y !== 0;
  }

  /** A whole map stays whole; a closer view keeps its scale. */
  rebound(bounds: Bounds): void {
    const isSameMap = bounds.map.width === this.bounds.map.width && bounds.map.height === this.bounds.map.height;
    const staysClose = isSameMap && this.camera.pointsPerKm > fittingScale(this.bounds);
    this.bounds = bounds;
    this.wantedScale = restingScale(staysClose ? this.wantedScale : 0, bounds);
    this.camera = confine({ ...this.camera, pointsPerKm: this.wantedScale }, bounds);
  }

  /** Moves the view by so many points. */
  pan(x: number, y: number): void {
    const { camera } = this;
    this.camera = confine(
      { ...camera, x: camera.x + x / camera.pointsPerKm, y: camera.y + y / camera.pointsPerKm },
      this.bounds,
    );
  }

  glideBy(x: number, y: number): void {
    this.glide = { x: this.glide.x + x, y: this.glide.y + y };
  }

  zoom(factor: number, anchor: Point = { x: this.bounds.window.width / 2, y: this.bounds.window.height / 2 }): void {
    this.wantedScale = clamp(
      this.wantedScale * factor,
      fittingScale(this.bounds),
      restingScale(Number.MAX_SAFE_INTEGER, this.bounds),
    );
    this.anchor = anchor;
    this.zoomedAt = performance.now();
  }

  advance(elapsedMs: number): void {
    const share = 1 - Math.exp(-elapsedMs / EASING_MS);
    const target = restingScale(this.wantedScale, this.bounds);
    const rest = Math.log(target / this.camera.pointsPerKm);
    if (rest !== 0) {
      const pointsPerKm = Math.abs(rest) < ARRIVED ? target : this.camera.pointsPerKm * Math.exp(rest * share);
      this.camera = confine(zoomAbout(this.camera, this.anchor, pointsPerKm), this.bounds);
    }
    const glideShare = Math.hypot(this.glide.x, this.glide.y) < 1 ? 1 : share;
    this.pan(this.glide.x * glideShare, this.glide.y * glideShare);
    this.glide = { x: this.glide.x * (1 - glideShare), y: this.glide.y * (1 - glideShare) };
  }
}
