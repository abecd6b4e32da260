import type { Point } from '../../core/geometry/plane.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import type { Drag, GestureListener } from './gestures.ts';

export const KEY_DIRECTIONS: Readonly<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** One press is fine enough to land on any town, and a held key crosses the map in a second or two. */
const STEP = 8;
const HELD_STEP = 24;
const MAP_HINT = 'Arrows pan · Shift+arrows aim · Enter picks · Space drags';

/** With no `click`, there is nothing to pick or pan: Enter takes hold as Space does, and the arrows alone aim. */
type Listener = Pick<GestureListener, 'grab'> & Partial<Pick<GestureListener, 'hover' | 'click'>>;

/** The keyboard's pointer. It shows while the keys are in use, and tells a listener what the mouse would. */
class Crosshair {
  private readonly mark: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'crosshair',
    hidden: true,
  });
  /** From the middle, so that it stays on a place that a list has brought there. */
  private offset: Point = { x: 0, y: 0 };
  private held: { drag: Drag; hasMoved: boolean } | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: Listener,
    hint: string,
  ) {
    this.mark.dataset.hint = hint;
    element.setAttribute('aria-description', hint);
    element.append(this.mark);
  }

  private get point(): Point {
    return { x: this.element.clientWidth / 2 + this.offset.x, y: this.element.clientHeight / 2 + this.offset.y };
  }

  show(step: Point = { x: 0, y: 0 }): void {
    const [across, down] = [this.element.clientWidth / 2, this.element.clientHeight / 2];
    this.offset = { x: clamp(this.offset.x + step.x, -across, across), y: clamp(this.offset.y + step.y, -down, down) };
    this.mark.hidden = false;
    this.mark.style.setProperty('--offset', `${this.offset.x}px ${this.offset.y}px`);
    this.listener.hover?.(this.point);
  }

  hide(): void {
    if (this.mark.hidden) return;
    this.drop();
    this.mark.hidden = true;
    this.listener.hover?.(null);
  }

  /** Whether it took the key. */
  press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    if (key === 'Escape') return this.drop();
    if (key in KEY_DIRECTIONS) return this.aim(KEY_DIRECTIONS[key], shiftKey, repeat ? HELD_STEP : STEP);
    if (key !== 'Enter' && key !== ' ') return false;
    if (repeat) return true;
    this.show();
    if (this.held) this.release();
    else if (key === ' ' || !this.listener.click) this.grab();
    else this.listener.click(this.point);
    return true;
  }

  private aim([x, y]: [number, number], hasShift: boolean, step: number): boolean {
    const isAiming = hasShift || this.held !== undefined || !this.listener.click;
    this.show(isAiming ? { x: x * step, y: y * step } : undefined);
    if (this.held) {
      this.held.hasMoved = true;
      this.held.drag.move(this.point);
    }
    return isAiming;
  }

  private grab(): void {
    const drag = this.listener.grab(this.point);
    if (drag) this.held = { drag, hasMoved: false };
    else this.listener.click?.(this.point);
  }

  private release(): void {
    const { held } = this;
    this.held = undefined;
    if (!held?.drag.end(held.hasMoved) && !held?.hasMoved) this.listener.click?.(this.point);
  }

  private drop(): boolean {
    const { held } = this;
    this.held = undefined;
    held?.drag.cancel();
    return held !== undefined;
  }
}

/** Must come before any other listener to the element's keys, which hears only of those that this leaves. */
export function listenToCrosshair(element: HTMLElement, listener: Listener, hint: string = MAP_HINT): void {
  const crosshair = new Crosshair(element, listener, hint);
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !crosshair.press(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  // The key that brought the focus here comes up here.
  element.addEventListener('keyup', ({ key }) => ['Tab', 'F6', 'Enter'].includes(key) && crosshair.show());
  element.addEventListener('blur', () => crosshair.hide());
  element.addEventListener('pointerdown', () => crosshair.hide());
}
