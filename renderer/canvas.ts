import type { Color } from '../core/cartography/color.ts';

/** The option keeps a canvas on the processor, as the map's tiles are, which is faster than an emulated GPU. */
export function penOf(canvas: HTMLCanvasElement | null): CanvasRenderingContext2D | null | undefined {
  return canvas?.getContext('2d', { willReadFrequently: true });
}

export function imageOf(width: number, height: number, colorAt: (pixel: number) => Color): ImageData {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  for (let pixel = 0; pixel < width * height; pixel++) view.setUint32(4 * pixel, (colorAt(pixel) << 8) | 0xff);
  return image;
}
