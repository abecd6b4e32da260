import { createRandom } from '../random/random.ts';
import { parseSeed } from '../random/seed.ts';
import type { Stage } from './stage.ts';
import { STAGES } from './stages.ts';
import type { Recipe, World } from './world.ts';

export interface GenerateOptions {
  /** A world whose results are kept wherever the recipe does not change them. */
  previous?: World;
  /** Called as each stage starts. */
  onStage?: (stage: Stage) => void;
}

/** The stages that a new recipe changes: those with a changed setting, and those that read what they write. */
export function staleStages(recipe: Recipe, previous?: Recipe): readonly Stage[] {
  if (!previous || parseSeed(previous.seed) !== parseSeed(recipe.seed)) return STAGES;
  const rewritten = new Set<string>();
  return STAGES.filter((stage) => {
    const isStale =
      stage.reads.some((name) => rewritten.has(name)) ||
      Object.keys(stage.parameters).some((key) => recipe.settings[key] !== previous.settings[key]);
    if (isStale) for (const name of stage.writes) rewritten.add(name);
    return isStale;
  });
}

/** Makes the world of a recipe that `createRecipe` has checked. */
export function generateWorld(recipe: Recipe, { previous, onStage }: GenerateOptions = {}): World {
  const seed = parseSeed(recipe.seed);
  const world = { ...previous, recipe } as World;
  for (const stage of staleStages(recipe, previous?.recipe)) {
    onStage?.(stage);
    Object.assign(world, stage.run(world, recipe.settings as never, createRandom(seed, stage.id)));
  }
  return world;
}
