import { keepsLand, type Plan, type Remade } from '../../core/editing/remake.ts';
import { lastKeptYear, staleStages } from '../../core/regions/pipeline.ts';
import type { Source } from '../../core/regions/source.ts';
import type { World } from '../../core/regions/world.ts';
import type { Builder } from './builder.ts';
import { type GroundHolder, type OpenWorld, openAnew, openOnSameLand } from './open-world.ts';

export interface Order {
  plan: Plan;
  source?: Source;
  /** The open world, unless the new one is to replace it. */
  current?: OpenWorld;
  /** The world as it came from its file. */
  opened?: World;
}

/**
 * What to keep results from. Only the file has the land that was saved in it, which another release might make
 * differently, so it is preferred whenever it has a stage that the open world lacks.
 */
function previousOf({ plan, current, opened }: Order): World | undefined {
  const world = current?.regions?.survey.world;
  if (!opened) return world;
  const lacked = staleStages(plan.recipe, opened.recipe);
  return staleStages(plan.recipe, world?.recipe).every((stage) => lacked.includes(stage)) ? world : opened;
}

/** Makes a plan's world, or its first `years`. Its progress counts toward the plan's last year. */
export function makeWorld(
  builder: Builder,
  order: Order,
  { years = order.plan.recipe.years, after }: { years?: number; after?: Promise<void> } = {},
): Promise<Remade> {
  const { plan, source, current } = order;
  const previous = previousOf(order);
  return builder.run({
    title: 'Generating',
    stages: staleStages(plan.recipe, previous?.recipe),
    years: [plan.deeds.length > 0 ? 0 : lastKeptYear(plan.recipe, previous?.recipe) + 1, plan.recipe.years],
    isReplacing: !current,
    after,
    begin: (calls) => calls.generate({ ...plan, recipe: { ...plan.recipe, years } }, previous, source),
  });
}

export function openMade({ plan, current }: Order, world: World, holder: GroundHolder): OpenWorld {
  const isSameLand = current?.regions && keepsLand(plan, current.regions.survey.world);
  return isSameLand ? openOnSameLand(current, world) : openAnew(world, holder);
}
