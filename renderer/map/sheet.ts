import { BufferImageSource, Container } from 'pixi.js';
import type { Scale } from '../../core/cartography/frame.ts';
import { type Appearance, appearanceOf, type Look } from '../../core/cartography/look.ts';
import { type Lettering, placeLettering } from '../../core/cartography/scene/lettering.ts';
import { composeScene } from '../../core/cartography/scene.ts';
import type { Box, Point } from '../../core/geometry/plane.ts';
import type { Snapshot } from '../../core/protocol.ts';
import { engine } from '../engine.ts';
import { measureText, paintInk } from './ink.ts';
import { TileLayer } from './tile-layer.ts';
import { type Tile, TileSet } from './tile-set.ts';

const GROUND_TILE = 256;
const INK_TILE = 384;
/** The whole map at this width stands in wherever nothing finer has been made. */
const OVERVIEW_PIXELS = 768;
/** Enough to keep every thread of the engine busy, and few enough that a pan is not kept waiting by stale tiles. */
const MOST_REQUESTS = 2 * Math.min(8, navigator.hardwareConcurrency);
/** The part of a frame that may go to painting lines and letters. */
const INK_BUDGET_MS = 8;
/** How near the pointer must be to a town's symbol, in points. */
const POINTER_REACH = 5;

/** One world in one look: the ground from the engine, with lines and lettering painted over it. */
export class Sheet {
  readonly container: Container = new Container();
  private readonly appearance: Appearance;
  private readonly map: Box;
  private readonly overview: TileSet;
  private readonly ground: TileLayer;
  private readonly ink: TileLayer;
  private lettering: (Lettering & { pointsPerKm: number }) | undefined;
  private requests: number = 0;
  private reloadGround: () => void = () => undefined;

  constructor(
    readonly snapshot: Snapshot,
    private readonly look: Look,
    private readonly onTile: () => void,
  ) {
    const { widthKm, heightKm } = snapshot.chart;
    this.appearance = appearanceOf(look);
    this.map = { left: 0, top: 0, right: widthKm, bottom: heightKm };
    this.overview = new TileSet(
      { pointsPerKm: OVERVIEW_PIXELS / Math.max(widthKm, heightKm), pixelsPerPoint: 1 },
      GROUND_TILE,
      this.map,
    );
    this.ground = new TileLayer(GROUND_TILE, this.map, 3);
    this.ink = new TileLayer(INK_TILE, this.map, 2);
    this.container.addChild(this.overview.container, this.ground.container, this.ink.container);
  }

  /** Whether all of a view is there at the scale last loaded. */
  covers(view: Box): boolean {
    return Boolean(this.ground.latest?.covers(view) && this.ink.latest?.covers(view));
  }

  /** Works toward a view. True while there is more to paint in the next frame. */
  load(scale: Scale, view: Box): boolean {
    const ground = this.ground.use(scale, view);
    this.reloadGround = (): void => {
      this.requestGround(ground, view, 0);
      // What is in view comes first, so that nothing else delays it.
      if (!ground.covers(view)) return;
      this.requestGround(this.overview, this.map, 0);
      this.requestGround(ground, view, 1);
    };
    this.reloadGround();
    return this.paintInkTiles(this.ink.use(scale, view), view);
  }

  /** Chooses what is visible. Each layer drawn costs a whole frame of pixels, so stand-ins are hidden when not needed. */
  arrange(view: Box, pointsPerKm: number): void {
    this.overview.container.visible = !this.ground.latest?.covers(view);
    this.ground.showOverStandIns(view);
    this.ink.showOneScale(view);
    this.ground.chooseFiltering(pointsPerKm);
    this.ink.chooseFiltering(pointsPerKm);
  }

  /** The settlement whose symbol is at a place in km. */
  settlementAt({ x, y }: Point): number | undefined {
    if (!this.lettering) return undefined;
    const { symbols, pointsPerKm } = this.lettering;
    return symbols.find(
      (symbol) => Math.hypot(symbol.x - x * pointsPerKm, symbol.y - y * pointsPerKm) < symbol.radius + POINTER_REACH,
    )?.town.id;
  }

  destroy(): void {
    this.reloadGround = (): void => undefined;
    this.overview.destroy();
    this.ground.destroy();
    this.ink.destroy();
    this.container.destroy({ children: true });
  }

  private requestGround(set: TileSet, view: Box, margin: number): void {
    if (this.requests >= MOST_REQUESTS) return;
    for (const tile of set.missing(view, margin).slice(0, MOST_REQUESTS - this.requests))
      void this.fetchTile(set, tile);
  }

  private async fetchTile(set: TileSet, tile: Tile): Promise<void> {
    set.claim(tile);
    this.requests++;
    // If the engine stops, it comes back with a new snapshot, and with that a new sheet.
    const resource = await engine()
      .paintGround(this.snapshot.revision, this.look, tile.frame)
      .catch(() => null);
    if (!resource) return;
    this.requests--;
    const { width, height } = tile.frame;
    set.fill(
      tile,
      new BufferImageSource({ resource, width, height, format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' }),
    );
    // The next request does not wait for a frame, or the engine would idle between frames.
    this.reloadGround();
    this.onTile();
  }

  private paintInkTiles(set: TileSet, view: Box): boolean {
    const { chart } = this.snapshot;
    const { appearance } = this;
    const { pointsPerKm } = set.scale;
    const start = performance.now();
    if (this.lettering?.pointsPerKm !== pointsPerKm) {
      this.lettering = { ...placeLettering({ chart, appearance, pointsPerKm, measure: measureText }), pointsPerKm };
    }
    const inView = set.missing(view, 0);
    for (const tile of inView.length > 0 ? inView : set.missing(view, 0.5)) {
      set.fill(tile, paintInk(composeScene(chart, appearance, this.lettering, tile.frame), tile.frame));
      if (performance.now() - start > INK_BUDGET_MS) return true;
    }
    return inView.length > 0;
  }
}
