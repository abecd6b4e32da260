import { clamp } from '../../geometry/scalar.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import type { Town } from '../gauges.ts';
import { isInhabited } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { harm, shareOfPeople } from '../townships.ts';

/** A year's growth where there is room for twice the people, and the most that a year's want can take. */
const BEST_GROWTH = 0.014;
const WORST_DECLINE = 0.012;
/** People live on this share of a full diet before their numbers fall. */
const LEAN_DIET = 0.8;
/** The share of a town that leaves in a year for a market town that is twice as rich. */
const MIGRATION = 0.002;

function grow({ random }: Age, town: Town, growth: number): void {
  const room = Math.min(town.livelihood, town.mouths / LEAN_DIET) / town.population - 1;
  const rate = clamp(2 * BEST_GROWTH * room, -WORST_DECLINE, growth * BEST_GROWTH);
  // Rounding by chance lets a hamlet gain or lose a person now and then.
  town.population = Math.max(1, Math.floor(town.population * (1 + rate) + random()));
}

function migrate(town: Town, market: Town): void {
  if (market.wealth <= town.wealth || market.population === 0 || market.population >= market.mouths / LEAN_DIET) return;
  const leavers = shareOfPeople(
    town,
    MIGRATION * Math.min(2, (market.wealth - town.wealth) / Math.max(town.wealth, 1)),
  );
  harm(town, leavers);
  market.population += leavers;
}

/** Towns grow toward what their earnings and their food allow, and people move to richer ones. */
export const peoplePass: Pass = definePass({
  id: 'people',
  parameters: { growth: strengthParameter('Growth', 'How fast towns fill the room that they have.', 0.25) },
  advance(age, { growth }) {
    for (const town of age.towns) {
      if (!isInhabited(town)) continue;
      grow(age, town, growth);
      if (town.market !== NONE) migrate(town, age.towns[town.market]);
    }
  },
});
