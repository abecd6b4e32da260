import type { Point } from '../../core/geometry/plane.ts';
import { KEY_DIRECTIONS, listenToCrosshair } from './crosshair.ts';

/** A press that something other than panning has taken. */
export interface Drag {
  move(point: Point): void;
  /** A press that did not move is a click as well, unless this returns true. */
  end(hasMoved: boolean): boolean;
  cancel(): void;
}

export interface GestureListener {
  grab(point: Point): Drag | undefined;
  pan(x: number, y: number): void;
  glideBy(x: number, y: number): void;
  zoom(factor: number, anchor?: Point): void;
  goHome(): void;
  hover(point: Point | null): void;
  click(point: Point | null): void;
}

/** A press that moves less than this is a click. */
const CLICK_SLOP = 4;
const KEY_PAN = 120;
export const ZOOM_STEP = Math.SQRT2;
const WHEEL_NOTCH = 120;
const PINCH_PER_DOUBLING = 70;
/** A trackpad's scroll can look like a wheel's for one event, so it is believed for this long. */
const TRACKPAD_MEMORY_MS = 300;

const KEY_ZOOMS: Readonly<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
};

function pointOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

function listenToPointer(element: HTMLElement, listener: GestureListener): void {
  let press: { last: Point; travel: number; drag?: Drag } | undefined;
  let wasGrabbed = false;
  element.addEventListener('pointerdown', (event) => {
    if (press) return;
    element.setPointerCapture(event.pointerId);
    press = { last: pointOf(event), travel: 0, drag: event.button === 0 ? listener.grab(pointOf(event)) : undefined };
    wasGrabbed = press.drag !== undefined;
  });
  element.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    if (!press) return listener.hover(point);
    press.travel += Math.hypot(point.x - press.last.x, point.y - press.last.y);
    element.classList.toggle('dragging', press.travel > CLICK_SLOP && !press.drag);
    if (press.drag) press.drag.move(point);
    else listener.pan(press.last.x - point.x, press.last.y - point.y);
    press.last = point;
  });
  element.addEventListener('pointerup', (event) => {
    if (!press) return;
    const hasMoved = press.travel > CLICK_SLOP;
    const isTaken = press.drag?.end(hasMoved);
    press.drag = undefined;
    if (!hasMoved && !isTaken && event.button === 0) listener.click(pointOf(event));
  });
  element.addEventListener('lostpointercapture', () => {
    press?.drag?.cancel();
    press = undefined;
    element.classList.remove('dragging');
  });
  element.addEventListener('pointerleave', () => listener.hover(null));
  element.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    press?.drag?.cancel();
    press = undefined;
  });
  element.addEventListener('dblclick', (event) => wasGrabbed || listener.zoom(2, pointOf(event)));
}

/** A wheel zooms. On a trackpad two fingers pan, and a pinch, which arrives as a wheel with Ctrl, zooms. */
function listenToWheel(element: HTMLElement, listener: GestureListener): void {
  let trackpadAt = Number.NEGATIVE_INFINITY;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // Only this legacy field shows whether the movement came in whole notches.
    const notches = (event as WheelEvent & { wheelDeltaY: number }).wheelDeltaY / WHEEL_NOTCH;
    if (event.deltaX !== 0 || !Number.isInteger(notches) || notches === 0) trackpadAt = event.timeStamp;
    const isTrackpad = event.timeStamp - trackpadAt < TRACKPAD_MEMORY_MS;
    if (event.ctrlKey && Math.abs(event.deltaY) < 50)
      listener.zoom(2 ** (-event.deltaY / PINCH_PER_DOUBLING), pointOf(event));
    else if (isTrackpad) listener.pan(event.deltaX, event.deltaY);
    else listener.zoom(ZOOM_STEP ** notches, pointOf(event));
  };
  element.addEventListener('wheel', onWheel, { passive: false });
}

function listenToKeys(element: HTMLElement, listener: GestureListener): void {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = KEY_DIRECTIONS[event.key];
    if (direction) listener.glideBy(direction[0] * KEY_PAN, direction[1] * KEY_PAN);
    else if (event.key in KEY_ZOOMS) listener.zoom(KEY_ZOOMS[event.key]);
    else if (event.key === '0' || event.key === 'Home') listener.goHome();
    else if (event.key === 'Escape') listener.click(null);
    else return;
    event.preventDefault();
  });
}

export function listenToGestures(element: HTMLElement, listener: GestureListener): void {
  listenToPointer(element, listener);
  listenToWheel(element, listener);
  listenToCrosshair(element, listener);
  listenToKeys(element, listener);
}
