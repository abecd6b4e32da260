import { InputError } from '../input-error.ts';
import { parseSeed } from '../random/seed.ts';
import { type GenerateOptions, generateWorld, lastKeptYear, staleStages } from '../regions/pipeline.ts';
import { type Recipe, UNEDITED, type World } from '../regions/world.ts';
import { countOf } from '../simulation/phrases.ts';
import { carryDeed } from './carry.ts';
import { describeDeed } from './describe.ts';
import type { Deed } from './edits.ts';
import { worldOfEra } from './eras.ts';
import type { Heirs } from './heirs.ts';

/** A recipe and the edits made to its world, which together give that world again. */
export interface Plan {
  recipe: Recipe;
  deeds: Deed[];
}

export interface Remade {
  world: World;
  /** Each edit that the new world had no place for, and why. */
  discarded: string[];
}

/** The world before any edit. */
function originOf(world: World): World {
  return world.eras.length > 0 ? { ...worldOfEra(world, 0), ...UNEDITED } : world;
}

/** Every position and radius in a value, on a map that is larger by these factors. */
function scaled<Value>(value: Value, east: number, south: number): Value {
  const factors: Record<string, number> = { x: east, y: south, radiusKm: east, spacingKm: east };
  return JSON.parse(JSON.stringify(value), (key, field) => {
    if (key === 'path' || key === 'points') return field.map(([x, y]: number[]) => [x * east, y * south]);
    return key in factors ? field * factors[key] : field;
  });
}

/** The plan of a world under a new recipe. Edits keep their places on the land when the map's size changes. */
export function replan({ recipe: old, deeds }: Plan, recipe: Recipe): Plan & Pick<Remade, 'discarded'> {
  if (deeds.length > 0 && parseSeed(recipe.seed) !== parseSeed(old.seed))
    return { recipe, deeds: [], discarded: [`Your ${countOf(deeds.length, 'edit')}: a new seed is another world.`] };
  const [east, south] = ['widthKm', 'heightKm'].map((key) => Number(recipe.settings[key]) / Number(old.settings[key]));
  return { recipe, deeds: east === 1 && south === 1 ? deeds : scaled(deeds, east, south), discarded: [] };
}

/** Whether a plan only runs a world's history further. */
function isSequel({ recipe, deeds }: Plan, world: Plan): boolean {
  return (
    lastKeptYear(recipe, world.recipe) === world.recipe.years && JSON.stringify(deeds) === JSON.stringify(world.deeds)
  );
}

/** Whether a plan gives a world the land and the names that it has. */
export function keepsLand(plan: Plan, world: Plan): boolean {
  const isUnedited = plan.deeds.length + world.deeds.length === 0;
  return isUnedited ? staleStages(plan.recipe, world.recipe).length === 0 : isSequel(plan, world);
}

/** Makes the world, and makes each edit again in its own year, or in the last year if history no longer reaches that. */
export function remakeWorld(plan: Plan, options: GenerateOptions = {}): Remade {
  const { recipe, deeds } = plan;
  if (options.previous && isSequel(plan, options.previous))
    return { world: generateWorld(recipe, options), discarded: [] };
  const discarded: string[] = [];
  const heirs: Heirs = new Map();
  let world = options.previous && originOf(options.previous);
  let year: number | undefined;
  const runTo = (years: number): World => {
    if (!world || years !== year) world = generateWorld({ ...recipe, years }, { ...options, previous: world });
    year = years;
    return world;
  };
  for (const deed of deeds) {
    try {
      world = carryDeed(runTo(Math.min(deed.year, recipe.years)), deed, heirs);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      discarded.push(`${describeDeed(deed)}. ${error.message}`);
    }
  }
  return { world: runTo(recipe.years), discarded };
}
