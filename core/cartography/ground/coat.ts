import { type Mesh, spanKm } from '../../geometry/mesh.ts';
import type { Box } from '../../geometry/plane.ts';
import { clamp, smoothstep } from '../../geometry/scalar.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import { GLACIER_C } from '../../regions/biomes.ts';
import { slopeAt } from '../../regions/terrain/slope.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAND, SEA, type World } from '../../regions/world.ts';
import { type Color, mixColors } from '../color.ts';
import type { Appearance } from '../look.ts';
import { type CellColors, QUIET_WATER } from '../view.ts';

/** What a look paints on each cell. Tiles are drawn from this alone. */
export interface Coat {
  isLand: Uint8Array;
  /** Each colour carries on one cell past the shore, so that it stays pure up to the drawn line. */
  landColor: Int32Array;
  waterColor: Int32Array;
  heightM: Float32Array;
  /** These four run from 0 to 255. */
  ruggedness: Uint8Array;
  forest: Uint8Array;
  marsh: Uint8Array;
  /** The snow line is at 128. */
  snow: Uint8Array;
}

/** Ground that rises this many metres in a span is half as rugged as any can be. */
export const HALF_RUGGED_M = 105_000;
/** Snow lies on the ridges from a little above the temperature at which glaciers fill the valleys. */
const SNOW_LINE_C = GLACIER_C + 3;

/** The cells to be coated, and which of all the mesh's are land. */
interface Ground {
  mesh: Mesh;
  cells: readonly number[];
  isLand: Uint8Array;
}

function colorsPastShore(
  { mesh, cells, isLand }: Ground,
  side: number,
  colorOf: CellColors,
  elsewhere: Color,
): Int32Array {
  const { cellCount, neighborStart, neighbors } = mesh;
  const colors = new Int32Array(cellCount).fill(elsewhere);
  for (const cell of cells) if (isLand[cell] === side) colors[cell] = colorOf(cell);
  for (const cell of cells) {
    if (isLand[cell] === side) continue;
    for (let slot = neighborStart[cell], count = 0; slot < neighborStart[cell + 1]; slot++) {
      if (isLand[neighbors[slot]] === side)
        colors[cell] = mixColors(colors[cell], colors[neighbors[slot]], 1 / ++count);
    }
  }
  return colors;
}

function findRuggedness(world: World, { mesh, cells, isLand }: Ground, { view }: Appearance): Uint8Array {
  const heightM = world[view.heights ?? 'elevationM'];
  const halfRuggedSlope = HALF_RUGGED_M / spanKm(mesh);
  const riverM3s = riverDischargeM3s(mesh);
  const ruggedness = new Uint8Array(mesh.cellCount);
  for (const cell of cells) {
    if (!isLand[cell]) continue;
    const steepness = (slopeAt(mesh, heightM, cell) / halfRuggedSlope) ** 0.7;
    // Rivers have smooth valley floors.
    const valleyFloor = view.heights ? 0 : smoothstep(0, 2 * riverM3s, world.dischargeM3s[cell]);
    ruggedness[cell] = 255 * (steepness / (steepness + 1)) * (1 - 0.6 * valleyFloor);
  }
  return ruggedness;
}

function findCover(world: World, { mesh, cells, isLand }: Ground): Pick<Coat, 'forest' | 'marsh' | 'snow'> {
  const { biome, moisture, temperatureC } = world;
  const [forest, marsh, snow] = Array.from({ length: 3 }, () => new Uint8Array(mesh.cellCount));
  for (const cell of cells) {
    if (!isLand[cell]) continue;
    const { tract } = BIOMES[biome[cell]];
    marsh[cell] = tract === 'marsh' ? 255 : 0;
    forest[cell] =
      tract === 'forest'
        ? 115 + Math.min(moisture[cell], 200) / 2.4
        : 0.8 * Math.min(moisture[cell], 130) * smoothstep(-4, 2, temperatureC[cell]);
    snow[cell] = clamp(128 + 20 * (SNOW_LINE_C - temperatureC[cell]), 0, 255);
  }
  return { forest, marsh, snow };
}

function groundOf({ mesh, surface }: World, { view }: Appearance, within: Box): Ground {
  const { cellCount, siteX, siteY } = mesh;
  const ground = { mesh, cells: [] as number[], isLand: new Uint8Array(cellCount) };
  for (let cell = 0; cell < cellCount; cell++) {
    if (surface[cell] === LAND || (surface[cell] !== SEA && view.isDry)) ground.isLand[cell] = 1;
    const isInRows = siteY[cell] >= within.top && siteY[cell] <= within.bottom;
    if (isInRows && siteX[cell] >= within.left && siteX[cell] <= within.right) ground.cells.push(cell);
  }
  return ground;
}

/** Only the cells within a box in km are coated. */
export function createCoat(world: World, appearance: Appearance, within: Box): Coat {
  const { style, view, layers } = appearance;
  const ground = groundOf(world, appearance, within);
  const waterOf = view.water?.(world, style) ?? ((): Color => QUIET_WATER);
  const shoreColor = style.ground === 'plain' ? style.palette.land : style.palette.biomes.shore;
  return {
    isLand: ground.isLand,
    landColor: colorsPastShore(ground, 1, view.land(world, style), shoreColor),
    waterColor: colorsPastShore(ground, 0, waterOf, view.water ? style.palette.shallows : QUIET_WATER),
    heightM: world[view.heights ?? 'elevationM'],
    ruggedness: findRuggedness(world, ground, appearance),
    ...findCover(world, layers.has('cover') ? ground : { ...ground, cells: [] }),
  };
}
