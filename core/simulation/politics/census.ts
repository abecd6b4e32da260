import type { Province, Town } from '../gauges.ts';
import { foundedStates, isInhabited, isLiving, type Moment, stateAt } from '../moment.ts';
import { refer } from '../phrases.ts';
import { byFallingSize, populationOf, worldPopulation } from '../townships.ts';

/** The other powers let no state be swallowed when only this many are left. */
const FEWEST_STATES = 4;

export function provincesOf({ provinces }: Moment, state: number): Province[] {
  return provinces.filter(({ owner }) => owner === state);
}

/** Largest first, as are a state's. */
export function townsOfProvinces({ world, towns, provinces }: Moment, chosen: readonly Province[]): Town[] {
  const { provinceOf } = world.history;
  const isChosen = new Uint8Array(provinces.length);
  for (const { id } of chosen) isChosen[id] = 1;
  return towns.filter((town) => isInhabited(town) && isChosen[provinceOf[town.cell]]).sort(byFallingSize);
}

export function townsOfState(moment: Moment, state: number): Town[] {
  return moment.towns.filter((town) => isInhabited(town) && stateAt(moment, town.cell) === state).sort(byFallingSize);
}

/** The town that a province goes by: its largest, or else its seat. */
export function chiefTown({ world, towns }: Moment, { id, seat }: Province): Town {
  const { provinceOf } = world.history;
  let chief: Town | undefined;
  for (const town of towns) {
    if (provinceOf[town.cell] === id && town.population > (chief?.population ?? 0)) chief = town;
  }
  return chief ?? towns[seat];
}

export function nameOfProvince(moment: Moment, province: Province): string {
  const town = chiefTown(moment, province);
  return isInhabited(town) ? refer.town(town.id) : `the ruins of ${refer.town(town.id)}`;
}

/** The sum of a measure over each state's towns, by the state's id. */
export function sumByState(moment: Moment, measure: (town: Town) => number): Float64Array {
  const sums = new Float64Array(moment.states.length);
  for (const town of moment.towns) sums[stateAt(moment, town.cell)] += measure(town);
  return sums;
}

/** How many states of the founding's usual size the people of some towns would make. */
export function statesWorth(moment: Moment, towns: Town[]): number {
  return (populationOf(towns) * foundedStates(moment)) / worldPopulation(moment);
}

export function mayStateEnd({ states }: Moment): boolean {
  return states.filter(isLiving).length > FEWEST_STATES;
}
