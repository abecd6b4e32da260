import { spread } from '../../geometry/spread.ts';
import { createTravelCost } from '../../regions/states.ts';
import { NONE, type Results, type World } from '../../regions/world.ts';
import type { Province, Town } from '../gauges.ts';

export interface Frontier {
  province: number;
  /** In sides of cells. */
  length: number;
}

/** Both are by province. */
export interface ProvinceMap {
  /** Its neighbours by land. */
  provinceMap: Frontier[][];
  /** A cell of it, which is its seat's if that lies in it; `NONE` if it has no land. */
  hearts: Int32Array;
}

/** Parts each founding state among its towns, along the same ridges and rivers that part the states. */
export function drawProvinces(world: Results): Int32Array {
  const { mesh, settlements, stateOf } = world;
  const travelCost = createTravelCost(world);
  const seats = settlements.map(({ cell }) => ({ cell, cost: 0 }));
  return spread(mesh, seats, (from, to) =>
    stateOf[to] === stateOf[from] ? travelCost(from, to) : Number.POSITIVE_INFINITY,
  ).sourceOf;
}

function lengthen(frontiers: Frontier[], province: number): void {
  const frontier = frontiers.find((known) => known.province === province);
  if (frontier) frontier.length++;
  else frontiers.push({ province, length: 1 });
}

export function mapProvinces(
  { mesh, history: { provinceOf } }: World,
  provinces: readonly Province[],
  towns: readonly Town[],
): ProvinceMap {
  const { neighborStart, neighbors } = mesh;
  const provinceMap: Frontier[][] = provinces.map(() => []);
  const hearts = Int32Array.from(provinces, ({ id, seat }) =>
    provinceOf[towns[seat].cell] === id ? towns[seat].cell : NONE,
  );
  // Before the founding the land is already parted, but the provinces are not yet in the annals.
  if (provinces.length === 0) return { provinceMap, hearts };
  for (let cell = 0; cell < provinceOf.length; cell++) {
    const own = provinceOf[cell];
    if (own === NONE || own >= provinces.length) continue;
    if (hearts[own] === NONE) hearts[own] = cell;
    for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
      const other = provinceOf[neighbors[slot]];
      if (other !== NONE && other !== own) lengthen(provinceMap[own], other);
    }
  }
  return { provinceMap, hearts };
}
