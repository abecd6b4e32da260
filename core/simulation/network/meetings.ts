import type { Mesh } from '../../geometry/mesh.ts';
import type { Quest } from '../../geometry/search.ts';
import { spread } from '../../geometry/spread.ts';
import { NONE } from '../../regions/world.ts';
import type { Town } from '../gauges.ts';
import { pairKey } from '../moment.ts';
import type { Candidate } from './spanner.ts';

export interface Meeting extends Candidate {
  /** From one town's cell to the other's. */
  cells(): number[];
}

/**
 * The towns that are neighbours by some way of travel, with the cheapest path across the line where their reaches
 * meet. One search from all of them finds every pair that is worth a link.
 */
export function findMeetings(mesh: Mesh, towns: readonly Town[], stepCost: Quest['stepCost']): Meeting[] {
  const { cellCount, neighborStart, neighbors } = mesh;
  const { cost, sourceOf, pathTo } = spread(
    mesh,
    towns.map(({ cell }) => ({ cell, cost: 0 })),
    stepCost,
  );
  const best = new Map<number, { near: number; far: number; cost: number }>();
  for (let near = 0; near < cellCount; near++) {
    if (sourceOf[near] === NONE) continue;
    for (let slot = neighborStart[near]; slot < neighborStart[near + 1]; slot++) {
      const far = neighbors[slot];
      if (sourceOf[far] === NONE || sourceOf[far] === sourceOf[near]) continue;
      const pair = pairKey(sourceOf[near], sourceOf[far]);
      const total = cost[near] + stepCost(near, far, slot) + cost[far];
      if (total < (best.get(pair)?.cost ?? Number.POSITIVE_INFINITY)) best.set(pair, { near, far, cost: total });
    }
  }
  return Array.from(best.values(), ({ near, far, cost: total }) => ({
    from: towns[sourceOf[near]].id,
    to: towns[sourceOf[far]].id,
    cost: total,
    cells: (): number[] => [...pathTo(near), ...pathTo(far).reverse()],
  }));
}
