import type { Generator } from '../../layers/generator.ts';
import { type Color, mixColors } from '../color.ts';
import { type Frame, frameBox, pixelsPerUnit } from '../frame.ts';
import { canShowChanges, findChanges } from './changes.ts';
import { paletteOf } from './legend.ts';
import { type Light, lightBox } from './relief.ts';
import { cellBlocks, cellsIn, type Sampling, sampleCodes } from './sampling.ts';

/** How the ground of a layer world is painted. */
export interface LayerLook {
  /** A layer's id: shows its output in place of the finished map. */
  layer?: string;
  /** Fades what that layer left as it was. */
  marksChanges?: boolean;
  /** A title from the legend. */
  highlight?: string;
  hasRelief: boolean;
  isAmplified: boolean;
}

const UNCHANGED_FADE = 0.62;
const FADE_COLOR: Color = 0xf3f1ec;

/** A colour as four bytes of RGBA in memory. */
function pixelOf(color: Color): number {
  return (color >> 16) | (color & 0xff00) | ((color & 0xff) << 16) | (0xff << 24);
}

/** For each pixel along an axis, the place of its middle in cells from `firstCell`, as 256ths. */
function placesAlong(firstPixel: number, count: number, pixelsPerCell: number, firstCell: number): Int32Array {
  return new Int32Array(count).map((_, pixel) =>
    Math.floor(256 * ((firstPixel + pixel + 0.5) / pixelsPerCell - firstCell)),
  );
}

function applyLight(bytes: Uint8ClampedArray, { area, blocksPerCell, levels }: Light, frame: Frame): void {
  // Levels belong to the middles of cells, and are blended between them.
  const columns = placesAlong(frame.left, frame.width, blocksPerCell * pixelsPerUnit(frame), area.x + 0.5);
  const rows = placesAlong(frame.top, frame.height, blocksPerCell * pixelsPerUnit(frame), area.z + 0.5);
  const line = new Int32Array(area.width);
  for (let row = 0, at = 0; row < frame.height; row++) {
    const north = (rows[row] >> 8) * area.width;
    for (let cell = 0; cell < area.width; cell++) {
      line[cell] =
        levels[north + cell] + (((levels[north + area.width + cell] - levels[north + cell]) * (rows[row] & 255)) >> 8);
    }
    for (let column = 0; column < frame.width; column++, at += 4) {
      const cell = columns[column] >> 8;
      const level = line[cell] + (((line[cell + 1] - line[cell]) * (columns[column] & 255)) >> 8);
      if (level === 256) continue;
      bytes[at] = (bytes[at] * level) >> 8;
      bytes[at + 1] = (bytes[at + 1] * level) >> 8;
      bytes[at + 2] = (bytes[at + 2] * level) >> 8;
    }
  }
}

/** A frame of a layer world as RGBA rows. */
export function paintLayerGround(
  generator: Generator,
  sampling: Sampling,
  look: LayerLook,
  frame: Frame,
): Uint8ClampedArray {
  const { node } = sampling;
  const box = frameBox(frame, pixelsPerUnit(frame));
  // The light is found first: it needs a wider area, and the colours then find theirs already made.
  const light =
    look.hasRelief && node.kind === 'biome' ? lightBox(generator, sampling, box, look.isAmplified) : undefined;
  const area = cellsIn(box, cellBlocks(sampling));
  const codes = sampleCodes(generator, sampling, area);
  const changes = look.marksChanges && canShowChanges(node) ? findChanges(generator, sampling, area, codes) : undefined;
  const colors = paletteOf(node.kind, look.highlight);
  const vivid = colors.map(pixelOf);
  const plain = changes ? colors.map((color) => pixelOf(mixColors(color, FADE_COLOR, UNCHANGED_FADE))) : vivid;
  const columns = placesAlong(frame.left, frame.width, cellBlocks(sampling) * pixelsPerUnit(frame), area.x);
  const rows = placesAlong(frame.top, frame.height, cellBlocks(sampling) * pixelsPerUnit(frame), area.z);
  const pixels = new Int32Array(frame.width * frame.height);
  for (let row = 0, at = 0; row < frame.height; row++) {
    const start = (rows[row] >> 8) * area.width;
    for (let column = 0; column < frame.width; column++, at++) {
      const cell = start + (columns[column] >> 8);
      pixels[at] = changes?.[cell] ? vivid[codes[cell]] : plain[codes[cell]];
    }
  }
  const bytes = new Uint8ClampedArray(pixels.buffer);
  if (light) applyLight(bytes, light, frame);
  return bytes;
}
