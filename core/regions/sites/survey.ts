import { bestCell } from '../../geometry/clusters.ts';
import { cellSpacingKm, distanceKm, neighborsOf, spanKm } from '../../geometry/mesh.ts';
import { blurRaster, cellsUnderNodes, createRaster, fillRaster, sampleRaster } from '../../geometry/raster.ts';
import { smoothstep } from '../../geometry/scalar.ts';
import { BIOME_INDEX } from '../biome-table.ts';
import type { SeedStructure } from '../source.ts';
import type { Settlement } from '../things.ts';
import { riverDischargeM3s } from '../water.ts';
import { LAND, type Results, SEA } from '../world.ts';

export const SURVEY_READS = [
  'mesh',
  'surface',
  'elevationM',
  'coastDistanceKm',
  'dischargeM3s',
  'downstreamCell',
  'biome',
  'fertility',
  'comfort',
  'mineral',
  'mineralRichness',
  'bodyOf',
] as const;

export type Country = Pick<Results, (typeof SURVEY_READS)[number]>;

export interface Harbour {
  depthM: number;
  /** The share of sea around it: a half on a straight coast, less in a bay or a strait. */
  seaShare: number;
}

/** A place for a settlement. `worth` runs from 0 to about 1 for every kind. */
export interface Site {
  cell: number;
  kind: Settlement['kind'];
  worth: number;
  /** The seed's village that stands here. */
  village?: SeedStructure;
}

/** The radius within which a harbour's shelter is judged, as a share of the span: 48 km on the usual map. */
const SHELTER_SPANS = 0.02;

/** How far out a ship may anchor. Without it, finer cells would find only the shallows and make fewer ports. */
const ROADSTEAD_SPANS = 0.004;

/** The depth reached by following the sea floor down from a cell on the shore, as far as the roadstead goes. */
function soundDepth({ mesh, surface, elevationM }: Country, shore: number): number {
  const reachKm = ROADSTEAD_SPANS * spanKm(mesh);
  const deepestBeside = (cell: number): number =>
    bestCell(neighborsOf(mesh, cell), (neighbor) => (surface[neighbor] === SEA ? -elevationM[neighbor] : -1));
  let berth = deepestBeside(shore);
  for (;;) {
    const next = deepestBeside(berth);
    if (elevationM[next] >= elevationM[berth] || distanceKm(mesh, shore, next) > reachKm) return -elevationM[berth];
    berth = next;
  }
}

/** The harbour of every land cell on the sea. */
export function surveyHarbours(country: Country): Map<number, Harbour> {
  const { mesh, surface, coastDistanceKm } = country;
  const raster = createRaster(mesh, 200);
  const cells = cellsUnderNodes(mesh, raster);
  const sea = fillRaster(raster, (_x, _y, node) => (surface[cells[node]] === SEA ? 1 : 0));
  const seaShare = blurRaster(raster, sea, SHELTER_SPANS * spanKm(mesh));
  const nearKm = 2.5 * cellSpacingKm(mesh);
  const harbours = new Map<number, Harbour>();
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (surface[cell] !== LAND || coastDistanceKm[cell] > nearKm) continue;
    if (!neighborsOf(mesh, cell).some((neighbor) => surface[neighbor] === SEA)) continue;
    harbours.set(cell, {
      depthM: soundDepth(country, cell),
      seaShare: sampleRaster(raster, seaShare, mesh.siteX[cell], mesh.siteY[cell]),
    });
  }
  return harbours;
}

/** 0 away from rivers, toward 1 on the greatest. */
function riverWorth({ mesh, dischargeM3s }: Country, cell: number): number {
  return dischargeM3s[cell] / (dischargeM3s[cell] + 4 * riverDischargeM3s(mesh));
}

export function portWorth(country: Country, cell: number, { depthM, seaShare }: Harbour): number {
  const harbour = (0.25 + 0.75 * smoothstep(2, 30, depthM)) * smoothstep(0.72, 0.22, seaShare);
  const hinterland = 0.3 + (0.5 * country.comfort[cell] + 0.2 * country.fertility[cell]) / 100;
  return (harbour + 0.3 * riverWorth(country, cell)) * hinterland;
}

/** The best use of a land cell. */
export function judgeSite(country: Country, cell: number, harbour: Harbour | undefined): Site {
  const comfort = country.comfort[cell] / 100;
  const farm = (country.fertility[cell] / 100) * (0.35 + 0.65 * comfort) * (0.72 + 0.28 * riverWorth(country, cell));
  const mine = (country.mineralRichness[cell] / 100) * (0.25 + 0.9 * Math.sqrt(comfort));
  const port = harbour ? portWorth(country, cell, harbour) : 0;
  if (country.biome[cell] === BIOME_INDEX.glacier) return { cell, kind: harbour ? 'port' : 'farm', worth: 0 };
  if (port >= farm && port >= mine && harbour) return { cell, kind: 'port', worth: port };
  return mine > farm ? { cell, kind: 'mine', worth: mine } : { cell, kind: 'farm', worth: farm };
}
