import { cellSpacingKm, findCell, type Mesh, spanKm } from '../../geometry/mesh.ts';
import { clamp } from '../../geometry/scalar.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import { type Coat, HALF_RUGGED_M } from './coat.ts';

// The channels of a node.
export const LAND_RED = 0;
export const WATER_RED = 3;
export const SLOPE_EAST = 6;
export const SLOPE_SOUTH = 7;
export const RUGGEDNESS = 8;
export const FOREST = 9;
export const SNOW = 10;
export const MARSH = 11;
const HEIGHT = 12;
export const CHANNELS = 13;

/**
 * A coat resampled from the mesh onto even rows around one frame. Nodes lie at fixed places on the map, so
 * neighbouring frames agree where they meet.
 */
export interface Lattice {
  values: Float32Array;
  columns: number;
  /** The place of the first node, in steps from the map's corner. */
  firstColumn: number;
  firstRow: number;
  stepPixels: number;
}

/** Two nodes to a cell keep all that the mesh holds. */
const STEP_CELLS = 0.5;
/** Smoothing and slopes each look one node farther out. */
const MARGIN = 2;

/** Up to three cells and their shares in a point. */
interface Blend {
  cells: Int32Array;
  shares: Float64Array;
}

/** The barycentric shares of the Delaunay triangle around a point, looked for among those of its nearest cell. */
function blendAt(
  { siteX, siteY, neighborStart, neighbors }: Mesh,
  cell: number,
  x: number,
  y: number,
  { cells, shares }: Blend,
): void {
  const offsetX = x - siteX[cell];
  const offsetY = y - siteY[cell];
  const end = neighborStart[cell + 1];
  let first = neighbors[end - 1];
  let firstX = siteX[first] - siteX[cell];
  let firstY = siteY[first] - siteY[cell];
  for (let slot = neighborStart[cell]; slot < end; slot++) {
    const second = neighbors[slot];
    const secondX = siteX[second] - siteX[cell];
    const secondY = siteY[second] - siteY[cell];
    const towardFirst = offsetX * secondY - offsetY * secondX;
    const towardSecond = firstX * offsetY - firstY * offsetX;
    const area = firstX * secondY - firstY * secondX;
    if (towardFirst >= 0 && towardSecond >= 0 && area > 0) {
      const whole = Math.max(area, towardFirst + towardSecond);
      cells[0] = cell;
      cells[1] = first;
      cells[2] = second;
      shares[1] = towardFirst / whole;
      shares[2] = towardSecond / whole;
      shares[0] = 1 - shares[1] - shares[2];
      return;
    }
    first = second;
    firstX = secondX;
    firstY = secondY;
  }
  // Between the outermost sites and the map's edge there is no triangle.
  cells.fill(cell);
  shares.fill(1 / 3);
}

function blendColors(values: Float32Array, red: number, colors: Int32Array, { cells, shares }: Blend): void {
  const first = colors[cells[0]];
  const second = colors[cells[1]];
  const third = colors[cells[2]];
  for (let channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
    values[red + channel] =
      shares[0] * ((first >> shift) & 255) +
      shares[1] * ((second >> shift) & 255) +
      shares[2] * ((third >> shift) & 255);
  }
}

function blendShare(column: Uint8Array, { cells, shares }: Blend): number {
  return (shares[0] * column[cells[0]] + shares[1] * column[cells[1]] + shares[2] * column[cells[2]]) / 255;
}

function setNode(values: Float32Array, node: number, coat: Coat, blend: Blend): void {
  const { cells, shares } = blend;
  const { heightM } = coat;
  blendColors(values, node + LAND_RED, coat.landColor, blend);
  blendColors(values, node + WATER_RED, coat.waterColor, blend);
  values[node + RUGGEDNESS] = blendShare(coat.ruggedness, blend);
  values[node + FOREST] = blendShare(coat.forest, blend);
  values[node + MARSH] = blendShare(coat.marsh, blend);
  values[node + SNOW] = blendShare(coat.snow, blend);
  values[node + HEIGHT] = shares[0] * heightM[cells[0]] + shares[1] * heightM[cells[1]] + shares[2] * heightM[cells[2]];
}

/** Rounds off the triangles' edges, which would show in the shading. `stride` is the way to the next node. */
function soften(values: Float32Array, stride: number): Float32Array {
  const softened = new Float32Array(values.length);
  for (let index = stride; index < values.length - stride; index++) {
    softened[index] = 0.6 * values[index] + 0.2 * (values[index - stride] + values[index + stride]);
  }
  return softened;
}

function addSlopes(values: Float32Array, rowStride: number, slopePerMetre: number): void {
  for (let node = rowStride; node < values.length - rowStride; node += CHANNELS) {
    values[node + SLOPE_EAST] = (values[node + HEIGHT + CHANNELS] - values[node + HEIGHT - CHANNELS]) * slopePerMetre;
    values[node + SLOPE_SOUTH] =
      (values[node + HEIGHT + rowStride] - values[node + HEIGHT - rowStride]) * slopePerMetre;
  }
}

export function sampleLattice(mesh: Mesh, coat: Coat, frame: Frame): Lattice {
  const stepPixels = Math.max(1, STEP_CELLS * cellSpacingKm(mesh) * pixelsPerUnit(frame));
  const stepKm = stepPixels / pixelsPerUnit(frame);
  const firstColumn = Math.floor(frame.left / stepPixels) - MARGIN;
  const firstRow = Math.floor(frame.top / stepPixels) - MARGIN;
  const columns = Math.ceil((frame.left + frame.width) / stepPixels) + MARGIN + 1 - firstColumn;
  const rows = Math.ceil((frame.top + frame.height) / stepPixels) + MARGIN + 1 - firstRow;
  const sharp = new Float32Array(columns * rows * CHANNELS);
  const blend = { cells: new Int32Array(3), shares: new Float64Array(3) };
  let rowStartCell = 0;
  for (let row = 0, node = 0; row < rows; row++) {
    const y = clamp((firstRow + row) * stepKm, 0, mesh.heightKm);
    for (let column = 0, cell = rowStartCell; column < columns; column++, node += CHANNELS) {
      const x = clamp((firstColumn + column) * stepKm, 0, mesh.widthKm);
      cell = findCell(mesh, x, y, cell);
      if (column === 0) rowStartCell = cell;
      blendAt(mesh, cell, x, y, blend);
      setNode(sharp, node, coat, blend);
    }
  }
  const values = soften(soften(sharp, CHANNELS), columns * CHANNELS);
  // A slope of 1 is that of half-rugged ground.
  addSlopes(values, columns * CHANNELS, spanKm(mesh) / HALF_RUGGED_M / (2 * stepKm));
  return { values, columns, firstColumn, firstRow, stepPixels };
}

/** Fills a row with the lattice's values at a height between two of its rows. */
export function interpolateRow(
  { values, columns, firstRow, stepPixels }: Lattice,
  pixelY: number,
  row: Float32Array,
): void {
  const position = pixelY / stepPixels - firstRow;
  const share = position - Math.floor(position);
  const upper = Math.floor(position) * columns * CHANNELS;
  const lower = upper + columns * CHANNELS;
  for (let index = 0; index < row.length; index++) {
    row[index] = values[upper + index] + (values[lower + index] - values[upper + index]) * share;
  }
}
