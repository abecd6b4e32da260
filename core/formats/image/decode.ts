import * as z from 'zod/mini';
import type { Box } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import { InputError } from '../../input-error.ts';
import { MOST_SAMPLES, type Samples } from '../../regions/source.ts';
import { formatNumber } from '../../wording.ts';
import { CLEAR, checkSize, type Pixels, viewOf, WHITE } from './pixels.ts';

const km = z.number().check(z.minimum(-1e6), z.maximum(1e6));
const BOX = z
  .object({ left: km, top: km, right: km, bottom: km })
  .check(z.refine((box) => box.left < box.right && box.top < box.bottom));
/** What `describeHeights` writes. */
const DESCRIPTION = z.object({
  width: z.int(),
  height: z.int(),
  metresPerPixel: z.number().check(z.positive()),
  areaKm: BOX,
  extentKm: BOX,
  metresAt0: z.number().check(z.negative()),
  metresAt65535: z.number().check(z.positive()),
  seaLevelValue: z.number().check(z.minimum(0), z.maximum(WHITE)),
});

export type Description = z.infer<typeof DESCRIPTION>;

/** An image in no more samples than a world keeps. */
export interface GreyImage extends Samples {
  /** From 0 to `WHITE`, or `CLEAR`. */
  greys: Float32Array;
  isLossy: boolean;
  /** Present for a world's own heightmap. */
  description?: Description;
}

export interface RawOptions {
  rawWidth?: number;
  /** The text of the file that an export wrote beside it. */
  sidecar?: string;
}

const PNG_START = [0x89, 0x50, 0x4e, 0x47];
const JPEG_START = [0xff, 0xd8, 0xff];

export function isRawName(name: string): boolean {
  return /\.(raw|r16)$/i.test(name);
}

function parseDescription(text: string | undefined): Description | undefined {
  try {
    return DESCRIPTION.safeParse(JSON.parse(text ?? 'null')).data;
  } catch {
    return undefined;
  }
}

/** A RAW says nothing of itself, so only the file beside it can show that it is whole. */
function widthOfExport(sidecar: string, count: number): number {
  const { width = 0, height = 0 } = parseDescription(sidecar) ?? {};
  if (width * height === count) return width;
  const fault =
    width === 0
      ? 'The .heights.json beside the RAW is damaged'
      : `The RAW has ${formatNumber(count)} heights, but the .heights.json beside it gives ${formatNumber(width)} by ${formatNumber(height)}`;
  throw new InputError(`${fault}. Export both again, or move that file away.`);
}

function decodeRaw(bytes: Uint8Array, { rawWidth, sidecar }: RawOptions): Pixels {
  const count = bytes.length / 2;
  if (!Number.isInteger(count)) throw new InputError('The RAW has an odd number of bytes, so it is not 16-bit.');
  const width = rawWidth ?? (sidecar === undefined ? Math.sqrt(count) : widthOfExport(sidecar, count));
  if (!Number.isInteger(width))
    throw new InputError(`The RAW's ${formatNumber(count)} heights do not make a square. Give its width.`);
  if (count % width !== 0)
    throw new InputError(`The RAW's ${formatNumber(count)} heights do not make whole rows of ${formatNumber(width)}.`);
  checkSize(width, count / width, count);
  const view = viewOf(bytes);
  const greyAt = (x: number, y: number): number => view.getUint16(2 * (y * width + x), true);
  return { width, height: count / width, greyAt, description: sidecar };
}

/** The decoders are loaded only when they are needed, to keep the start quick. */
async function decodePixels(name: string, bytes: Uint8Array, options: RawOptions): Promise<Pixels> {
  const startsWith = (start: number[]): boolean => start.every((byte, index) => bytes[index] === byte);
  if (bytes.length === 0) throw new InputError('The file is empty.');
  if (isRawName(name)) return decodeRaw(bytes, options);
  if (startsWith(PNG_START)) return (await import('./png.ts')).decodePng(bytes);
  if (startsWith(JPEG_START)) return (await import('./jpeg.ts')).decodeJpeg(bytes);
  throw new InputError('It is not a PNG or a JPEG, and is not named .raw or .r16.');
}

/** The pixels to keep. A square export has sea around its area, which was never part of the world. */
function cropOf({ width, height }: Pixels, description: Description | undefined): Box {
  if (!description) return { left: 0, top: 0, right: width, bottom: height };
  const { areaKm, extentKm, metresPerPixel } = description;
  const pixelsIn = (km: number): number => Math.round((1000 * km) / metresPerPixel);
  const left = clamp(pixelsIn(areaKm.left - extentKm.left), 0, width - 2);
  const top = clamp(pixelsIn(areaKm.top - extentKm.top), 0, height - 2);
  const right = clamp(pixelsIn(areaKm.right - extentKm.left), left + 2, width);
  return { left, top, right, bottom: clamp(pixelsIn(areaKm.bottom - extentKm.top), top + 2, height) };
}

/** Each sample is the mean of the opaque pixels that fall in it, or clear if most of them are. */
function reduce({ greyAt }: Pixels, { left, top, right, bottom }: Box): Samples & { greys: Float32Array } {
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(1, Math.sqrt(MOST_SAMPLES / (width * height)));
  const [columns, rows] = [width, height].map((side) => Math.floor(side * scale));
  checkSize(columns, rows, MOST_SAMPLES);
  const edges = (first: number, side: number, count: number): Int32Array =>
    Int32Array.from({ length: count + 1 }, (_, index) => first + Math.round((index * side) / count));
  const [xs, ys] = [edges(left, width, columns), edges(top, height, rows)];
  const greys = new Float32Array(columns * rows);
  for (let row = 0, sample = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, sample++) {
      let sum = 0;
      let opaque = 0;
      for (let y = ys[row]; y < ys[row + 1]; y++) {
        for (let x = xs[column]; x < xs[column + 1]; x++) {
          const grey = greyAt(x, y);
          if (grey === CLEAR) continue;
          sum += grey;
          opaque++;
        }
      }
      greys[sample] = 2 * opaque < (xs[column + 1] - xs[column]) * (ys[row + 1] - ys[row]) ? CLEAR : sum / opaque;
    }
  }
  return { columns, rows, greys };
}

export async function decodeImage(
  { name, bytes }: { name: string; bytes: Uint8Array },
  options: RawOptions = {},
): Promise<GreyImage> {
  const pixels = await decodePixels(name, bytes, options);
  const claimed = parseDescription(pixels.description);
  // A paint program may keep the text of an image that it has cropped or resized.
  const description = claimed?.width === pixels.width && claimed.height === pixels.height ? claimed : undefined;
  return { ...reduce(pixels, cropOf(pixels, description)), isLossy: pixels.isLossy ?? false, description };
}
