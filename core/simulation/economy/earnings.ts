import { NONE } from '../../regions/world.ts';
import type { Town } from '../gauges.ts';
import { capitalOf, isInhabited, type Moment, pairKey, stateAt } from '../moment.ts';
import type { Dealing } from './dealings.ts';
import { GOODS } from './goods.ts';
import { type Market, priceIn } from './market.ts';

/** Coins a year, by town. */
export interface Earnings {
  /** From what it makes. */
  produce: Float64Array;
  /** From goods that pass through it or over its quays. */
  dues: Float64Array;
  /** From the smaller towns that come to its market. */
  custom: Float64Array;
  /** A capital's, from its state's towns and its border tolls. */
  taxes: Float64Array;
  /** By route, in cartloads. */
  traffic: Float64Array;
}

/** The share of its worth that a load leaves in each town that it passes, and at each quay. */
const PASSING_DUES = 0.012;
const HARBOUR_DUES = 0.02;
const TAX = 0.07;
/** The share of a town's earnings that is spent again in larger towns. This is what makes cities. */
const SPENT_AT_MARKET = 0.76;
/** People on their way to market, as cartloads for each coin that they go to spend. */
const TRAVELLERS_PER_COIN = 0.0004;

function produceOf({ ledgers }: Market, town: Town): number {
  let coins = 0;
  for (let good = 0; good < GOODS.length; good++)
    coins += GOODS[good].coins * ledgers[good].made[town.id] * priceIn(ledgers[good], town);
  return coins;
}

/** All that a dealing carries, either way, in coins and in cartloads. */
function cargoOf({ ledgers }: Market, index: number): { worth: number; loads: number } {
  let worth = 0;
  let loads = 0;
  for (let good = 0; good < GOODS.length; good++) {
    const amount = Math.abs(ledgers[good].sent[index]);
    worth += GOODS[good].coins * amount;
    loads += GOODS[good].loads * amount;
  }
  return { worth, loads };
}

function capitalOver(moment: Moment, { cell }: Town): number {
  return capitalOf(moment, stateAt(moment, cell)).id;
}

function earnFromCarriage(moment: Moment, market: Market, index: number, { dues, taxes, traffic }: Earnings): void {
  const { smaller, larger, routes, toll } = market.dealings[index];
  const { worth, loads } = cargoOf(market, index);
  let town = larger.id;
  for (const { id, kind, from, to } of routes) {
    town = town === to ? from : to;
    traffic[id] += loads;
    if (town !== smaller.id) dues[town] += PASSING_DUES * worth;
    if (kind === 'road') continue;
    dues[from] += (HARBOUR_DUES * worth) / 2;
    dues[to] += (HARBOUR_DUES * worth) / 2;
  }
  if (toll > 0) taxes[capitalOver(moment, larger)] += Math.min(toll, TAX) * worth;
}

/** Goods go by boat, but people walk the bank where there is a road. By route: that road, or else the route itself. */
function findRoadsBeside({ routes }: Moment): number[] {
  const roads = new Map<number, number>();
  for (const { id, kind, isOpen, from, to } of routes)
    if (kind === 'road' && isOpen && to !== NONE) roads.set(pairKey(from, to), id);
  return routes.map(({ id, kind, from, to }) => (kind === 'river' ? (roads.get(pairKey(from, to)) ?? id) : id));
}

export function incomeOf({ produce, dues, custom, taxes }: Earnings, town: number): number {
  return produce[town] + dues[town] + custom[town] + taxes[town];
}

function earnFromCustom({ smaller, larger, routes, custom }: Dealing, roadBeside: number[], earnings: Earnings): void {
  const spent = SPENT_AT_MARKET * custom * incomeOf(earnings, smaller.id);
  earnings.custom[larger.id] += (spent * larger.fortune) / 100;
  for (const { id } of routes) earnings.traffic[roadBeside[id]] += TRAVELLERS_PER_COIN * spent;
}

export function reckonEarnings(moment: Moment, market: Market): Earnings {
  const { towns, routes } = moment;
  const [produce, dues, custom, taxes] = Array.from({ length: 4 }, () => new Float64Array(towns.length));
  const earnings = { produce, dues, custom, taxes, traffic: new Float64Array(routes.length) };
  for (let index = 0; index < market.dealings.length; index++) earnFromCarriage(moment, market, index, earnings);
  for (const town of towns.filter(isInhabited)) {
    produce[town.id] = produceOf(market, town);
    taxes[capitalOver(moment, town)] += TAX * produce[town.id];
  }
  const roadBeside = findRoadsBeside(moment);
  // Dealings run from the smallest town up, so a town has all its custom before it spends.
  for (const dealing of market.dealings) earnFromCustom(dealing, roadBeside, earnings);
  return earnings;
}
