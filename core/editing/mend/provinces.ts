import { findClusters, NO_CLUSTER } from '../../geometry/clusters.ts';
import { distanceKm, type Mesh } from '../../geometry/mesh.ts';
import { type Origin, spread } from '../../geometry/spread.ts';
import { NONE } from '../../regions/world.ts';
import { add } from '../../simulation/age.ts';
import type { Town } from '../../simulation/gauges.ts';
import { isInhabited } from '../../simulation/moment.ts';
import { nearestTown } from '../../simulation/places.ts';
import { mapProvinces } from '../../simulation/politics/province-map.ts';
import type { Workshop } from '../workshop.ts';

/** Gives each cell that has no label the label of the nearest that has, by steps that a test allows. */
export function fillGaps(mesh: Mesh, labels: Int32Array, mayStep: (from: number, to: number) => boolean): void {
  const isOpen = (from: number, to: number): boolean => labels[to] === NONE && mayStep(from, to);
  const edge: Origin[] = [];
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (labels[cell] === NONE) continue;
    let slot = mesh.neighborStart[cell];
    while (slot < mesh.neighborStart[cell + 1] && !isOpen(cell, mesh.neighbors[slot])) slot++;
    if (slot < mesh.neighborStart[cell + 1]) edge.push({ cell, cost: 0 });
  }
  if (edge.length === 0) return;
  const { sourceOf } = spread(mesh, edge, (from, to) =>
    isOpen(from, to) ? distanceKm(mesh, from, to) : Number.POSITIVE_INFINITY,
  );
  for (let cell = 0; cell < mesh.cellCount; cell++)
    if (sourceOf[cell] >= 0) labels[cell] = labels[edge[sourceOf[cell]].cell];
}

export function addProvince(shop: Workshop, seat: Town, owner: number): number {
  return Object.assign(add(shop, 'provinces', { homeland: owner, seat: seat.id }), { owner, lawfulOwner: owner }).id;
}

/** A province is all of one piece, so any other piece of it is let go. */
function keepLargestPieces(mesh: Mesh, provinceOf: Int32Array): void {
  const pieces = findClusters(mesh, (cell) => provinceOf[cell]).members;
  const kept = new Set<number>();
  for (const cells of pieces.sort((first, second) => second.length - first.length)) {
    if (kept.has(provinceOf[cells[0]])) for (const cell of cells) provinceOf[cell] = NONE;
    else kept.add(provinceOf[cells[0]]);
  }
}

/** Draws the provinces so that each cell has the holder that the workshop wants, moving as few borders as it can. */
export function mendProvinces(shop: Workshop): void {
  const { world, provinces, stateOf } = shop;
  const { mesh, history } = world;
  const provinceOf = history.provinceOf.map((id, cell) =>
    id !== NONE && provinces[id].owner === stateOf[cell] ? id : NONE,
  );
  keepLargestPieces(mesh, provinceOf);
  fillGaps(mesh, provinceOf, (from, to) => stateOf[from] === stateOf[to]);
  for (const cells of findClusters(mesh, (cell) => (provinceOf[cell] === NONE ? stateOf[cell] : NO_CLUSTER)).members) {
    const id = addProvince(shop, nearestTown(shop, cells[cells.length >> 1], isInhabited) as Town, stateOf[cells[0]]);
    for (const cell of cells) provinceOf[cell] = id;
  }
  history.provinceOf = provinceOf;
  Object.assign(shop, mapProvinces(world, provinces, shop.towns));
  for (const province of provinces)
    if (shop.hearts[province.id] === NONE)
      Object.assign(province, { owner: NONE, lawfulOwner: NONE, formerOwner: NONE });
}
