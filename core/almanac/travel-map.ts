import { type Mesh, slotOf } from '../geometry/mesh.ts';
import type { Graph } from '../geometry/search.ts';
import type { Route } from '../simulation/gauges.ts';
import type { Moment } from '../simulation/moment.ts';

/** The mesh, in which each port also has the far ends of its routes over water as neighbours, after its own. */
export interface TravelMap extends Graph {
  /** By slot: the route over water that it stands for, with its cells in the order of travel. */
  voyageOf: Map<number, Route>;
  /** By slot: the traffic of the roads that take that step. */
  trafficOf: Map<number, number>;
}

function bothWays(route: Route): Route[] {
  return [route, { ...route, cells: route.cells.toReversed() }];
}

function linkPorts(mesh: Mesh, unsorted: Route[]): Omit<TravelMap, 'trafficOf'> {
  const voyages = unsorted.toSorted((first, second) => first.cells[0] - second.cells[0]);
  const neighborStart = new Int32Array(mesh.cellCount + 1);
  const neighbors = new Int32Array(mesh.neighbors.length + voyages.length);
  const voyageOf = new Map<number, Route>();
  let slot = 0;
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    for (let side = mesh.neighborStart[cell]; side < mesh.neighborStart[cell + 1]; side++)
      neighbors[slot++] = mesh.neighbors[side];
    while (voyages[voyageOf.size]?.cells[0] === cell) {
      const voyage = voyages[voyageOf.size];
      voyageOf.set(slot, voyage);
      neighbors[slot++] = voyage.cells[voyage.cells.length - 1];
    }
    neighborStart[cell + 1] = slot;
  }
  return { neighborStart, neighbors, voyageOf };
}

export function mapTravel({ world: { mesh }, routes }: Moment): TravelMap {
  const open = routes.filter(({ isOpen }) => isOpen).flatMap(bothWays);
  const voyages = open.filter(({ kind }) => kind !== 'road');
  const linked = linkPorts(mesh, voyages);
  const trafficOf = new Map<number, number>();
  for (const { cells, traffic } of open.filter(({ kind }) => kind === 'road')) {
    for (let index = 1; index < cells.length; index++) {
      const from = cells[index - 1];
      const slot = linked.neighborStart[from] + slotOf(mesh, from, cells[index]) - mesh.neighborStart[from];
      trafficOf.set(slot, (trafficOf.get(slot) ?? 0) + traffic);
    }
  }
  return { ...linked, trafficOf };
}
