// PixiJS compiles its shader glue with `new Function` unless this is loaded first, and the content policy forbids that.
import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { Look } from '../../core/cartography/look.ts';
import type { Box, Point } from '../../core/geometry/plane.ts';
import type { Snapshot } from '../../core/protocol.ts';
import type { Probe } from '../../core/regions/inspection.ts';
import { useApp } from '../store.ts';
import { type Bounds, placeAt } from './camera.ts';
import { listenToGestures } from './gestures.ts';
import { fontsLoaded } from './ink.ts';
import { Navigator } from './navigator.ts';
import { Sheet } from './sheet.ts';

/** The closest zoom shows a cell this wide, in points. Closer than that there is nothing more to see. */
const LARGEST_CELL_POINTS = 120;
const RIVER_REACH_POINTS = 6;
/** After an idle spell the last frame is long past, and must not make the first step of a glide a jump. */
const LONGEST_STEP_MS = 50;

/** Draws the open world in an element. It draws only when something has changed, so an idle window does no work. */
export class MapView {
  private readonly stage: Container = new Container();
  private navigator: Navigator | undefined;
  private shown: Sheet | undefined;
  /** A new world or look loads unseen, and replaces the shown one when it is whole. */
  private coming: Sheet | undefined;
  private isScheduled: boolean = false;
  private drawnAt: number = 0;
  private drawnView: string = '';

  private constructor(
    private readonly element: HTMLElement,
    private readonly renderer: WebGLRenderer,
  ) {
    element.append(renderer.canvas);
    renderer.canvas.addEventListener('webglcontextlost', () => element.setAttribute('aria-busy', 'true'));
    renderer.canvas.addEventListener('webglcontextrestored', () => this.redraw());
    new ResizeObserver(() => this.resize()).observe(element);
    listenToGestures(element, {
      pan: (x, y) => this.move((navigator) => navigator.pan(x, y)),
      glideBy: (x, y) => this.move((navigator) => navigator.glideBy(x, y)),
      zoom: (factor, anchor) => this.zoom(factor, anchor),
      hover: (point) => useApp.setState({ pointed: this.probe(point) }),
      click: (point) => useApp.setState({ pinned: this.probe(point) }),
    });
  }

  static async create(element: HTMLElement): Promise<MapView> {
    const renderer = new WebGLRenderer();
    const { clientWidth: width, clientHeight: height } = element;
    const options = {
      width,
      height,
      resolution: devicePixelRatio,
      autoDensity: true,
      backgroundAlpha: 0,
      skipExtensionImports: true,
    };
    await Promise.all([renderer.init({ ...options, gcActive: false, depth: false }), fontsLoaded]);
    Ticker.system.stop();
    return new MapView(element, renderer);
  }

  show(snapshot: Snapshot, look: Look): void {
    this.coming?.destroy();
    this.coming = new Sheet(snapshot, look, () => this.schedule());
    const bounds = this.boundsOf(snapshot);
    this.navigator ??= new Navigator(bounds);
    this.move((navigator) => navigator.rebound(bounds));
    // Asking now, not in the next frame, sets the engine to work that much sooner.
    this.draw(performance.now());
  }

  /** A factor of 0 shows the whole map. */
  zoom(factor: number, anchor?: Point): void {
    this.move((navigator) => navigator.zoom(factor, anchor));
  }

  private boundsOf({ chart }: Snapshot): Bounds {
    return {
      map: { width: chart.widthKm, height: chart.heightKm },
      window: { width: this.element.clientWidth, height: this.element.clientHeight },
      mostPointsPerKm: LARGEST_CELL_POINTS / chart.cellSpacingKm,
    };
  }

  private probe(point: Point | null): Probe | null {
    if (!point || !this.navigator || !this.shown) return null;
    const { camera } = this.navigator;
    const { widthKm, heightKm } = this.shown.snapshot.chart;
    const place = placeAt(camera, point);
    if (place.x < 0 || place.y < 0 || place.x > widthKm || place.y > heightKm) return null;
    return { ...place, reachKm: RIVER_REACH_POINTS / camera.pointsPerKm, settlement: this.shown.settlementAt(place) };
  }

  private move(action: (navigator: Navigator) => void): void {
    if (!this.navigator) return;
    action(this.navigator);
    this.element.ariaBusy = 'true';
    this.schedule();
  }

  private resize(): void {
    this.renderer.resize(this.element.clientWidth, this.element.clientHeight, devicePixelRatio);
    const sheet = this.coming ?? this.shown;
    if (sheet) this.move((navigator) => navigator.rebound(this.boundsOf(sheet.snapshot)));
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
    if (!navigator || !sheet || this.renderer.context.isLost) return;
    if (this.renderer.resolution !== devicePixelRatio)
      this.renderer.resize(element.clientWidth, element.clientHeight, devicePixelRatio);
    navigator.advance(Math.max(0, Math.min(now - this.drawnAt, LONGEST_STEP_MS)));
    this.drawnAt = now;
    const { camera, isZooming, isMoving } = navigator;
    const corner = placeAt(camera, { x: element.clientWidth, y: element.clientHeight });
    const view = { left: camera.x, top: camera.y, right: corner.x, bottom: corner.y };
    const hasMore =
      isZooming || sheet.load({ pointsPerKm: camera.pointsPerKm, pixelsPerPoint: devicePixelRatio }, view);
    const isWhole = !isZooming && sheet.covers(view);
    if (isWhole && sheet === this.coming) this.reveal(sheet);
    this.render(view, camera.pointsPerKm);
    element.ariaBusy = String(!isWhole || isMoving);
    if (hasMore || isMoving) this.schedule();
  }

  private reveal(sheet: Sheet): void {
    this.shown?.destroy();
    this.shown = sheet;
    this.coming = undefined;
    this.drawnView = '';
    this.stage.addChild(sheet.container);
    performance.mark('map-shown');
  }

  private render(view: Box, pointsPerKm: number): void {
    const { shown, stage } = this;
    const viewKey = `${view.left},${view.top},${pointsPerKm}`;
    // Tiles that arrive outside a finished view change nothing in it.
    if (!shown || viewKey === this.drawnView) return;
    this.drawnView = shown.covers(view) && !this.navigator?.isZooming ? viewKey : '';
    // Whole pixels keep the tiles sharp.
    const offset = (km: number): number => -Math.round(km * pointsPerKm * devicePixelRatio) / devicePixelRatio;
    stage.position.set(offset(view.left), offset(view.top));
    stage.scale.set(pointsPerKm);
    shown.arrange(view, pointsPerKm);
    // The batch shader samples every texture that it could hold for each pixel, which without a GPU is most of a frame.
    // A restored context resets the limit, so it is set each time.
    this.renderer.limits.maxBatchableTextures = 1;
    this.renderer.render(stage);
    if (useApp.getState().pointsPerKm !== pointsPerKm) useApp.setState({ pointsPerKm });
  }
}
