import { bestCell } from '../geometry/clusters.ts';
import { cellAreaKm2, cellSpacingKm, distanceKm, type Mesh } from '../geometry/mesh.ts';
import type { Random } from '../random/random.ts';
import { explainStructure, placeStructures } from './imported/structures.ts';
import { explainSite } from './sites/reasons.ts';
import { findPortlessCoasts } from './sites/sea-links.ts';
import {
  type Country,
  type Harbour,
  judgeSite,
  portWorth,
  type Site,
  SURVEY_READS,
  surveyHarbours,
} from './sites/survey.ts';
import type { Source } from './source.ts';
import { defineStage, type Stage } from './stage.ts';
import type { Settlement } from './things.ts';
import { LAND } from './world.ts';

/** The least distance between the best sites, against that of an even scatter. Poor sites keep up to twice as far. */
const CROWDING = 0.5;
/** Towns never stand on neighbouring cells. */
const LEAST_SPACING_CELLS = 1.6;
/** Poorer land stays empty, unless a world is so harsh that it has too few better sites. */
const LEAST_WORTH = 0.035;
const LEAST_SITES = 40;

export const TOWN_COUNT = {
  type: 'integer',
  title: 'Settlements',
  help: 'How many towns to found, where the land has room. Islands may add a port each.',
  minimum: 10,
  maximum: 3000,
  step: 10,
  default: 450,
} as const;

/** Land with no way to the sea, a lake's island, is left wild. */
function createSettleable({ surface, bodyOf }: Country, harbours: Map<number, Harbour>): (cell: number) => boolean {
  const reachable = new Set(Array.from(harbours.keys(), (cell) => bodyOf[cell]));
  return (cell) => surface[cell] === LAND && reachable.has(bodyOf[cell]);
}

function byFallingWorth(first: Site, second: Site): number {
  return second.worth - first.worth || first.cell - second.cell;
}

/** A site for each village of the seed that an atlas was made from, however poor its land, best first. */
function villageSites(country: Country, harbours: Map<number, Harbour>, source?: Source): Site[] {
  return placeStructures(country.mesh, source, ['village'], createSettleable(country, harbours))
    .map(({ cell, structure }) => ({ ...judgeSite(country, cell, harbours.get(cell)), village: structure }))
    .sort(byFallingWorth);
}

/** The best site in each square of a grid, best first. */
function shortlist(country: Country, harbours: Map<number, Harbour>, squareKm: number): Site[] {
  const { mesh } = country;
  const isSettleable = createSettleable(country, harbours);
  const columns = Math.ceil(mesh.widthKm / squareKm);
  const best = new Map<number, Site>();
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (!isSettleable(cell)) continue;
    const site = judgeSite(country, cell, harbours.get(cell));
    const square = Math.floor(mesh.siteY[cell] / squareKm) * columns + Math.floor(mesh.siteX[cell] / squareKm);
    if (site.worth > (best.get(square)?.worth ?? -1)) best.set(square, site);
  }
  return [...best.values()]
    .sort(byFallingWorth)
    .filter(({ worth }, rank) => worth >= LEAST_WORTH || rank < LEAST_SITES);
}

function chooseSites(mesh: Mesh, candidates: readonly Site[], count: number, spacingKm: number): Site[] {
  const leastKm = LEAST_SPACING_CELLS * cellSpacingKm(mesh);
  const squareKm = Math.max(leastKm, 2 * spacingKm);
  // A spare column keeps the squares beyond one edge from being those of the other.
  const columns = Math.ceil(mesh.widthKm / squareKm) + 1;
  const around = [-1, 0, 1].flatMap((row) => [row * columns - 1, row * columns, row * columns + 1]);
  const townsInSquare = new Map<number, number[]>();
  const chosen: Site[] = [];
  for (const site of candidates) {
    const roomKm = site.village ? leastKm : Math.max(leastKm, spacingKm * (2 - Math.min(1, 1.25 * site.worth)));
    const square =
      Math.floor(mesh.siteY[site.cell] / squareKm) * columns + Math.floor(mesh.siteX[site.cell] / squareKm);
    const isCrowded = around.some((offset) =>
      townsInSquare.get(square + offset)?.some((cell) => distanceKm(mesh, cell, site.cell) < roomKm),
    );
    if (isCrowded) continue;
    townsInSquare.getOrInsert(square, []).push(site.cell);
    if (chosen.push(site) === count) break;
  }
  return chosen;
}

/** Good sites still tend to come first. */
function byLuck(sites: Site[], random: Random): Site[] {
  return sites
    .map((site) => ({ site, worth: site.worth * (0.3 + random()) }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ site }) => site);
}

/** Gives each coast that needs a port its best one: a town on it if it has one, or else a new town. */
function addPorts(country: Country, harbours: Map<number, Harbour>, sites: Site[]): Set<Site> {
  const added = new Set<Site>();
  for (const coast of findPortlessCoasts(country, harbours, sites)) {
    const towns = sites.filter(({ cell }) => coast.includes(cell));
    const worthOf = (cell: number): number => portWorth(country, cell, harbours.get(cell) as Harbour);
    const cell = bestCell(towns.length > 0 ? towns.map((town) => town.cell) : coast, worthOf);
    const port = towns.find((town) => town.cell === cell) ?? { cell, kind: 'port', worth: worthOf(cell) };
    port.kind = 'port';
    if (towns.length === 0) sites.push(port);
    added.add(port);
  }
  return added;
}

/** Good sites start larger, and luck gives the long tail of real town sizes. */
function foundingPopulation({ worth }: Site, random: Random): number {
  const people = (300 + 3200 * worth * worth) / Math.sqrt(0.012 + 0.988 * random());
  return 10 * Math.round(people / 10);
}

export const settlementsStage: Stage = defineStage({
  id: 'settlements',
  title: 'Settlements',
  summary: 'Farm towns take the fertile land, mining towns the ore, and ports the deep, sheltered water.',
  reroll: 'New towns, same land',
  reads: [...SURVEY_READS, 'source'],
  writes: ['settlements'],
  parameters: {
    settlements: TOWN_COUNT,
  },
  run(country, { settlements: count }, random, isRerolled) {
    const { mesh, surface } = country;
    const landKm2 = surface.reduce((cells, kind) => cells + (kind === LAND ? 1 : 0), 0) * cellAreaKm2(mesh);
    if (landKm2 === 0) return { settlements: [] };
    const spacingKm = CROWDING * Math.sqrt(landKm2 / count);
    const harbours = surveyHarbours(country);
    const candidates = shortlist(country, harbours, spacingKm / 2.5);
    const others = isRerolled ? byLuck(candidates, random) : candidates;
    const sites = chooseSites(mesh, [...villageSites(country, harbours, country.source), ...others], count, spacingKm);
    const addedPorts = addPorts(country, harbours, sites);
    const settlements = sites.map((site, id): Settlement => {
      const { kind, cell, village } = site;
      const reason = addedPorts.has(site)
        ? 'The best landing on a coast that has no better harbour.'
        : explainSite(country, site, harbours.get(cell));
      const town = { id, kind, cell, population: foundingPopulation(site, random), reason };
      return village ? { ...town, reason: `${explainStructure(village)} ${reason}`, isOfSeed: true } : town;
    });
    return { settlements };
  },
});
