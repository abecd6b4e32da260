import { THINGS, type Things } from '../regions/things.ts';
import { COLUMNS, type ColumnName, type World } from '../regions/world.ts';
import type { Annals } from '../simulation/annals.ts';
import { type Target, tagOf } from './marks.ts';

const ERA_RESULTS = [...Object.keys(COLUMNS), ...Object.keys(THINGS.shape)] as (ColumnName | keyof Things)[];

/** All that edits change, as it was before the first edit of some year. It shares whatever they left alone. */
export interface Era {
  /** The year of those edits, and so the first that it does not hold for. */
  endYear: number;
  results: Pick<World, ColumnName | keyof Things>;
  provinceOf: Int32Array;
  annals: Pick<Annals, 'towns' | 'states' | 'landmarks'>;
}

/** The world, with its present kept for its earlier years unless an edit of this year has already kept it. */
export function closeEra(world: World): World {
  const { eras, recipe, history } = world;
  if (eras.at(-1)?.endYear === recipe.years) return world;
  const { towns, states, landmarks } = history.annals;
  const results = Object.fromEntries(ERA_RESULTS.map((name) => [name, world[name]])) as Era['results'];
  const era = { endYear: recipe.years, results, provinceOf: history.provinceOf, annals: { towns, states, landmarks } };
  return { ...world, eras: [...eras, era] };
}

/** The index of the era that a year lies in, or −1 if no edit has come after it. */
export function eraOf({ eras }: World, year: number): number {
  return eras.findIndex(({ endYear }) => year < endYear);
}

/** The world as if it had stopped just before the edits that ended an era. */
export function worldOfEra(world: World, index: number): World {
  const { endYear, results, provinceOf, annals } = world.eras[index];
  return {
    ...world,
    ...results,
    recipe: { ...world.recipe, years: endYear - 1 },
    history: { ...world.history, provinceOf, annals: { ...world.history.annals, ...annals } },
    eras: world.eras.slice(0, index),
  };
}

/** The world with each name passed through a function. */
export function mapNames(world: World, nameOf: (target: Target, id: number, name: string) => string): World {
  const { names, history } = world;
  const renamed = <Facts extends { id: number; name: string }>(target: Target, list: Facts[]): Facts[] =>
    list.map((facts) => {
      const name = nameOf(target, facts.id, facts.name);
      return name === facts.name ? facts : { ...facts, name };
    });
  const annals = {
    ...history.annals,
    towns: renamed('settlement', history.annals.towns),
    states: renamed('state', history.annals.states),
    landmarks: renamed('landmark', history.annals.landmarks),
  };
  const rivers = names.rivers.map((name, id) => nameOf('river', id, name));
  const features = names.features.map((name, id) => nameOf('feature', id, name));
  return { ...world, names: { ...names, rivers, features }, history: { ...history, annals } };
}

/** The ground, the places and the names of one year. */
export function worldIn(world: World, year: number): World {
  const index = eraOf(world, year);
  if (index < 0) return world;
  return mapNames(worldOfEra(world, index), (target, id, name) => {
    const { isNamedInEveryYear, name: given = name } = tagOf(world, target, id);
    if (!isNamedInEveryYear) return name;
    return target === 'landmark' ? world.history.annals.landmarks[id].name : given;
  });
}
