import type { Raster } from '../../geometry/raster.ts';
import { cosine, type Profile, readProfile, sine } from '../../geometry/scalar.ts';

/** The bearing that each choice blows from. */
export const COMPASS = {
  north: 0,
  'north-east': 45,
  east: 90,
  'south-east': 135,
  south: 180,
  'south-west': 225,
  west: 270,
  'north-west': 315,
} as const;

/** The northern belts: trade winds, westerlies and polar easterlies. The wind turns gradually between them. */
const BEARING_BY_LATITUDE: Profile = [
  [0, 90],
  [8, 60],
  [24, 70],
  [34, 240],
  [45, 258],
  [62, 250],
  [72, 70],
  [90, 60],
];

/** The south mirrors the north. */
export function prevailingBearing(latitude: number): number {
  const northern = readProfile(BEARING_BY_LATITUDE, Math.abs(latitude));
  return latitude >= 0 ? northern : (540 - northern) % 360;
}

/** The air's load at a node is `kept` times what the wind brings, plus `added`. */
export interface Exchange {
  kept: Float32Array;
  added: Float32Array;
}

/** The wind of each row of a raster, as the share of its air that a node takes from each side. */
export interface Airflow {
  raster: Raster;
  /** Per row: the column step toward where the wind comes from, −1 or 1. */
  upwindColumn: Int8Array;
  upwindRow: Int8Array;
  /** Per row: the share that comes along the row; the rest comes along the column. */
  alongRow: Float32Array;
  /** Per row: how far the air travels from node to node. */
  travelKm: Float32Array;
}

export function createAirflow(raster: Raster, bearingOfRow: (row: number) => number): Airflow {
  const { rows, stepKm } = raster;
  const airflow = {
    raster,
    upwindColumn: new Int8Array(rows),
    upwindRow: new Int8Array(rows),
    alongRow: new Float32Array(rows),
    travelKm: new Float32Array(rows),
  };
  for (let row = 0; row < rows; row++) {
    const east = sine(bearingOfRow(row));
    const south = -cosine(bearingOfRow(row));
    const sum = Math.abs(east) + Math.abs(south);
    airflow.upwindColumn[row] = east < 0 ? -1 : 1;
    airflow.upwindRow[row] = south < 0 ? -1 : 1;
    airflow.alongRow[row] = Math.abs(east) / sum;
    airflow.travelKm[row] = stepKm / sum;
  }
  return airflow;
}

/** A field's value one step upwind of a node; `outside` beyond the map. */
export function upwindValue(flow: Airflow, values: Float32Array, column: number, row: number, outside: number): number {
  const { columns, rows } = flow.raster;
  const sideColumn = column + flow.upwindColumn[row];
  const sideRow = row + flow.upwindRow[row];
  const fromRow = sideColumn >= 0 && sideColumn < columns ? values[row * columns + sideColumn] : outside;
  const fromColumn = sideRow >= 0 && sideRow < rows ? values[sideRow * columns + column] : outside;
  return fromColumn + (fromRow - fromColumn) * flow.alongRow[row];
}

/**
 * The steady load of air that is carried over the map, by upwind differences. Each row is swept with its wind, and
 * the rows are taken north to south, back, and south again, which settles belts that blow either way.
 */
export function carry(flow: Airflow, { kept, added }: Exchange, outside: number): Float32Array {
  const { columns, rows } = flow.raster;
  const load = new Float32Array(columns * rows).fill(outside);
  for (let sweep = 0; sweep < 3; sweep++) {
    for (let index = 0; index < rows; index++) {
      const row = sweep === 1 ? rows - 1 - index : index;
      const step = -flow.upwindColumn[row];
      for (let column = step > 0 ? 0 : columns - 1; column >= 0 && column < columns; column += step) {
        const node = row * columns + column;
        load[node] = kept[node] * upwindValue(flow, load, column, row, outside) + added[node];
      }
    }
  }
  return load;
}
