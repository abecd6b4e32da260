import { bestCell, findPieces } from '../../geometry/clusters.ts';
import { neighborsOf } from '../../geometry/mesh.ts';
import { linkNodes, Search } from '../../geometry/search.ts';
import { SEA } from '../world.ts';
import type { Country, Harbour, Site } from './survey.ts';

/** All the harbours that one landmass has on one sea. `from` is the landmass's id, and `to` the sea's after them all. */
interface Coast {
  from: number;
  to: number;
  cells: number[];
}

/** A port on empty land founds a town there, so it is the last resort. */
const EMPTY_COAST_COST = 10;

function listCoasts(
  { mesh, surface, bodyOf }: Country,
  harbours: Map<number, Harbour>,
): { coasts: Coast[]; nodeCount: number } {
  const { clusterOf, members } = findPieces(mesh, (cell) => surface[cell] === SEA);
  const firstSea = 1 + Math.max(...new Set(Array.from(harbours.keys(), (cell) => bodyOf[cell])));
  const coasts = new Map<string, Coast>();
  for (const cell of harbours.keys()) {
    for (const sea of new Set(neighborsOf(mesh, cell).map((neighbor) => clusterOf[neighbor]))) {
      if (sea < 0) continue;
      const key = `${bodyOf[cell]} ${sea}`;
      coasts.getOrInsert(key, { from: bodyOf[cell], to: firstSea + sea, cells: [] }).cells.push(cell);
    }
  }
  return { coasts: [...coasts.values()], nodeCount: firstSea + members.length };
}

/**
 * The coasts that lack a port and need one, so that every inhabited landmass has a port and can be reached from
 * every other, even where the map has several seas. Each is given as its harbours.
 */
export function findPortlessCoasts(
  country: Country,
  harbours: Map<number, Harbour>,
  sites: readonly Site[],
): number[][] {
  if (sites.length === 0) return [];
  const { coasts, nodeCount } = listCoasts(country, harbours);
  const ports = new Set(sites.filter(({ kind }) => kind === 'port').map(({ cell }) => cell));
  const inhabited = new Set(sites.map(({ cell }) => country.bodyOf[cell]));
  const costs = coasts.map(({ from, cells }) =>
    cells.some((cell) => ports.has(cell)) ? 0 : inhabited.has(from) ? 1 : EMPTY_COAST_COST,
  );
  const graph = linkNodes(nodeCount, coasts);
  const search = new Search(graph);
  const [home] = inhabited;
  search.from(home, { stepCost: (_from, _to, slot) => costs[graph.linkOf[slot]], isGoal: () => false });
  const reached = [...inhabited].filter((body) => Number.isFinite(search.cost[body]));
  const needed = new Set(
    reached.flatMap((body) => search.pathTo(body).slice(1)).map((node) => graph.linkOf[search.cameBy[node]]),
  );
  for (const body of inhabited) {
    const own = [...coasts.keys()].filter((coast) => coasts[coast].from === body);
    if (!own.some((coast) => needed.has(coast) || costs[coast] === 0))
      needed.add(bestCell(own, (coast) => coasts[coast].cells.length));
  }
  return [...needed].filter((coast) => costs[coast] > 0).map((coast) => coasts[coast].cells);
}
