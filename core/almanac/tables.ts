import { positionOf } from '../cartography/chart/places.ts';
import type { Survey } from '../cartography/chart.ts';
import type { Point } from '../geometry/plane.ts';
import { type State, TOWN_KINDS, type Town } from '../simulation/gauges.ts';
import { isInhabited, isLiving, type Moment, stateAt } from '../simulation/moment.ts';
import { townsOfState } from '../simulation/politics/census.ts';
import { worldPopulation } from '../simulation/townships.ts';
import { areasKm2, meanWealth, sizeOfTown } from './measures.ts';

interface Row extends Point {
  id: number;
  name: string;
  population: number;
  /** For each head. */
  wealth: number;
  founded: number;
}

export interface TownRow extends Row {
  kind: string;
  state: string;
}

/** It is placed at its capital. */
export interface StateRow extends Row {
  capital: number;
  towns: number;
  areaKm2: number;
}

export interface Tables {
  towns: TownRow[];
  states: StateRow[];
}

function kindOf(town: Town): string {
  if (!isInhabited(town)) return 'ruin';
  return sizeOfTown(town.population) === 'city' ? 'city' : TOWN_KINDS[town.kind];
}

function townRow(survey: Survey, moment: Moment, town: Town): TownRow {
  const { id, name, cell, population, year } = town;
  return {
    ...positionOf(survey, cell),
    id,
    name,
    population,
    wealth: isInhabited(town) ? town.wealth : 0,
    founded: year,
    kind: kindOf(town),
    state: moment.states[stateAt(moment, cell)]?.name ?? '',
  };
}

function stateRow(survey: Survey, moment: Moment, { id, name, capital, year }: State, areaKm2: number): StateRow {
  const towns = townsOfState(moment, id);
  return {
    ...positionOf(survey, moment.towns[capital].cell),
    id,
    name,
    population: worldPopulation({ towns }),
    wealth: meanWealth(towns),
    founded: year,
    capital,
    towns: towns.length,
    areaKm2,
  };
}

export function tabulate(survey: Survey, moment: Moment): Tables {
  const areas = areasKm2(moment);
  return {
    towns: moment.towns.filter(({ isGone }) => !isGone).map((town) => townRow(survey, moment, town)),
    states: moment.states.filter(isLiving).map((state) => stateRow(survey, moment, state, areas[state.id])),
  };
}
