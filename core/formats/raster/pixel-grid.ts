import type { Box } from '../../geometry/plane.ts';
import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../wording.ts';
import type { RegionExport } from '../export-formats.ts';

/** Square pixels over the map. Each holds the value at its middle. */
export interface PixelGrid {
  width: number;
  height: number;
  kmPerPixel: number;
  /** The first pixel's north-west corner. It is outside the area if a square has been padded. */
  leftKm: number;
  topKm: number;
  area: Box;
  isPadded: boolean;
}

/** Some whole rows of a grid. */
export interface GridBand extends PixelGrid {
  top: number;
  rows: number;
}

/** Gives a byte for each pixel of any band of a grid. */
export type MaskSampler = (band: GridBand) => Uint8Array;

/** The tallest is that of the widest raster of the tallest map. */
const RASTER_SIDES = { narrowest: 64, widest: 16_384, tallest: 65_536 } as const;

/** A skirt is at most so many cells wide, since past those there is no coast to go by, and this share of the raster. */
const SKIRT_CELLS = 2;
const SKIRT_SHARE = 0.03;

/** The same for every raster of one request, so that heights and masks line up. */
export function planPixels(
  { widthPixels: width, isSquare }: Pick<RegionExport, 'widthPixels' | 'isSquare'>,
  area: Box,
): PixelGrid {
  const { narrowest, widest, tallest } = RASTER_SIDES;
  if (!(Number.isInteger(width) && width >= narrowest && width <= widest)) {
    throw new InputError(
      `Heights and masks must be from ${narrowest} to ${formatNumber(widest)} pixels wide, not ${width}.`,
    );
  }
  const [widthKm, heightKm] = [area.right - area.left, area.bottom - area.top];
  const kmPerPixel = (isSquare ? Math.max(widthKm, heightKm) : widthKm) / width;
  const height = isSquare ? width : Math.max(1, Math.round(heightKm / kmPerPixel));
  if (height > tallest) {
    throw new InputError(
      `That area would be ${formatNumber(height)} pixels tall, and the most is ${formatNumber(tallest)}. Give a smaller width.`,
    );
  }
  return {
    width,
    height,
    kmPerPixel,
    leftKm: isSquare ? area.left - Math.max(0, heightKm - widthKm) / 2 : area.left,
    topKm: isSquare ? area.top - Math.max(0, widthKm - heightKm) / 2 : area.top,
    area,
    isPadded: Boolean(isSquare) && widthKm !== heightKm,
  };
}

export function xOfColumn({ leftKm, kmPerPixel }: PixelGrid, column: number): number {
  return leftKm + (column + 0.5) * kmPerPixel;
}

/** `row` counts from the band's first. */
export function yOfRow({ topKm, kmPerPixel, top }: GridBand, row: number): number {
  return topKm + (top + row + 0.5) * kmPerPixel;
}

/** The first column whose middle is at or east of a place; the width if there is none. */
export function columnFrom({ leftKm, kmPerPixel, width }: PixelGrid, xKm: number): number {
  return Math.min(Math.max(0, Math.ceil((xKm - leftKm) / kmPerPixel - 0.5)), width);
}

/** The band's first row whose middle is at or south of a place; its number of rows if there is none. */
export function rowFrom({ topKm, kmPerPixel, top, rows }: GridBand, yKm: number): number {
  return Math.min(Math.max(0, Math.ceil((yKm - topKm) / kmPerPixel - 0.5) - top), rows);
}

export function boxOfBand({ leftKm, topKm, kmPerPixel, width, top, rows }: GridBand): Box {
  return {
    left: leftKm,
    top: topKm + top * kmPerPixel,
    right: leftKm + width * kmPerPixel,
    bottom: topKm + (top + rows) * kmPerPixel,
  };
}

/** How far into a square's padding a place is. */
export function paddingKmAt({ isPadded, area }: PixelGrid, x: number, y: number): number {
  return isPadded ? Math.max(0, area.left - x, x - area.right, area.top - y, y - area.bottom) : 0;
}

/** Land that the area cuts through slopes down to the padding's sea within this distance. */
export function skirtKm({ width, kmPerPixel }: PixelGrid, cellSpacingKm: number): number {
  return Math.min(SKIRT_CELLS * cellSpacingKm, SKIRT_SHARE * width * kmPerPixel);
}

/** What every sidecar says of where its pixels are. */
export function describePixels({ width, height, kmPerPixel, leftKm, topKm, area }: PixelGrid): object {
  return {
    width,
    height,
    metresPerPixel: 1000 * kmPerPixel,
    areaKm: area,
    extentKm: { left: leftKm, top: topKm, right: leftKm + width * kmPerPixel, bottom: topKm + height * kmPerPixel },
  };
}
