import { cellSpacingKm, distanceKm } from '../geometry/mesh.ts';
import { clamp } from '../geometry/scalar.ts';
import { type Origin, spread } from '../geometry/spread.ts';
import { defineStage, type Stage } from './stage.ts';
import { riverDischargeM3s } from './water.ts';
import { evaporationMm } from './weather/evaporation.ts';
import { LAKE, LAND, type Results, SEA } from './world.ts';

/** How far the largest rivers and the lakes wet level ground. */
const SEEPAGE_KM = 42;
/** A climb of one metre uses up as much of that reach as this many km. */
const KM_PER_METRE_CLIMBED = 0.12;
/** The moisture that seepage adds at the bank. */
const BANK_MOISTURE = 62;
/** The most that evaporation from wet ground takes off hot air. */
const TEMPERING_C = 2.5;

type Ground = Pick<Results, 'mesh' | 'surface' | 'elevationM' | 'dischargeM3s' | 'downstreamCell'>;

/** How much of its reach fresh water has used up at each cell; infinite beyond it. Small rivers start with part of the reach used up. */
function findSeepageKm({ mesh, surface, elevationM, dischargeM3s, downstreamCell }: Ground): Float32Array {
  const riverM3s = riverDischargeM3s(mesh);
  // A river wets only part of a wide cell.
  const ownCellKm = Math.min(cellSpacingKm(mesh) / 4, SEEPAGE_KM / 3);
  const sources: Origin[] = [];
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (surface[cell] === LAKE && downstreamCell[cell] >= 0) sources.push({ cell, cost: 0 });
    if (surface[cell] !== LAND || dischargeM3s[cell] < riverM3s / 2) continue;
    const smallness = Math.sqrt(riverM3s / (riverM3s + dischargeM3s[cell]));
    sources.push({ cell, cost: ownCellKm + 0.7 * SEEPAGE_KM * smallness });
  }
  const stepCost = (from: number, to: number): number =>
    surface[to] === SEA
      ? Number.POSITIVE_INFINITY
      : distanceKm(mesh, from, to) + KM_PER_METRE_CLIMBED * Math.max(0, elevationM[to] - elevationM[from]);
  return spread(mesh, sources, stepCost, SEEPAGE_KM).cost;
}

export const moistureStage: Stage = defineStage({
  id: 'moisture',
  title: 'Moisture',
  summary: 'Rain wets the ground, rivers and lakes wet their banks, and wet ground tempers the heat.',
  reads: ['mesh', 'surface', 'elevationM', 'dischargeM3s', 'downstreamCell', 'airTemperatureC', 'precipitationMm'],
  writes: ['moisture', 'seepage', 'temperatureC'],
  parameters: {},
  run(world) {
    const { mesh, surface, airTemperatureC, precipitationMm } = world;
    const seepageKm = findSeepageKm(world);
    const moisture = new Uint8Array(mesh.cellCount).fill(255);
    const seepage = new Uint8Array(mesh.cellCount);
    const temperatureC = airTemperatureC.slice();
    for (let cell = 0; cell < mesh.cellCount; cell++) {
      if (surface[cell] !== LAND) continue;
      const airC = airTemperatureC[cell];
      const nearness = Math.max(0, 1 - seepageKm[cell] / SEEPAGE_KM);
      seepage[cell] = 100 * nearness;
      moisture[cell] = Math.min(255, (100 * precipitationMm[cell]) / evaporationMm(airC) + BANK_MOISTURE * nearness);
      temperatureC[cell] -= TEMPERING_C * clamp((airC - 12) / 14, 0, 1) * Math.min(1, moisture[cell] / 130);
    }
    return { moisture, seepage, temperatureC };
  },
});
