import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts, ImageData } from '@napi-rs/canvas';
import { createMeasure, paintScene } from '../../core/cartography/canvas-painter.ts';
import { FONTS } from '../../core/cartography/fonts.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import type { MeasureText, Scene } from '../../core/cartography/scene/marks.ts';
import { assetPath } from '../assets.ts';

// Read by Node, because Skia cannot see into the packaged app's archive.
for (const { family, file } of Object.values(FONTS))
  GlobalFonts.register(readFileSync(assetPath(`fonts/${file}`)), family);

export const measureWithSkia: MeasureText = createMeasure(createCanvas(1, 1).getContext('2d'));

const canvas = createCanvas(1, 1);

/** Draws a scene over a frame's ground and gives the RGBA rows of the result. */
export function paintWithSkia(ground: Uint8ClampedArray, scene: Scene, frame: Frame): Uint8Array {
  // One canvas serves every band, because the collector does not see the memory that a dropped one holds.
  canvas.width = frame.width;
  canvas.height = frame.height;
  const pen = canvas.getContext('2d');
  pen.putImageData(new ImageData(ground, frame.width, frame.height), 0, 0);
  paintScene(pen, scene, frame);
  return canvas.data();
}
