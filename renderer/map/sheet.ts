import { BufferImageSource, Container, Sprite, Texture } from 'pixi.js';
import { type Frame, pixelsPerUnit, type Scale } from '../../core/cartography/frame.ts';
import type { Box } from '../../core/geometry/plane.ts';
import type { Content, Patch } from './content.ts';
import { paintInk } from './ink.ts';
import { TileLayer } from './tile-layer.ts';
import type { Tile, TileSet } from './tile-set.ts';

const GROUND_TILE = 256;
const INK_TILE = 384;
/** So many tiles' width of ink around the view is made ready for a pan. */
const INK_MARGIN = 0.5;
/** Enough to keep every thread of the engine busy, and few enough that a pan is not kept waiting by stale tiles. */
const MOST_REQUESTS = 3 * Math.min(8, navigator.hardwareConcurrency);
/** Slow ground is first shown with so many pixels to a point, and then sharpened. */
const DRAFT_DENSITY = 0.4;
/** The part of a frame that may go to painting lines and letters. */
const INK_BUDGET_MS = 8;

function sourceOf(resource: Uint8ClampedArray, { width, height }: Frame): BufferImageSource {
  return new BufferImageSource({ resource, width, height, format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' });
}

/** The tiles of one content: the ground from the engine, with lines and lettering painted over it. */
export class Sheet {
  readonly container: Container = new Container();
  private readonly backdrop: TileLayer;
  private readonly ground: TileLayer;
  private readonly ink: TileLayer;
  private readonly patches: Container = new Container();
  /** They go once the ground that they foretold is there. */
  private arePatchesStale: boolean = false;
  private requests: number = 0;
  private isInkStale: boolean = false;
  private reloadGround: () => void = () => undefined;

  constructor(
    public content: Content,
    private readonly onTile: () => void,
  ) {
    this.backdrop = new TileLayer(GROUND_TILE, content.extent, 2);
    this.ground = new TileLayer(GROUND_TILE, content.extent, 3);
    this.ink = new TileLayer(INK_TILE, content.extent, 2);
    this.container.addChild(this.backdrop.container, this.ground.container, this.patches, this.ink.container);
  }

  /** Takes a content of the same lineage. Its scene replaces the old one in the next frame, and its ground tile by tile. */
  revise(content: Content): void {
    if (content.groundId !== this.content.groundId) {
      this.backdrop.expire();
      this.ground.expire();
      this.reloadGround = (): void => undefined;
      this.arePatchesStale = true;
    }
    this.content = content;
    this.isInkStale = true;
  }

  showPatches(patches: readonly Patch[]): void {
    for (const sprite of this.patches.removeChildren()) sprite.destroy({ texture: true, textureSource: true });
    for (const { frame, pixels } of patches) {
      const scale = 1 / pixelsPerUnit(frame);
      const texture = new Texture({ source: sourceOf(pixels, frame) });
      this.patches.addChild(new Sprite({ texture, scale, x: frame.left * scale, y: frame.top * scale }));
    }
    this.arePatchesStale = false;
  }

  /** Whether all of a view is there at the scale last loaded. */
  covers(view: Box): boolean {
    return Boolean(!this.ground.latest?.isStale && this.ground.latest?.covers(view) && this.ink.latest?.covers(view));
  }

  /** Works toward a view. What is in it comes first, and its surroundings only once `isShown`. True while there is more to paint. */
  load(scale: Scale, view: Box, isShown: boolean): boolean {
    const isDraft = !isShown && this.content.isSlow;
    const ground = this.ground.use(isDraft ? { ...scale, pixelsPerPoint: DRAFT_DENSITY } : scale, view);
    this.reloadGround = (): void => {
      // A draft is asked for whole, so that the engine is never idle while the scene is painted here.
      this.requestGround(ground, view, 0, isDraft ? Number.POSITIVE_INFINITY : MOST_REQUESTS);
      if (!isShown || ground.missing(view, 0).length > 0) return;
      const backdrop = this.content.backdropOf(scale, view);
      if (backdrop) this.requestGround(this.backdrop.use(backdrop.scale, backdrop.box), backdrop.box, 0);
      this.requestGround(ground, view, 1);
    };
    this.reloadGround();
    if (this.isInkStale) this.ink.clear();
    const budgetMs = this.isInkStale || !isShown ? Number.POSITIVE_INFINITY : INK_BUDGET_MS;
    this.isInkStale = false;
    const ink = this.ink.use(scale, view);
    const inView = ink.missing(view, 0);
    return this.paintInkTiles(ink, inView.length > 0 || !isShown ? inView : ink.missing(view, INK_MARGIN), budgetMs);
  }

  /** Chooses what is visible. Each layer drawn costs a whole frame of pixels, so stand-ins are hidden when not needed. */
  arrange(view: Box, pointsPerUnit: number): void {
    if (this.arePatchesStale && this.covers(view)) this.showPatches([]);
    this.backdrop.container.visible = !this.ground.latest?.covers(view);
    this.backdrop.showOverStandIns(view);
    this.ground.showOverStandIns(view);
    this.ink.showOneScale(view);
    this.ground.chooseFiltering(pointsPerUnit);
    this.ink.chooseFiltering(pointsPerUnit);
  }

  destroy(): void {
    this.reloadGround = (): void => undefined;
    this.showPatches([]);
    for (const layer of [this.backdrop, this.ground, this.ink]) layer.clear();
    this.container.destroy({ children: true });
  }

  private requestGround(set: TileSet, view: Box, margin: number, mostRequests: number = MOST_REQUESTS): void {
    if (this.requests >= mostRequests) return;
    for (const tile of set.missing(view, margin).slice(0, mostRequests - this.requests)) void this.fetchTile(set, tile);
  }

  private async fetchTile(set: TileSet, tile: Tile): Promise<void> {
    set.claim(tile);
    this.requests++;
    // If the engine stops, it comes back with a new snapshot, and with that a new sheet.
    const resource = await this.content.paintGround(tile.frame).catch(() => null);
    this.requests--;
    if (resource) set.fill(tile, sourceOf(resource, tile.frame));
    else if (!set.isStale) return;
    // The next request does not wait for a frame, or the engine would idle between frames.
    this.reloadGround();
    this.onTile();
  }

  /** Whether it painted any, in which case there may be more. */
  private paintInkTiles(set: TileSet, tiles: readonly Tile[], budgetMs: number): boolean {
    const start = performance.now();
    for (const tile of tiles) {
      set.fill(tile, paintInk(this.content.scenesOf(tile.frame), tile.frame));
      if (performance.now() - start > budgetMs) break;
    }
    return tiles.length > 0;
  }
}
