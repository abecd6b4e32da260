// PixiJS compiles its shader glue with `new Function` unless this is loaded first, and the content policy forbids that.
import 'pixi.js/unsafe-eval';
import { type Container, Ticker, WebGLRenderer } from 'pixi.js';
import { showError } from '../store.ts';

/** Chromium restores a lost context about a second later, if it ever will. */
const RESTORING_MS = 3000;
const GRAPHICS_FAULT =
  'The map cannot be drawn, because the graphics driver keeps stopping. Your world is unharmed: save it, and start Terrane again.';

interface ContextListener {
  onLoss(): void;
  onReturn(): void;
}

async function createRenderer({ clientWidth: width, clientHeight: height }: HTMLElement): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  const options = { width, height, resolution: devicePixelRatio, autoDensity: true, backgroundAlpha: 0 };
  await renderer.init({ ...options, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  return renderer;
}

/** A WebGL canvas the size of an element, which outlives the loss of its context. */
export class Graphics {
  private constructor(
    private readonly element: HTMLElement,
    private renderer: WebGLRenderer,
  ) {}

  static async create(element: HTMLElement): Promise<Graphics> {
    return new Graphics(element, await createRenderer(element));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  get isLost(): boolean {
    return this.renderer.context.isLost;
  }

  get resolution(): number {
    return this.renderer.resolution;
  }

  /** Takes the element's size and the screen's density, which clears the canvas. */
  fit(): void {
    this.renderer.resize(this.element.clientWidth, this.element.clientHeight, devicePixelRatio);
  }

  draw(stage: Container): void {
    // The batch shader samples every texture that it could hold for each pixel, which without a GPU is most of a frame.
    // A restored context resets the limit, so it is set each time.
    this.renderer.limits.maxBatchableTextures = 1;
    this.renderer.render(stage);
  }

  /** Tiles keep their pixels, so any context can draw them again. */
  watch(listener: ContextListener): void {
    let patience: number | undefined;
    this.canvas.addEventListener('webglcontextlost', () => {
      listener.onLoss();
      patience = window.setTimeout(() => this.replace(listener).catch(() => showError(GRAPHICS_FAULT)), RESTORING_MS);
    });
    this.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(patience);
      listener.onReturn();
    });
  }

  private async replace(listener: ContextListener): Promise<void> {
    const lost = this.renderer;
    this.renderer = await createRenderer(this.element);
    lost.canvas.replaceWith(this.canvas);
    lost.destroy();
    this.watch(listener);
    listener.onReturn();
  }
}
