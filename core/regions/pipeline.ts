import { parseSeed } from '../random/seed.ts';
import { HISTORY_PARAMETERS } from '../simulation/passes.ts';
import { blankHistory, simulate } from '../simulation/simulate.ts';
import type { Source } from './source.ts';
import type { Stage } from './stage.ts';
import { STAGES } from './stages.ts';
import { streamOf } from './streams.ts';
import { type Recipe, type Results, UNEDITED, type World } from './world.ts';

export interface GenerateOptions {
  /** A world whose results are kept wherever the recipe does not change them. */
  previous?: World;
  /** The previous world's unless given. */
  source?: Source;
  /** Called as each stage starts. */
  onStage?: (stage: Stage) => void;
  /** Called as each year of history starts, from 0. */
  onYear?: (year: number) => void;
}

/** The stages that a new recipe changes: those with a changed setting, and those that read what they write. */
export function staleStages(recipe: Recipe, previous?: Recipe): readonly Stage[] {
  if (!previous || parseSeed(previous.seed) !== parseSeed(recipe.seed)) return STAGES;
  const rewritten = new Set<string>();
  return STAGES.filter((stage) => {
    const isStale =
      recipe.rolls?.[stage.id] !== previous.rolls?.[stage.id] ||
      stage.reads.some((name) => rewritten.has(name)) ||
      Object.keys(stage.parameters).some((key) => recipe.settings[key] !== previous.settings[key]);
    if (isStale) for (const name of stage.writes) rewritten.add(name);
    return isStale;
  });
}

/** The last year of an earlier history that a new recipe leaves as it was, or −1. */
export function lastKeptYear(recipe: Recipe, previous?: Recipe): number {
  const isSame = (key: string): boolean => recipe.settings[key] === previous?.settings[key];
  if (!previous || staleStages(recipe, previous).length > 0 || !Object.keys(HISTORY_PARAMETERS).every(isSame))
    return -1;
  return recipe.rolls?.history === previous.rolls?.history ? Math.min(recipe.years, previous.years) : -1;
}

export function runStage(stage: Stage, world: World): Results {
  const { recipe } = world;
  return stage.run(world, recipe.settings as never, streamOf(recipe, stage.id), Boolean(recipe.rolls?.[stage.id]));
}

/** Makes the world of a recipe that `createRecipe` has checked. An edited world can only be run further; `remakeWorld` does the rest. */
export function generateWorld(
  recipe: Recipe,
  { previous, source = previous?.source, onStage, onYear }: GenerateOptions = {},
): World {
  let world = { ...UNEDITED, ...previous, ...(source && { source }), recipe } as World;
  const stages = staleStages(recipe, previous?.recipe);
  for (const stage of stages) {
    onStage?.(stage);
    // V8 turns an object that keeps gaining fields into a hash table, which is slow to read. A copy has a fixed shape.
    world = { ...world, ...runStage(stage, world) };
  }
  if (stages.length > 0) world.history = blankHistory(world);
  world.history = simulate(world, lastKeptYear(recipe, previous?.recipe), onYear);
  return world;
}
