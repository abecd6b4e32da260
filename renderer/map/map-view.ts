import { Container } from 'pixi.js';
import { shallow } from 'zustand/shallow';
import type { Probe } from '../../core/almanac/inspection.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { type Box, boxAround, contains, type Point } from '../../core/geometry/plane.ts';
import { useApp } from '../store.ts';
import { type Camera, onScreen, placeAt } from './camera.ts';
import type { Content, Patch } from './content.ts';
import { type Drag, listenToGestures } from './gestures.ts';
import { Graphics } from './graphics.ts';
import { fontsLoaded } from './ink.ts';
import { Navigator } from './navigator.ts';
import { type MapCamera, useCamera } from './remote.ts';
import { Sheet } from './sheet.ts';
import { TravellerLayer } from './traveller-layer.ts';

/** After an idle spell the last frame is long past, and must not make the first step of a glide a jump. */
const LONGEST_STEP_MS = 50;

/** What the pointer does, besides moving the map. A drag is told of places in the map's units. */
export interface Hand {
  pick(probe: Probe | null): void;
  grab(probe: Probe): Drag | undefined;
}

/** Draws the open world in an element. It draws only when something has changed, so an idle window does no work. */
export class MapView implements MapCamera {
  private readonly stage: Container = new Container();
  private readonly ring: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'ring',
    hidden: true,
  });
  private readonly travellers: TravellerLayer = new TravellerLayer();
  private navigator: Navigator | undefined;
  private shown: Sheet | undefined;
  /** A new world or look loads unseen, and replaces the shown one when it is whole. */
  private coming: Sheet | undefined;
  private pointer: Point | null = null;
  private isScheduled: boolean = false;
  private drawnAt: number = 0;
  /** Names the view if drawing it again would change nothing, and is empty otherwise. */
  private drawnView: string = '';

  private constructor(
    private readonly element: HTMLElement,
    private readonly graphics: Graphics,
    hand: Hand,
  ) {
    element.append(graphics.canvas, this.ring);
    this.stage.addChild(this.travellers.container);
    useApp.subscribe(({ picked, isPlaying }, before) => {
      if (picked !== before.picked) this.placeRing();
      if (isPlaying !== before.isPlaying) this.redraw();
    });
    graphics.watch({ onLoss: () => (element.ariaBusy = 'true'), onReturn: () => this.redraw() });
    new ResizeObserver(() => this.resize()).observe(element);
    listenToGestures(element, {
      pan: (x, y) => this.move((navigator) => navigator.pan(x, y)),
      glideBy: (x, y) => this.move((navigator) => navigator.glideBy(x, y)),
      zoom: (factor, anchor) => this.zoom(factor, anchor),
      goHome: () => this.goHome(),
      hover: (point) => this.hover(point),
      click: (point) => hand.pick(this.probe(point)),
      grab: (point) => this.grab(hand, point),
    });
  }

  static async create(element: HTMLElement, hand: Hand): Promise<MapView> {
    const [graphics] = await Promise.all([Graphics.create(element), fontsLoaded]);
    return new MapView(element, graphics, hand);
  }

  show(content: Content): void {
    performance.mark('map-asked');
    const sheet = this.coming ?? this.shown;
    if (content.lineageId && content.lineageId === sheet?.content.lineageId) {
      sheet.revise(content);
      this.drawnView = '';
    } else {
      this.beginSheet(content);
    }
    // Asking now, not in the next frame, sets the engine to work that much sooner.
    this.draw(performance.now());
  }

  showPatches(patches: readonly Patch[]): void {
    this.shown?.showPatches(patches);
    this.redraw();
  }

  zoom(factor: number, anchor?: Point): void {
    this.move((navigator) => navigator.zoom(factor, anchor));
  }

  goHome(): void {
    this.move((navigator) => navigator.goHome());
  }

  goTo(place: Point): void {
    this.move((navigator) => navigator.goTo(place));
  }

  keepScale(least: number, most: number): void {
    this.move((navigator) => navigator.keepScale(least, most));
  }

  private beginSheet(content: Content): void {
    this.coming?.destroy();
    this.coming = new Sheet(content, () => this.schedule());
    const bounds = { ...content, width: this.element.clientWidth, height: this.element.clientHeight };
    if (this.navigator?.bounds.id !== content.id) this.navigator = new Navigator(bounds);
    this.move((navigator) => navigator.rebound(bounds));
  }

  /** Rings the place that the inspector keeps. */
  private placeRing(): void {
    const { picked } = useApp.getState();
    const camera = this.navigator?.camera;
    this.ring.hidden = !picked;
    this.ring.classList.toggle('wide', picked?.sight !== undefined);
    if (!picked || !camera) return;
    const { x, y } = onScreen(camera, picked);
    this.ring.style.translate = `${x}px ${y}px`;
  }

  private grab(hand: Hand, point: Point): Drag | undefined {
    const { navigator } = this;
    if (!navigator) return undefined;
    const drag = hand.grab(this.probe(point) ?? { ...placeAt(navigator.camera, point), reachKm: 0 });
    return drag && { ...drag, move: (to) => drag.move(placeAt(navigator.camera, to)) };
  }

  private hover(point: Point | null): void {
    this.pointer = point;
    useApp.setState({ pointed: this.probe(point) });
  }

  private probe(point: Point | null): Probe | null {
    if (!point || !this.navigator || !this.shown || this.shown.content.id !== this.navigator.bounds.id) return null;
    const { camera } = this.navigator;
    const place = placeAt(camera, point);
    return contains(this.shown.content.extent, boxAround(place, 0))
      ? this.shown.content.probe(place, camera.pointsPerUnit)
      : null;
  }

  private move(action: (navigator: Navigator) => void): void {
    if (!this.navigator) return;
    action(this.navigator);
    this.element.ariaBusy = 'true';
    this.schedule();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.graphics.fit();
    this.move((navigator) => navigator.rebound({ ...navigator.bounds, width, height }));
    // Resizing clears the canvas, which would flash if it waited for the next frame.
    this.drawnView = '';
    this.draw(performance.now());
  }

  private redraw(): void {
    this.drawnView = '';
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame((now) => {
      this.isScheduled = false;
      this.draw(now);
    });
  }

  private draw(now: number): void {
    const { navigator, element } = this;
    const sheet = this.coming ?? this.shown;
    if (!navigator || !sheet || this.graphics.isLost) return;
    if (this.graphics.resolution !== devicePixelRatio) this.graphics.fit();
    navigator.advance(Math.max(0, Math.min(now - this.drawnAt, LONGEST_STEP_MS)));
    this.drawnAt = now;
    const { camera, isZooming, isMoving } = navigator;
    const { isPlaying } = useApp.getState();
    const corner = placeAt(camera, { x: element.clientWidth, y: element.clientHeight });
    const view = { left: camera.x, top: camera.y, right: corner.x, bottom: corner.y };
    const scale = { pointsPerUnit: camera.pointsPerUnit, pixelsPerPoint: devicePixelRatio };
    const hasMore = isZooming || sheet.load(scale, view, sheet === this.shown);
    if (sheet === this.coming && !isZooming && sheet.covers(view)) {
      this.reveal(sheet);
      sheet.load(scale, view, true);
    }
    const isWhole = !isZooming && sheet.covers(view);
    // The last world has no place in a new one's view, so it stays on screen as it was.
    if (this.shown?.content.id === navigator.bounds.id)
      this.present(this.shown, view, camera, { isWhole, isStill: !isMoving && !isPlaying });
    element.ariaBusy = String(!isWhole || isMoving);
    if (hasMore || isMoving || isPlaying) this.schedule();
  }

  private reveal(sheet: Sheet): void {
    this.shown?.destroy();
    this.shown = sheet;
    this.coming = undefined;
    this.stage.addChildAt(sheet.container, 0);
    performance.mark('map-shown');
    this.redraw();
  }

  private present(
    sheet: Sheet,
    view: Box,
    camera: Camera,
    { isWhole, isStill }: Record<'isWhole' | 'isStill', boolean>,
  ): void {
    const viewKey = `${view.left},${view.top},${camera.pointsPerUnit}`;
    if (viewKey === this.drawnView) return;
    // Tiles that arrive outside a whole view, or for a sheet that is still unseen, change nothing on screen.
    this.drawnView = isStill && (isWhole || this.coming) ? viewKey : '';
    const frame = this.render(sheet, view, camera);
    this.placeRing();
    useCamera.setState(camera);
    if (isWhole && isStill) this.comeToRest(frame);
  }

  private render(sheet: Sheet, view: Box, { pointsPerUnit }: Camera): Frame {
    // Whole pixels keep the tiles sharp. The offset is on the sheet, not the stage, because PixiJS applies the
    // stage's in single precision, which is too coarse far out in a layer world.
    const [left, top] = [view.left, view.top].map((units) => Math.round(units * pointsPerUnit * devicePixelRatio));
    sheet.container.position.set(-left / devicePixelRatio, -top / devicePixelRatio);
    sheet.container.scale.set(pointsPerUnit);
    sheet.arrange(view, pointsPerUnit);
    const travellers = useApp.getState().isPlaying
      ? sheet.content.travellersAt?.(pointsPerUnit, this.drawnAt / 1000)
      : undefined;
    this.travellers.show(travellers ?? [], view, pointsPerUnit);
    this.graphics.draw(this.stage);
    const { width, height } = this.graphics.canvas;
    return { left, top, width, height, pointsPerUnit, pixelsPerPoint: devicePixelRatio };
  }

  private comeToRest(restingFrame: Frame): void {
    performance.mark('map-at-rest');
    // Drawing the same view again must not make all that follows the view start over.
    if (!shallow(restingFrame, useApp.getState().restingFrame)) useApp.setState({ restingFrame });
    if (this.pointer) this.hover(this.pointer);
  }
}
