import { bestCell, findClusters, findPieces, listMembers, NO_CLUSTER } from '../geometry/clusters.ts';
import {
  cellAreaKm2,
  cellsWhere,
  distanceKm,
  edgeDistanceKm,
  type Mesh,
  NO_CELL,
  spanKm,
  touchesEdge,
} from '../geometry/mesh.ts';
import { spread } from '../geometry/spread.ts';
import { BIOMES } from './biome-table.ts';
import { defineStage, type Stage } from './stage.ts';
import type { Feature, FeatureKind } from './things.ts';
import { LAKE, LAND, NONE, type Results, SEA } from './world.ts';

const READS = ['mesh', 'surface', 'coastDistanceKm', 'downstreamCell', 'bedrockM', 'biome'] as const;
type Geography = Pick<Results, (typeof READS)[number]>;

export interface Found {
  kind: FeatureKind;
  cells: Int32Array;
  /** A cell well inside it. */
  cell: number;
}

// Sizes are shares of the map's area, and distances shares of its span.
const CONTINENT_SHARE = 0.045;
const TRACT_SHARE = 0.0009;
const RANGE_SHARE = 0.0003;
const RANGE_FOOT_M = 2300;
const NARROWEST_SEA = 0.013;
const WIDEST_GULF = 0.04;
const NARROWEST_OCEAN = 0.12;
const TRACT_KINDS = ['range', 'forest', 'desert', 'marsh'] as const;

function findLandmassesAndLakes({ mesh, surface, coastDistanceKm, downstreamCell }: Geography): Found[] {
  return findClusters(mesh, (cell) => (surface[cell] === SEA ? NO_CLUSTER : surface[cell])).members.map((cells) => {
    const cell = bestCell(cells, (member) => coastDistanceKm[member]);
    if (surface[cell] === LAKE) return { kind: downstreamCell[cell] === NO_CELL ? 'salt-lake' : 'lake', cells, cell };
    return { kind: cells.length >= CONTINENT_SHARE * mesh.cellCount ? 'continent' : 'island', cells, cell };
  });
}

/** The map's edge counts as a shore, so that a sea's heart is in view. */
function seaRoomKm({ mesh, coastDistanceKm }: Geography, cell: number): number {
  return Math.min(coastDistanceKm[cell], 1.6 * edgeDistanceKm(mesh, cell));
}

function isLocalPeak(mesh: Mesh, values: Float32Array, cell: number): boolean {
  for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
    if (values[mesh.neighbors[slot]] > values[cell]) return false;
  }
  return true;
}

/** The middles of open waters, widest first, each well away from the wider ones. Every body of sea has one. */
function findSeaHearts(world: Geography, roomKm: Float32Array): number[] {
  const { mesh, surface } = world;
  const span = spanKm(mesh);
  const hearts = findPieces(mesh, (cell) => surface[cell] === SEA).members.map((cells) =>
    bestCell(cells, (cell) => roomKm[cell]),
  );
  const byRoom = (first: number, second: number): number => roomKm[second] - roomKm[first] || first - second;
  const peaks = cellsWhere(mesh, (cell) => roomKm[cell] > NARROWEST_SEA * span && isLocalPeak(mesh, roomKm, cell));
  for (const peak of peaks.sort(byRoom)) {
    const isApart = (heart: number): boolean =>
      distanceKm(mesh, heart, peak) > 1.05 * (roomKm[heart] + roomKm[peak]) + 0.115 * span;
    if (hearts.every(isApart)) hearts.push(peak);
  }
  return hearts.sort(byRoom);
}

/** Shares the sea among its hearts. Narrow water is dear to cross, so seas meet at straits. */
function findSeas(world: Geography): Found[] {
  const { mesh, surface, coastDistanceKm } = world;
  const span = spanKm(mesh);
  const roomKm = new Float32Array(mesh.cellCount);
  for (let cell = 0; cell < mesh.cellCount; cell++) if (surface[cell] === SEA) roomKm[cell] = seaRoomKm(world, cell);
  const hearts = findSeaHearts(world, roomKm);
  const stepCost = (from: number, to: number): number =>
    surface[to] === SEA ? distanceKm(mesh, from, to) / (coastDistanceKm[to] + 0.01 * span) : Number.POSITIVE_INFINITY;
  const { sourceOf } = spread(
    mesh,
    hearts.map((cell) => ({ cell, cost: 0 })),
    stepCost,
  );
  const isOpen = (cells: Int32Array): boolean =>
    cells.filter((cell) => touchesEdge(mesh, cell)).length > 0.25 * Math.sqrt(mesh.cellCount);
  return listMembers(sourceOf, hearts.length).map((cells, index) => {
    const room = roomKm[hearts[index]] / span;
    const isOcean = room > NARROWEST_OCEAN && index < 2 && cells.length > 0.12 * mesh.cellCount && isOpen(cells);
    return { kind: isOcean ? 'ocean' : room > WIDEST_GULF ? 'sea' : 'gulf', cells, cell: hearts[index] };
  });
}

function findTracts({ mesh, surface, bedrockM, biome }: Geography): Found[] {
  const groupOfBiome = BIOMES.map(({ tract }) => (tract ? TRACT_KINDS.indexOf(tract) : NO_CLUSTER));
  const groupOf = (cell: number): number =>
    surface[cell] === LAND && bedrockM[cell] > RANGE_FOOT_M ? 0 : groupOfBiome[biome[cell]];
  return findClusters(mesh, groupOf).members.flatMap((cells) => {
    const kind = TRACT_KINDS[groupOf(cells[0])];
    const share = kind === 'range' || kind === 'marsh' ? RANGE_SHARE : TRACT_SHARE;
    if (cells.length < Math.max(2, share * mesh.cellCount)) return [];
    return [{ kind, cells, cell: bestCell(cells, (cell) => bedrockM[cell]) }];
  });
}

/** Sharing out the sea is most of the work, so seas that are known already can be given. */
export function findFeatures(
  world: Geography,
  seas: Found[] = findSeas(world),
): Pick<Results, 'features' | 'bodyOf' | 'tractOf'> {
  const { mesh } = world;
  const features: Feature[] = [];
  const enrol = (found: Found[]): Int32Array => {
    const featureOf = new Int32Array(mesh.cellCount).fill(NONE);
    for (const { kind, cells, cell } of found) {
      for (let index = 0; index < cells.length; index++) featureOf[cells[index]] = features.length;
      features.push({ id: features.length, kind, cell, areaKm2: Math.ceil(cells.length * cellAreaKm2(mesh)) });
    }
    return featureOf;
  };
  const bodyOf = enrol([...findLandmassesAndLakes(world), ...seas]);
  return { features, bodyOf, tractOf: enrol(findTracts(world)) };
}

export const featuresStage: Stage = defineStage({
  id: 'features',
  title: 'Clusters',
  summary: 'Touching cells of a kind become landmasses, seas, lakes, ranges, forests, deserts and marshes.',
  reads: READS,
  writes: ['features', 'bodyOf', 'tractOf'],
  parameters: {},
  run: (world) => findFeatures(world),
});
