import { type Mesh, nextSlot, slotOf } from './mesh.ts';

/** Where an outline passes between two cells. At the map's edge, `outside` equals `inside`. */
export interface Crossing {
  inside: number;
  outside: number;
}

function followOutline(
  mesh: Mesh,
  labels: ArrayLike<number>,
  start: number,
  startSlot: number,
  isTraced: Uint8Array,
): Crossing[] {
  const ring: Crossing[] = [];
  let cell = start;
  let slot = startSlot;
  while (!isTraced[slot]) {
    isTraced[slot] = 1;
    ring.push({ inside: cell, outside: mesh.neighbors[slot] });
    slot = nextSlot(mesh, cell, slot);
    const next = mesh.neighbors[slot];
    if (next !== cell && labels[next] === labels[cell]) {
      // The outline moves on to `next`, whose ring holds the same outside cell right after this one.
      slot = nextSlot(mesh, next, slotOf(mesh, next, cell));
      cell = next;
    }
  }
  return ring;
}

/** The closed outlines of every region of equal labels, clockwise around the region. Negative labels get none. */
export function traceOutlines(mesh: Mesh, labels: ArrayLike<number>): Crossing[][] {
  const { cellCount, neighborStart, neighbors } = mesh;
  const isTraced = new Uint8Array(neighbors.length);
  const rings: Crossing[][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    if (labels[cell] < 0) continue;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const isCrossing = neighbors[slot] === cell || labels[neighbors[slot]] !== labels[cell];
      if (isCrossing && !isTraced[slot]) rings.push(followOutline(mesh, labels, cell, slot, isTraced));
    }
  }
  return rings;
}
