import { worldIn } from '../editing/eras.ts';
import { cellAreaKm2, cellSpacingKm } from '../geometry/mesh.ts';
import { InputError } from '../input-error.ts';
import { NONE, type World } from '../regions/world.ts';
import { type Facts, factNamesOf, LIST_NAMES, type ListName } from './annals.ts';
import { Replay } from './changes.ts';
import { gaugesOf, type Lists, type Relation, type State, type Thing, type Town } from './gauges.ts';

/** A world in one year. Its lists hold all that has come to be by then, ruins and ended states included. */
export interface Moment extends Lists {
  year: number;
  /** Its ground and its provinces, as edits had left them by this year. */
  world: World;
  /** The usual distance between founding towns. Reach and freight are measured in it, to suit a map of any size. */
  spacingKm: number;
  /** By `pairKey`. */
  relationOf: Map<number, Relation>;
}

/** One number for two ids, in either order. */
export function pairKey(first: number, second: number): number {
  const greater = Math.max(first, second);
  return (greater * (greater + 1)) / 2 + Math.min(first, second);
}

function blanksOf(entriesOf: (list: ListName) => [string, unknown][]): Record<string, object> {
  return Object.fromEntries(LIST_NAMES.map((list) => [list, Object.fromEntries(entriesOf(list))]));
}

// Facts and things are copies of blanks, so that all of a list have their fields in one order. V8 needs that to read
// them quickly, and a file needs it to be the same bytes however its world was made.
const BLANK_FACTS = blanksOf((list) => factNamesOf(list).map((name) => [name, null]));
const BLANK_THINGS = blanksOf((list) => [
  ...Object.entries(BLANK_FACTS[list]),
  ...gaugesOf(list).map(([name, { start }]): [string, number] => [name, start]),
]);

export function createFacts<List extends ListName>(
  list: List,
  given: Omit<Facts<List>, 'id' | 'year'>,
  id: number,
  year: number,
): Facts<List> {
  return Object.assign({ ...BLANK_FACTS[list] }, given, { id, year }) as Facts<List>;
}

/** A thing with every gauge at its start. */
export function createThing<List extends ListName>(list: List, facts: Facts<List>): Thing<List> {
  // A spread would give the first few things one shape and the rest another, and every loop would be compiled for both.
  return Object.assign({}, BLANK_THINGS[list], facts) as Thing<List>;
}

/** The share of a usual map that is settled. A world that began empty is measured as if it were one. */
const USUAL_SETTLED_SHARE = 0.35;

function townSpacingKm({ mesh, stateOf, settlements, recipe }: World): number {
  let claimedCells = 0;
  for (let cell = 0; cell < stateOf.length; cell++) if (stateOf[cell] !== NONE) claimedCells++;
  const [cells, towns] =
    settlements.length > 0
      ? [claimedCells, settlements.length]
      : [USUAL_SETTLED_SHARE * mesh.cellCount, Number(recipe.settings.settlements)];
  return Math.max(Math.sqrt((cells * cellAreaKm2(mesh)) / towns), cellSpacingKm(mesh));
}

/** The world where a replay of its history stands. */
export function momentOfReplay(world: World, { year, tracks, counts }: Replay): Moment {
  const entries = LIST_NAMES.map((list, listIndex) => {
    const things = world.history.annals[list].slice(0, counts[list]).map((facts) => createThing(list, facts));
    for (const { name, values } of tracks[listIndex]) {
      for (let id = 0; id < things.length; id++) (things[id] as unknown as Record<string, number>)[name] = values[id];
    }
    return [list, things];
  });
  const lists = Object.fromEntries(entries) as Lists;
  const relationOf = new Map(lists.relations.map((relation) => [pairKey(relation.first, relation.second), relation]));
  return { year, world, spacingKm: townSpacingKm(world), relationOf, ...lists };
}

function checkYear({ recipe: { years } }: World, year: number): void {
  if (!(Number.isInteger(year) && year >= 0 && year <= years)) {
    throw new InputError(
      `This world has no year ${year}; its history ${years > 0 ? `runs from 0 to ${years}` : 'is only year 0'}.`,
    );
  }
}

/** The world as it was at the end of a year; by default, its latest. */
export function momentOf(world: World, year: number = world.recipe.years): Moment {
  checkYear(world, year);
  const then = worldIn(world, year);
  return momentOfReplay(then, new Replay(then.history).runTo(year));
}

/** How many states a world was founded with, which sets the usual size of one. */
export function foundedStates({ world }: Moment): number {
  return world.states.length || Number(world.recipe.settings.states);
}

export function isInhabited(town: Town): boolean {
  return town.population > 0;
}

export function isLiving(state: State): boolean {
  return state.capital !== NONE;
}

export function capitalOf({ towns, states }: Moment, state: number): Town {
  return towns[states[state].capital];
}

export function provinceAt({ world }: Moment, cell: number): number {
  return world.history.provinceOf[cell];
}

/** The id of the state that holds a cell, or `NONE`. */
export function stateAt(moment: Moment, cell: number): number {
  const province = provinceAt(moment, cell);
  return province === NONE ? NONE : moment.provinces[province].owner;
}

/** The state of every cell. */
export function statesOfCells({ world, provinces }: Moment): Int32Array {
  const { provinceOf } = world.history;
  const stateOf = new Int32Array(provinceOf.length);
  for (let cell = 0; cell < stateOf.length; cell++)
    stateOf[cell] = provinceOf[cell] === NONE ? NONE : provinces[provinceOf[cell]].owner;
  return stateOf;
}
