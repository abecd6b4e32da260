import { ImageSource, type TextureSource } from 'pixi.js';
import { createMeasure, paintScene } from '../../core/cartography/canvas-painter.ts';
import { ALL_FONTS, filesOf } from '../../core/cartography/fonts.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import type { MeasureText, Scene } from '../../core/cartography/scene/marks.ts';

const FONT_URLS = import.meta.glob<string>('../../assets/fonts/*.woff2', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Nothing may be measured or lettered before this. */
export const fontsLoaded: Promise<unknown> = Promise.all(
  ALL_FONTS.flatMap(filesOf).map(async ({ alias, file }) => {
    document.fonts.add(await new FontFace(alias, `url(${FONT_URLS[`../../assets/fonts/${file}`]})`).load());
  }),
);

function createPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  // This option keeps the canvas on the processor, which strokes long thin paths faster than an emulated GPU.
  return new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
}

export const measureText: MeasureText = createMeasure(createPen(1, 1));

/** Null if the scenes have nothing to draw. */
export function paintInk(scenes: readonly Scene[], frame: Frame): TextureSource | null {
  if (scenes.every(({ labels, paths }) => labels.length === 0 && paths.every(({ lines }) => lines.length === 0)))
    return null;
  const pen = createPen(frame.width, frame.height);
  for (const scene of scenes) paintScene(pen, scene, frame);
  const resource = pen.canvas.transferToImageBitmap();
  // Its pixels would otherwise stay until a full collection, which a pan seldom causes.
  return new ImageSource({ resource }).once('destroy', () => resource.close());
}
