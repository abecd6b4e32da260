import { cellsWhere, distanceKm } from '../../../core/geometry/mesh.ts';
import { LAND, type World } from '../../../core/regions/world.ts';
import { regress } from '../worlds.ts';

/** Hack's exponent and Horton's bifurcation ratio, with basins cut at lakes. */
export function measureRiverLaws({ mesh, surface, elevationM, downstreamCell }: World) {
  const area = new Float64Array(mesh.cellCount).fill(1);
  const longestKm = new Float64Array(mesh.cellCount);
  const inflowOrders = new Map<number, number[]>();
  const streamsOfOrder: number[] = [];
  const hackPairs: [number, number][] = [];
  const highestFirst = cellsWhere(mesh, (cell) => surface[cell] === LAND).sort(
    (first, second) => elevationM[second] - elevationM[first],
  );
  for (const cell of highestFirst) {
    const below = downstreamCell[cell];
    area[below] += area[cell];
    longestKm[below] = Math.max(longestKm[below], longestKm[cell] + distanceKm(mesh, cell, below));
    if (area[cell] >= 50) hackPairs.push([Math.log(area[cell]), Math.log(longestKm[cell])]);
    if (area[cell] < 10) continue;
    const [highest = 0, second = 0] = (inflowOrders.get(cell) ?? []).sort((first, other) => other - first);
    const order = highest === second ? highest + 1 : highest;
    if (order > highest) streamsOfOrder[order - 1] = (streamsOfOrder[order - 1] ?? 0) + 1;
    inflowOrders.set(below, [...(inflowOrders.get(below) ?? []), order]);
  }
  return {
    hack: regress(hackPairs),
    horton: Math.exp(-regress(streamsOfOrder.map((count, order) => [order, Math.log(count)]))),
    streamsOfOrder,
  };
}
