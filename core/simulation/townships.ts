import { NONE } from '../regions/world.ts';
import { type Age, add } from './age.ts';
import { surveyYields } from './economy/yields.ts';
import type { HistoricEvent, Town } from './gauges.ts';

interface Founding {
  cell: number;
  name: string;
  reason: string;
  kind: number;
  population: number;
}

/** A new town holds out for this many times its settlers until its first market shows what it can keep. */
const SETTLERS_HOPE = 2;

/** Puts people in a new town or a ruin. */
export function settle(town: Town, population: number): void {
  Object.assign(town, {
    population,
    livelihood: SETTLERS_HOPE * population,
    mouths: SETTLERS_HOPE * population,
    wealth: 100,
    woe: NONE,
  });
}

export function foundTown(age: Age, { cell, name, reason, kind, population }: Founding): Town {
  const town = add(age, 'towns', { cell, name, reason, yields: surveyYields(age, cell) });
  town.kind = kind;
  town.fame = population;
  settle(town, population);
  age.works.townAt.set(cell, town.id);
  return town;
}

/** How many of a town's people a share is. Someone is always left, since only the ruins pass may empty a town. */
export function shareOfPeople(town: Town, share: number): number {
  return Math.min(Math.round(town.population * share), town.population - 1);
}

/** Kills some of a town's people, and notes the event in case the town never recovers. */
export function harm(town: Town, deaths: number, event?: HistoricEvent): void {
  town.population -= deaths;
  town.woe = event?.id ?? town.woe;
}

export function richesOf({ population, wealth }: Town): number {
  return population * wealth;
}

export function populationOf(towns: readonly Town[]): number {
  return towns.reduce((people, town) => people + town.population, 0);
}

export function worldPopulation({ towns }: Pick<Age, 'towns'>): number {
  return populationOf(towns);
}

export function byFallingSize(first: Town, second: Town): number {
  return second.population - first.population || first.id - second.id;
}
