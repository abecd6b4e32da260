import { bestCell } from '../geometry/clusters.ts';
import { cellAreaKm2, type Mesh } from '../geometry/mesh.ts';
import { defineStage, type Stage, strengthParameter } from './stage.ts';
import { gatherDownstream } from './terrain/drainage.ts';
import { type Flooding, floodHollows } from './terrain/lakes.ts';
import { traceStreams, type Waterways } from './terrain/streams.ts';
import type { Lake, River } from './things.ts';
import { evaporationMm, runoffMm } from './weather/evaporation.ts';
import { LAKE, LAND, SEA } from './world.ts';

/** One mm a year from one km². */
const M3S_PER_MM_KM2 = 1000 / 31_557_600;
/** A river carries what a mild, wet basin of this share of the map would give. */
const RIVER_BASIN_SHARE = 0.00022;
const MILD_RUNOFF_MM = 280;
/** Silted hollows fall by this much from cell to cell, so that every river descends. */
const LEAST_FALL_M = 0.01;
/** Lesser streams stay unnamed. It is a share of the map's width, to be the same at any cell count. */
const SHORTEST_RIVER_SHARE = 0.01;

function classifySurface(isSea: Uint8Array, { freshLakes, saltLakes }: Flooding): Uint8Array {
  const surface = new Uint8Array(isSea.length);
  for (let cell = 0; cell < surface.length; cell++) surface[cell] = isSea[cell] ? SEA : LAND;
  for (const cells of [...freshLakes, ...saltLakes]) for (const cell of cells) surface[cell] = LAKE;
  return surface;
}

/** Levels each lake with its outlet and silts up the other hollows, working upstream from the sea. */
function settleElevation({ drainage, groundM }: Flooding, surface: Uint8Array): Float32Array {
  const elevationM = groundM.slice();
  for (let index = 0; index < drainage.order.length; index++) {
    const cell = drainage.order[index];
    const below = drainage.downstreamCell[cell];
    const belowM = Math.max(0, elevationM[below]);
    const isLevel = surface[cell] === LAKE && surface[below] === LAKE;
    elevationM[cell] = isLevel ? belowM : Math.max(drainage.spillM[cell], belowM + LEAST_FALL_M);
  }
  return elevationM;
}

function listLakes({ drainage, freshLakes, saltLakes }: Flooding, surface: Uint8Array, bedM: Float32Array): Lake[] {
  return [...freshLakes, ...saltLakes].map((cells, id) => {
    const deepest = bestCell(cells, (cell) => -bedM[cell]);
    let outlet = deepest;
    while (outlet >= 0 && surface[outlet] === LAKE) outlet = drainage.downstreamCell[outlet];
    return { id, cell: deepest, outletCell: outlet >= 0 ? outlet : null };
  });
}

function findDischarge(mesh: Mesh, isSea: Uint8Array, gatheredMm: Float32Array): Float32Array {
  const m3sPerMm = cellAreaKm2(mesh) * M3S_PER_MM_KM2;
  const dischargeM3s = new Float32Array(mesh.cellCount);
  for (let cell = 0; cell < mesh.cellCount; cell++) if (!isSea[cell]) dischargeM3s[cell] = gatheredMm[cell] * m3sPerMm;
  return dischargeM3s;
}

/** The discharge at which a stream counts as a river on this map. */
export function riverDischargeM3s(mesh: Mesh, density: number = 1): number {
  return (RIVER_BASIN_SHARE * mesh.widthKm * mesh.heightKm * MILD_RUNOFF_MM * M3S_PER_MM_KM2) / (density * density);
}

function listRivers(mesh: Mesh, waterways: Waterways, density: number): River[] {
  const leastCells = Math.max(2, (SHORTEST_RIVER_SHARE * mesh.widthKm) / Math.sqrt(cellAreaKm2(mesh)));
  const streams = traceStreams(waterways, riverDischargeM3s(mesh, density));
  // A short stream is still a river if a river joins it. Streams come largest first, so tributaries follow.
  const joined = new Set<number>();
  const kept = streams.toReversed().filter((cells) => {
    const isRiver = cells.length > leastCells || cells.slice(0, -1).some((cell) => joined.has(cell));
    if (isRiver) joined.add(cells[cells.length - 1]);
    return isRiver;
  });
  return kept.reverse().map((cells, id) => ({ id, cells }));
}

export const waterStage: Stage = defineStage({
  id: 'water',
  title: 'Water',
  summary: 'Rain gathers into rivers. Hollows fill and overflow, or dry into salt lakes.',
  reads: ['mesh', 'erodedM', 'isSea', 'airTemperatureC', 'precipitationMm'],
  writes: ['elevationM', 'surface', 'downstreamCell', 'dischargeM3s', 'rivers', 'lakes'],
  parameters: {
    rivers: strengthParameter('Rivers', 'Higher counts smaller streams as rivers.', 0.25),
  },
  run({ mesh, erodedM, isSea, airTemperatureC, precipitationMm }, settings) {
    const [runoff, lakeLossMm] = [new Float32Array(mesh.cellCount), new Float32Array(mesh.cellCount)];
    for (let cell = 0; cell < mesh.cellCount; cell++) {
      if (isSea[cell]) continue;
      runoff[cell] = runoffMm(precipitationMm[cell], airTemperatureC[cell]);
      // Open water gives up about a third more than wet ground.
      lakeLossMm[cell] = 1.35 * evaporationMm(airTemperatureC[cell]) - precipitationMm[cell];
    }
    const flooding = floodHollows({ mesh, groundM: erodedM, isSea, runoffMm: runoff, lakeLossMm });
    const surface = classifySurface(isSea, flooding);
    const dischargeM3s = findDischarge(mesh, isSea, gatherDownstream(flooding.drainage, runoff));
    const waterways = { surface, downstreamCell: flooding.drainage.downstreamCell, dischargeM3s };
    return {
      ...waterways,
      elevationM: settleElevation(flooding, surface),
      lakes: listLakes(flooding, surface, erodedM),
      rivers: listRivers(mesh, waterways, settings.rivers),
    };
  },
});
