import { mix } from '../../geometry/scalar.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import { type Earnings, incomeOf, reckonEarnings } from '../economy/earnings.ts';
import { clearMarket, type Market, mouthsFed } from '../economy/market.ts';
import type { Town } from '../gauges.ts';
import { isInhabited } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';

/** What it takes to keep one person in a town of `USUAL_POPULATION`, in coins a year. A city is dearer. */
const LIVING_COST = 235;
const USUAL_POPULATION = 3000;
/** Dues and taxes stay in few hands, so they count this much more toward wealth. */
const HOARDED = 1.5;
/** Without a limit, a hamlet that took a great route's dues would be rich beyond all measure. */
const GREATEST_WEALTH = 600;
/** How far wealth and traffic move toward what the latest market gives. */
const WEALTH_RESPONSE = 0.45;
const TRAFFIC_RESPONSE = 0.6;

function noteEarnings(town: Town, market: Market, earnings: Earnings): void {
  const income = incomeOf(earnings, town.id);
  const crowding = Math.sqrt(Math.sqrt(Math.sqrt(town.population / USUAL_POPULATION)));
  const riches = income + HOARDED * (earnings.dues[town.id] + earnings.taxes[town.id]);
  town.livelihood = Math.round(income / (LIVING_COST * crowding));
  town.mouths = Math.round(mouthsFed(market, town));
  town.wealth = Math.round(
    mix(town.wealth, Math.min(GREATEST_WEALTH, (100 * riches) / (LIVING_COST * town.population)), WEALTH_RESPONSE),
  );
}

export function holdMarket(age: Age, isFirst: boolean): void {
  const market = clearMarket(age);
  const earnings = reckonEarnings(age, market);
  const bestCustom = new Float64Array(age.towns.length);
  for (const town of age.towns) {
    town.market = NONE;
    if (isInhabited(town)) noteEarnings(town, market, earnings);
  }
  for (const { smaller, larger, custom } of market.dealings) {
    if (custom <= bestCustom[smaller.id]) continue;
    bestCustom[smaller.id] = custom;
    smaller.market = larger.id;
  }
  for (const route of age.routes)
    route.traffic = route.isOpen
      ? Math.round(mix(route.traffic, earnings.traffic[route.id], isFirst ? 1 : TRAFFIC_RESPONSE))
      : 0;
}

/** Clears the market, which sets what each town earns and eats and what each route carries until the next time. */
export const tradePass: Pass = definePass({
  id: 'trade',
  parameters: { tolls: strengthParameter('Tolls', 'What goods pay to cross a border. Allies pay nothing.') },
  everyYears: 10,
  found: (age) => holdMarket(age, true),
  advance: (age) => holdMarket(age, false),
});
