import { cellAreaKm2 } from '../geometry/mesh.ts';
import { NONE } from '../regions/world.ts';
import type { Town } from '../simulation/gauges.ts';
import { type Moment, statesOfCells } from '../simulation/moment.ts';
import { worldPopulation } from '../simulation/townships.ts';

// Figures that the cards, the tables and the exports all give, and so must agree on.

export type TownSize = 'village' | 'town' | 'city';

/** The fewest people of a place that is called a town, and a city. */
const TOWN_POPULATION = 800;
const CITY_POPULATION = 20_000;

export function sizeOfTown(population: number): TownSize {
  if (population >= CITY_POPULATION) return 'city';
  return population >= TOWN_POPULATION ? 'town' : 'village';
}

/** For each head. */
export function meanWealth(towns: Town[]): number {
  const riches = towns.reduce((sum, { population, wealth }) => sum + population * wealth, 0);
  return Math.round(riches / Math.max(1, worldPopulation({ towns })));
}

/** By the state's id. */
export function areasKm2(moment: Moment): Float64Array {
  const areas = new Float64Array(moment.states.length);
  const each = cellAreaKm2(moment.world.mesh);
  const stateOf = statesOfCells(moment);
  for (let cell = 0; cell < stateOf.length; cell++) if (stateOf[cell] !== NONE) areas[stateOf[cell]] += each;
  return areas;
}
