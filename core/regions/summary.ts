import { parseSeed } from '../random/seed.ts';
import { LAND, type Settings, type World } from './world.ts';

export interface Summary {
  /** The seed's number, whatever text it was typed as. */
  seed: string;
  year: number;
  widthKm: number;
  heightKm: number;
  cells: number;
  landPercent: number;
  highestM: number;
  rivers: number;
  lakes: number;
  settlements: number;
  states: number;
  population: number;
  settings: Settings;
}

export function summarize(world: World): Summary {
  const { mesh, surface, elevationM, recipe } = world;
  const landCells = surface.reduce((count, kind) => count + (kind === LAND ? 1 : 0), 0);
  return {
    seed: String(parseSeed(recipe.seed)),
    year: 0,
    widthKm: mesh.widthKm,
    heightKm: mesh.heightKm,
    cells: mesh.cellCount,
    landPercent: Math.round((1000 * landCells) / mesh.cellCount) / 10,
    highestM: Math.round(elevationM.reduce((highest, metres) => Math.max(highest, metres))),
    rivers: world.rivers.length,
    lakes: world.lakes.length,
    settlements: world.settlements.length,
    states: world.states.length,
    population: world.settlements.reduce((people, town) => people + town.population, 0),
    settings: recipe.settings,
  };
}
