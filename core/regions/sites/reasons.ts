import { neighborsOf } from '../../geometry/mesh.ts';
import { BIOMES } from '../biome-table.ts';
import { MINERALS } from '../minerals.ts';
import { riverDischargeM3s } from '../water.ts';
import { LAKE, LAND } from '../world.ts';
import type { Country, Harbour, Site } from './survey.ts';

function waterside({ mesh, surface, dischargeM3s, downstreamCell }: Country, cell: number): string {
  const riverM3s = riverDischargeM3s(mesh);
  const neighbors = neighborsOf(mesh, cell);
  const inflows = neighbors.filter((other) => downstreamCell[other] === cell && dischargeM3s[other] >= riverM3s);
  if (dischargeM3s[cell] >= riverM3s && surface[downstreamCell[cell]] !== LAND) return ' at the mouth of a river';
  if (neighbors.some((other) => surface[other] === LAKE)) return ' on the shore of a lake';
  if (inflows.length > 1) return ' where two rivers meet';
  return dischargeM3s[cell] >= riverM3s ? ' on a river' : '';
}

function explainPort(country: Country, cell: number, { depthM, seaShare }: Harbour): string {
  const depth = depthM >= 15 ? 'Deep water' : 'An anchorage';
  const shelter = seaShare < 0.3 ? 'far inside a bay' : seaShare < 0.48 ? 'sheltered by the coast' : 'on an open shore';
  const place = waterside(country, cell);
  return `${depth}, ${Math.max(1, Math.round(depthM))} m, ${shelter}${place && `,${place}`}.`;
}

/** One sentence on why a site was settled. */
export function explainSite(country: Country, { cell, kind }: Site, harbour: Harbour | undefined): string {
  if (kind === 'port' && harbour) return explainPort(country, cell, harbour);
  if (kind === 'mine') {
    const grade = country.mineralRichness[cell] >= 55 ? 'Rich' : 'Workable';
    const ground =
      country.elevationM[cell] > 1000 ? 'mountains' : country.elevationM[cell] > 350 ? 'hills' : 'lowlands';
    return `${grade} deposits of ${MINERALS[country.mineral[cell]].name} in the ${ground}.`;
  }
  const fertility = country.fertility[cell];
  if (fertility < 10) return `Herding and hunting, where little grows${waterside(country, cell)}.`;
  const soil = fertility >= 70 ? 'Rich farmland' : fertility >= 40 ? 'Good farmland' : 'Pasture and small fields';
  const climate = country.comfort[cell] >= 70 ? ', in a mild climate' : '';
  return `${soil} in the ${BIOMES[country.biome[cell]].title.toLowerCase()}${waterside(country, cell)}${climate}.`;
}
