import type { Point } from './plane.ts';
import { length } from './scalar.ts';

/** A Voronoi diagram that fills a rectangle. Positions are km from its north-west corner. */
export interface Mesh {
  widthKm: number;
  heightKm: number;
  cellCount: number;
  siteX: Float32Array;
  siteY: Float32Array;
  /** A cell's neighbours fill the slots from `neighborStart[cell]` up to `neighborStart[cell + 1]`. */
  neighborStart: Int32Array;
  /**
   * Neighbours in order, clockwise on the map. Where a cell touches the map's edge it lists itself, which closes
   * its ring and is harmless to searches, so they need no case for the edge.
   */
  neighbors: Int32Array;
}

export type MapSize = Pick<Mesh, 'widthKm' | 'heightKm'>;

export type Sites = Omit<Mesh, 'neighborStart' | 'neighbors'>;

export const NO_CELL = -1;

/** Spelled out, because V8 gives spread copies varying shapes, and each new one undoes every loop compiled for a mesh. */
export function createMesh(sites: Sites, neighborStart: Int32Array, neighbors: Int32Array): Mesh {
  const { widthKm, heightKm, cellCount, siteX, siteY } = sites;
  return { widthKm, heightKm, cellCount, siteX, siteY, neighborStart, neighbors };
}

export function cellAreaKm2(mesh: Mesh): number {
  return (mesh.widthKm * mesh.heightKm) / mesh.cellCount;
}

export function cellSpacingKm(mesh: Mesh): number {
  return Math.sqrt(cellAreaKm2(mesh));
}

/** The side of a square of the map's area. Landforms are sized by it, so they fit a map of any size and shape. */
export function spanKm(size: MapSize): number {
  return Math.sqrt(size.widthKm * size.heightKm);
}

export function siteOf(mesh: Mesh, cell: number): Point {
  return { x: mesh.siteX[cell], y: mesh.siteY[cell] };
}

export function distanceKm(mesh: Mesh, from: number, to: number): number {
  return length(mesh.siteX[from] - mesh.siteX[to], mesh.siteY[from] - mesh.siteY[to]);
}

/** For comparing distances, which needs no root. */
export function squaredDistanceKm2({ siteX, siteY }: Mesh, from: number, to: number): number {
  const east = siteX[from] - siteX[to];
  const south = siteY[from] - siteY[to];
  return east * east + south * south;
}

export function edgeDistanceKm({ siteX, siteY, widthKm, heightKm }: Mesh, cell: number): number {
  return Math.min(siteX[cell], siteY[cell], widthKm - siteX[cell], heightKm - siteY[cell]);
}

export function neighborsOf(mesh: Mesh, cell: number): number[] {
  const result: number[] = [];
  for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
    if (mesh.neighbors[slot] !== cell) result.push(mesh.neighbors[slot]);
  }
  return result;
}

/** The slot of `cell`'s ring that holds `neighbor`, or −1. */
export function slotOf(mesh: Mesh, cell: number, neighbor: number): number {
  for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
    if (mesh.neighbors[slot] === neighbor) return slot;
  }
  return -1;
}

export function nextSlot(mesh: Mesh, cell: number, slot: number): number {
  return slot + 1 < mesh.neighborStart[cell + 1] ? slot + 1 : mesh.neighborStart[cell];
}

export function touchesEdge(mesh: Mesh, cell: number): boolean {
  return slotOf(mesh, cell, cell) >= 0;
}

/** The cell that holds a point, found by walking from `start`. A nearby start makes it a few steps. */
export function findCell(mesh: Mesh, x: number, y: number, start: number = 0): number {
  const { siteX, siteY, neighborStart, neighbors } = mesh;
  let nearest = start;
  let least = (siteX[start] - x) * (siteX[start] - x) + (siteY[start] - y) * (siteY[start] - y);
  for (let cell = NO_CELL; cell !== nearest;) {
    cell = nearest;
    for (let slot = neighborStart[cell], end = neighborStart[cell + 1]; slot < end; slot++) {
      const neighbor = neighbors[slot];
      const offsetX = siteX[neighbor] - x;
      const offsetY = siteY[neighbor] - y;
      const squared = offsetX * offsetX + offsetY * offsetY;
      if (squared < least) {
        least = squared;
        nearest = neighbor;
      }
    }
  }
  return nearest;
}

/** The cells that pass a test, in rising order. */
export function cellsWhere(mesh: Mesh, test: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < mesh.cellCount; cell++) if (test(cell)) cells.push(cell);
  return cells;
}
