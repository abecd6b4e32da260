import { createMesh, type Mesh, NO_CELL } from '../../geometry/mesh.ts';
import { COLUMNS, type Column, type ColumnName, type World } from '../../regions/world.ts';
import type { Entry, Reader } from './archive.ts';
import { packColumn, readColumn, readWholeNumbers } from './planes.ts';

export type Columns = Pick<World, 'mesh' | ColumnName>;
export type MeshSize = Pick<Mesh, 'widthKm' | 'heightKm' | 'cellCount'>;

const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];

export function columnEntry(name: string): string {
  return `columns/${name}.bin`;
}

/** Neighbours are stored as their difference from the cell, which takes only a few values. */
function shiftNeighbors(
  { cellCount, neighborStart, neighbors }: Omit<Mesh, 'siteX' | 'siteY'>,
  sign: number,
): Int32Array {
  const shifted = new Int32Array(neighbors.length);
  for (let cell = 0; cell < cellCount; cell++) {
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++)
      shifted[slot] = neighbors[slot] + sign * cell;
  }
  return shifted;
}

export function packColumns(world: Columns): Map<string, Entry> {
  const { mesh } = world;
  const columns: Record<string, Column> = {
    siteX: mesh.siteX,
    siteY: mesh.siteY,
    neighborCount: new Uint8Array(mesh.cellCount).map(
      (_, cell) => mesh.neighborStart[cell + 1] - mesh.neighborStart[cell],
    ),
    neighbors: shiftNeighbors(mesh, -1),
    ...Object.fromEntries(COLUMN_NAMES.map((name) => [name, world[name]])),
    downstreamCell: world.downstreamCell.map((below, cell) => (below === NO_CELL ? 0 : below - cell)),
  };
  return new Map(Object.entries(columns).map(([name, values]) => [columnEntry(name), packColumn(values)]));
}

export async function unpackColumns(size: MeshSize, read: Reader): Promise<Columns> {
  const { cellCount } = size;
  const readOwn = (name: ColumnName): Promise<Column> =>
    COLUMNS[name] === Int32Array
      ? readWholeNumbers(read, columnEntry(name), cellCount)
      : readColumn<Column>(read, columnEntry(name), COLUMNS[name], cellCount);
  const neighborCount = await read(columnEntry('neighborCount'), cellCount);
  const neighborStart = new Int32Array(cellCount + 1);
  for (let cell = 0; cell < cellCount; cell++) neighborStart[cell + 1] = neighborStart[cell] + neighborCount[cell];
  const [differences, siteX, siteY, ...values] = await Promise.all([
    readWholeNumbers(read, columnEntry('neighbors'), neighborStart[cellCount]),
    readColumn(read, columnEntry('siteX'), Float32Array, cellCount),
    readColumn(read, columnEntry('siteY'), Float32Array, cellCount),
    ...COLUMN_NAMES.map(readOwn),
  ]);
  const columns = Object.fromEntries(COLUMN_NAMES.map((name, index) => [name, values[index]])) as Omit<Columns, 'mesh'>;
  const neighbors = shiftNeighbors({ ...size, neighborStart, neighbors: differences }, 1);
  return {
    ...columns,
    mesh: createMesh({ ...size, siteX, siteY }, neighborStart, neighbors),
    downstreamCell: columns.downstreamCell.map((step, cell) => (step === 0 ? NO_CELL : cell + step)),
  };
}
