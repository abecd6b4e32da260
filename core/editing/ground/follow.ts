import { neighborsOf } from '../../geometry/mesh.ts';
import { mix, smoothstep } from '../../geometry/scalar.ts';
import { InputError } from '../../input-error.ts';
import { BIOME_INDEX } from '../../regions/biome-table.ts';
import { biomesStage } from '../../regions/biomes.ts';
import { type ClimateSettings, climateStage, findClimate } from '../../regions/climate.ts';
import { moistureStage } from '../../regions/moisture.ts';
import { runStage } from '../../regions/pipeline.ts';
import { findSea, measureCoastDistance } from '../../regions/seas.ts';
import { streamOf } from '../../regions/streams.ts';
import { waterStage } from '../../regions/water.ts';
import { LAND, SEA, type World } from '../../regions/world.ts';
import type { Brush, EditOf } from '../edits.ts';
import { sculpt } from './brushes.ts';
import { cutGorges } from './gorges.ts';
import { type Reach, reachOf } from './stroke.ts';

/** The climate is wholly the new ground's within so many of the brush's radii, and wholly as it was beyond so many. */
const NEW_CLIMATE_RADII = 2.5;
const OLD_CLIMATE_RADII = 4.5;

export type GroundEdit = EditOf<Brush | 'paint-biome'>;

/** Sea that the brush did not touch stays sea, even if it has been cut off from the rest. */
function followSea(world: World, { cells, radii }: Reach): Pick<World, 'isSea' | 'coastDistanceKm'> {
  const { mesh, erodedM } = world;
  const isLow = world.isSea.slice();
  for (const cell of cells) isLow[cell] = erodedM[cell] <= 0 ? 1 : 0;
  // The water also runs into any bed below sea level that the brush has opened.
  const opened = cells.filter((cell) => isLow[cell]);
  for (const cell of opened) {
    for (const neighbor of neighborsOf(mesh, cell)) {
      if (isLow[neighbor] || erodedM[neighbor] > 0) continue;
      isLow[neighbor] = 1;
      opened.push(neighbor);
    }
  }
  const isSea = findSea(
    mesh,
    (cell) => isLow[cell] === 1,
    (cell) => radii[cell] > 1 && world.isSea[cell] === 1,
  );
  if (!isSea.includes(1)) throw new InputError('A world needs some sea for its rivers to run to.');
  const isSame = [...cells, ...opened].every((cell) => isSea[cell] === world.isSea[cell]);
  return { isSea, coastDistanceKm: isSame ? world.coastDistanceKm : measureCoastDistance(mesh, isSea) };
}

/** A change in the weather would reach across the map, and would move rivers that the user never came near. */
function followClimate(world: World, { cells, radii }: Reach): Partial<World> {
  const fresh = findClimate(
    world,
    world.recipe.settings as ClimateSettings,
    streamOf(world.recipe, climateStage.id),
    cells,
  );
  const blended = (['airTemperatureC', 'precipitationMm', 'currentDeciC'] as const).map((name) => {
    const values = world[name].slice();
    for (const cell of cells)
      values[cell] = mix(
        values[cell],
        fresh[name][cell],
        smoothstep(OLD_CLIMATE_RADII, NEW_CLIMATE_RADII, radii[cell]),
      );
    return [name, values];
  });
  return Object.fromEntries(blended);
}

function paintBiome(world: World, { biome }: EditOf<'paint-biome'>, { cells }: Reach): Uint8Array {
  const givenBiome = world.givenBiome.slice();
  for (const cell of cells)
    if (world.surface[cell] === LAND) givenBiome[cell] = biome === 'natural' ? 0 : BIOME_INDEX[biome] + 1;
  return givenBiome;
}

/** A first impression of a stroke, good only for drawing: the heights and the coast, with nothing that follows from them. */
export function roughGround(world: World, edit: GroundEdit): World {
  const reach = reachOf(world.mesh, edit);
  const biome = world.biome.slice();
  if (edit.type === 'paint-biome') {
    const givenBiome = paintBiome(world, edit, reach);
    for (const cell of reach.cells) if (givenBiome[cell] > 0) biome[cell] = givenBiome[cell] - 1;
    return { ...world, biome };
  }
  const { erodedM } = sculpt(world, edit, reach);
  const [elevationM, surface] = [world.elevationM.slice(), world.surface.slice()];
  for (const cell of reach.cells) {
    const wasSea = surface[cell] === SEA;
    if (wasSea !== erodedM[cell] <= 0) {
      surface[cell] = wasSea ? LAND : SEA;
      biome[cell] = BIOME_INDEX[wasSea ? 'prairie' : 'shelf'];
    }
    if (surface[cell] === LAND || surface[cell] === SEA) elevationM[cell] = erodedM[cell];
  }
  return { ...world, erodedM, elevationM, surface, biome };
}

/** The ground after a stroke, with its coast, rain, rivers and biomes. Its rivers are numbered afresh. */
export function followGround(before: World, edit: GroundEdit): World {
  const reach = reachOf(before.mesh, edit);
  const world = { ...before };
  if (edit.type === 'paint-biome') {
    world.givenBiome = paintBiome(world, edit, reach);
  } else {
    Object.assign(world, sculpt(world, edit, reach));
    Object.assign(world, followSea(world, reach));
    const surroundings = reachOf(world.mesh, edit, OLD_CLIMATE_RADII);
    Object.assign(world, followClimate(world, surroundings));
    Object.assign(world, runStage(waterStage, world));
    const erodedM = cutGorges(before, world, surroundings);
    if (erodedM) Object.assign(world, { erodedM }, runStage(waterStage, { ...world, erodedM }));
    Object.assign(world, runStage(moistureStage, world));
  }
  return Object.assign(world, runStage(biomesStage, world));
}
