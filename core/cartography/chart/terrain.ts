import { cellSpacingKm, cellsWhere, distanceKm, spanKm } from '../../geometry/mesh.ts';
import { cellsUnderNodes, createRaster, type Raster } from '../../geometry/raster.ts';
import { clamp, length, smoothstep } from '../../geometry/scalar.ts';
import { NO_NODE } from '../../geometry/search.ts';
import { spread } from '../../geometry/spread.ts';
import { BIOMES, type BiomeId } from '../../regions/biome-table.ts';
import { slopeAt } from '../../regions/terrain/slope.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAND, type World } from '../../regions/world.ts';
import { HALF_RUGGED_M } from '../ground/coat.ts';

export const COVERS = ['water', 'river', 'bare', 'broadleaf', 'conifer', 'palm', 'marsh', 'dune', 'grass'] as const;

export type Cover = (typeof COVERS)[number];

/** Enough of the ground, on a raster, to place drawn mountains and trees at any zoom and to keep names and furniture where they belong. */
export interface Terrain extends Raster {
  /** An index into `COVERS`. */
  cover: Uint8Array;
  /** From 0 on a plain to 255 on the highest and steepest ground. */
  relief: Uint8Array;
  /** How far it is to a shore or a great river, in `CLEARANCE_STEPS` to a node. */
  clearance: Uint8Array;
  /** `NONE` on water and on empty islands. */
  province: Int16Array;
}

export const CLEARANCE_STEPS = 16;

const NODES_PER_SPAN = 360;
const GREAT_RIVER_FLOW = 3;
const FARTHEST_CLEARANCE_NODES = 6;

const BIOME_COVERS: Partial<Record<BiomeId, Cover>> = {
  taiga: 'conifer',
  'temperate-rain-forest': 'conifer',
  'broadleaf-forest': 'broadleaf',
  'monsoon-forest': 'broadleaf',
  'rain-forest': 'palm',
  marsh: 'marsh',
  mangrove: 'marsh',
  desert: 'dune',
  'cold-desert': 'dune',
  steppe: 'grass',
  prairie: 'grass',
  savanna: 'grass',
};

function isBesideLand({ mesh, surface }: World, cell: number): boolean {
  for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++)
    if (surface[mesh.neighbors[slot]] === LAND) return true;
  return false;
}

/** `cells` are those under the nodes. */
function measureClearance(world: World, { columns, stepKm }: Raster, cells: Readonly<Int32Array>): Uint8Array {
  const { mesh, surface, dischargeM3s } = world;
  const greatRiverM3s = GREAT_RIVER_FLOW * riverDischargeM3s(mesh);
  const edges = cellsWhere(mesh, (cell) =>
    surface[cell] === LAND ? dischargeM3s[cell] >= greatRiverM3s : isBesideLand(world, cell),
  );
  const farthestKm = FARTHEST_CLEARANCE_NODES * stepKm;
  // A shore lies about this far from the site of the water beside it.
  const shoreKm = 0.65 * cellSpacingKm(mesh);
  const inland = (from: number, to: number): number =>
    surface[to] === LAND ? distanceKm(mesh, from, to) : Number.POSITIVE_INFINITY;
  const sources = edges.map((cell) => ({ cell, cost: 0 }));
  const { sourceOf } = spread(mesh, sources, inland, farthestKm + 2 * shoreKm);
  const clearance = new Uint8Array(cells.length);
  for (let node = 0; node < cells.length; node++) {
    if (surface[cells[node]] !== LAND) continue;
    let awayKm = farthestKm;
    if (sourceOf[cells[node]] !== NO_NODE) {
      const edge = edges[sourceOf[cells[node]]];
      const east = mesh.siteX[edge] - (node % columns) * stepKm;
      const south = mesh.siteY[edge] - Math.floor(node / columns) * stepKm;
      awayKm = length(east, south) - (surface[edge] === LAND ? 0 : shoreKm);
    }
    clearance[node] = (CLEARANCE_STEPS * clamp(awayKm, 0, farthestKm)) / stepKm;
  }
  return clearance;
}

/** By cell. */
function describeGround(world: World): Pick<Terrain, 'cover' | 'relief'> {
  const { mesh, surface, elevationM, dischargeM3s, biome } = world;
  const riverM3s = riverDischargeM3s(mesh);
  const halfRuggedSlope = HALF_RUGGED_M / spanKm(mesh);
  const covers = BIOMES.map(({ id }) => COVERS.indexOf(BIOME_COVERS[id] ?? 'bare'));
  const [cover, relief] = [new Uint8Array(mesh.cellCount), new Uint8Array(mesh.cellCount)];
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (surface[cell] !== LAND) continue;
    const steepness = slopeAt(mesh, elevationM, cell) / halfRuggedSlope;
    cover[cell] = dischargeM3s[cell] >= riverM3s ? COVERS.indexOf('river') : covers[biome[cell]];
    // A high plateau is not a range, and nor is a steep little coast.
    relief[cell] = 255 * clamp(Math.sqrt(elevationM[cell] / 4200) * smoothstep(-0.1, 0.75, steepness), 0, 1);
  }
  return { cover, relief };
}

export function chartTerrain(world: World): Terrain {
  const raster = createRaster(world.mesh, NODES_PER_SPAN);
  const cells = cellsUnderNodes(world.mesh, raster);
  const ground = describeGround(world);
  const { provinceOf } = world.history;
  const [cover, relief] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const province = new Int16Array(cells.length);
  for (let node = 0; node < cells.length; node++) {
    cover[node] = ground.cover[cells[node]];
    relief[node] = ground.relief[cells[node]];
    province[node] = provinceOf[cells[node]];
  }
  return { ...raster, cover, relief, province, clearance: measureClearance(world, raster, cells) };
}

/** The node nearest to a place in km. */
export function nodeAt({ columns, rows, stepKm }: Terrain, x: number, y: number): number {
  return clamp(Math.round(y / stepKm), 0, rows - 1) * columns + clamp(Math.round(x / stepKm), 0, columns - 1);
}

export function coverAt(terrain: Terrain, x: number, y: number): Cover {
  return COVERS[terrain.cover[nodeAt(terrain, x, y)]];
}
