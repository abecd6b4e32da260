import type { Field } from '../random/noise.ts';
import { findCell, type Mesh, spanKm } from './mesh.ts';
import { clamp } from './scalar.ts';

/**
 * Nodes in even rows over the whole map, the first on its north-west corner. What varies slowly (plates, air) is
 * worked out on one, so that it is the same at any number of cells and costs the same.
 */
export interface Raster {
  columns: number;
  rows: number;
  stepKm: number;
}

/** By a mesh's sites and a raster's step. Every stroke of a brush asks for the same ones again. */
const CELLS_UNDER_NODES = new WeakMap<object, Map<number, Int32Array>>();

export function createRaster(mesh: Mesh, stepsPerSpan: number): Raster {
  const stepKm = spanKm(mesh) / stepsPerSpan;
  return { columns: Math.ceil(mesh.widthKm / stepKm) + 1, rows: Math.ceil(mesh.heightKm / stepKm) + 1, stepKm };
}

/** A value for each node, row by row. */
export function fillRaster(raster: Raster, valueAt: (xKm: number, yKm: number, node: number) => number): Float32Array {
  const { columns, rows, stepKm } = raster;
  const values = new Float32Array(columns * rows);
  for (let row = 0, node = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, node++)
      values[node] = valueAt(column * stepKm, row * stepKm, node);
  }
  return values;
}

/** The cell under each node. */
export function cellsUnderNodes(mesh: Mesh, { columns, rows, stepKm }: Raster): Readonly<Int32Array> {
  const byStep = CELLS_UNDER_NODES.getOrInsertComputed(mesh.siteX, () => new Map());
  const known = byStep.get(stepKm);
  if (known) return known;
  const cells = new Int32Array(columns * rows);
  byStep.set(stepKm, cells);
  for (let row = 0, node = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, node++) {
      const nearby = column > 0 ? cells[node - 1] : cells[Math.max(0, node - columns)];
      cells[node] = findCell(mesh, column * stepKm, row * stepKm, nearby);
    }
  }
  return cells;
}

export function sampleRaster(raster: Raster, values: ArrayLike<number>, xKm: number, yKm: number): number {
  const { columns, rows, stepKm } = raster;
  const x = clamp(xKm / stepKm, 0, columns - 1.001);
  const y = clamp(yKm / stepKm, 0, rows - 1.001);
  const column = x | 0;
  const row = y | 0;
  const node = row * columns + column;
  const north = values[node] + (values[node + 1] - values[node]) * (x - column);
  const south = values[node + columns] + (values[node + columns + 1] - values[node + columns]) * (x - column);
  return north + (south - north) * (y - row);
}

/** A field worked out once at the nodes and read between them, which is far cheaper than at every cell. */
export function tabulate(raster: Raster, field: Field): Field {
  const values = fillRaster(raster, field);
  return (xKm, yKm) => sampleRaster(raster, values, xKm, yKm);
}

/** A running mean along each row, written as a column, so that two calls blur both ways. */
function blurAndTranspose(values: Float32Array, columns: number, rows: number, radius: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let sum = 0;
    for (let offset = -radius; offset <= radius; offset++) sum += values[start + clamp(offset, 0, columns - 1)];
    for (let column = 0; column < columns; column++) {
      result[column * rows + row] = sum / (2 * radius + 1);
      sum += values[start + Math.min(column + radius + 1, columns - 1)] - values[start + Math.max(column - radius, 0)];
    }
  }
  return result;
}

/** The mean within about `radiusKm` of each node. Two box blurs in a row come close to a round window. */
export function blurRaster({ columns, rows, stepKm }: Raster, values: Float32Array, radiusKm: number): Float32Array {
  const radius = Math.max(1, Math.round(radiusKm / stepKm / 2));
  const blurOnce = (input: Float32Array): Float32Array =>
    blurAndTranspose(blurAndTranspose(input, columns, rows, radius), rows, columns, radius);
  return blurOnce(blurOnce(values));
}
