import { distanceKm, spanKm } from '../../geometry/mesh.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import type { World } from '../../regions/world.ts';

/** A rise of this many metres in a span doubles the effort: 22 m in a km on the usual map. */
const TIRING_RISE_M = 53_000;

/** The km of level grass that a step between two land cells is worth. */
export type Going = (from: number, to: number) => number;

/** Effort grows with the square of the slope, so that a road winds up a valley before it climbs a face. */
export function createGoing({ mesh, biome, elevationM }: World): Going {
  const tiringSlope = TIRING_RISE_M / spanKm(mesh);
  const halfGoing = Float64Array.from(BIOMES, ({ going }) => going / 2);
  return (from, to) => {
    const km = distanceKm(mesh, from, to);
    const steepness = (elevationM[to] - elevationM[from]) / (km * tiringSlope);
    return km * (halfGoing[biome[from]] + halfGoing[biome[to]] + steepness * steepness);
  };
}
