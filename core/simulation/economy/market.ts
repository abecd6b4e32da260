import { clamp } from '../../geometry/scalar.ts';
import type { Town } from '../gauges.ts';
import type { Moment } from '../moment.ts';
import { type Dealing, findDealings } from './dealings.ts';
import { GOOD_INDEX, GOODS, STAPLE_COUNT } from './goods.ts';

/** One good's year, in people's yearly needs. */
export interface Ledger {
  /** By town. */
  made: Float64Array;
  needed: Float64Array;
  used: Float64Array;
  /** By dealing: what goes from the smaller town to the larger, or if negative the other way. */
  sent: Float64Array;
}

/** A year's trade. It follows from the moment alone, so it is worked out when wanted and never saved. */
export interface Market {
  dealings: Dealing[];
  /** In the order of `GOODS`. */
  ledgers: Ledger[];
}

/** With this many people a town gets half of what its land can give. */
const HALF_WORKED_POPULATION = 700;
/** A town of this size weaves just what it wears, and a larger one more. */
const WEAVING_POPULATION = 14_000;
/** What is left of grain and herds in a year of blight. */
const BLIGHTED_SHARE = 0.4;
/** Each round passes through the dealings once from the smallest town up, and once back down. */
const ROUNDS = 3;
/** Even the poorest town needs comforts as if it had this wealth. */
const LEAST_SPENDING = 20;
const LEAST_PRICE = 0.3;
const MOST_PRICE = 4;

function madeBy(town: Town, good: number, year: number): number {
  const { population } = town;
  if (good === GOOD_INDEX.cloth)
    return (population * Math.sqrt(Math.sqrt(population / WEAVING_POPULATION)) * town.fortune) / 100;
  const worked = (town.yields[good] * population) / (population + HALF_WORKED_POPULATION);
  if (good === GOOD_INDEX.ore || good === GOOD_INDEX.treasure) return (worked * town.seams) / 100;
  const isBlighted = town.blightYear === year && (good === GOOD_INDEX.grain || good === GOOD_INDEX.livestock);
  return isBlighted ? BLIGHTED_SHARE * worked : worked;
}

/** The dealings as columns, for the loops that run over them once for each good. */
interface Pairs {
  smaller: Int32Array;
  larger: Int32Array;
  haul: Float64Array;
  toll: Float64Array;
  /** The least and the greatest share of the two towns' stock that the larger can hold with no profit in moving any. */
  leastShare: Float64Array;
  mostShare: Float64Array;
}

function pairsOf(dealings: readonly Dealing[]): Pairs {
  const [smaller, larger] = Array.from({ length: 2 }, () => new Int32Array(dealings.length));
  const [haul, toll, leastShare, mostShare] = Array.from({ length: 4 }, () => new Float64Array(dealings.length));
  for (let index = 0; index < dealings.length; index++) {
    smaller[index] = dealings[index].smaller.id;
    larger[index] = dealings[index].larger.id;
    haul[index] = dealings[index].haul;
    toll[index] = dealings[index].toll;
  }
  return { smaller, larger, haul, toll, leastShare, mostShare };
}

/** A price goes as the root of need over stock, so a markup on the price is its square on the stock. */
function stockGap({ haul, toll }: Pairs, pair: number, freight: number): number {
  const markup = 1 + freight * haul[pair] + toll[pair];
  return markup * markup;
}

/** What the smaller side must send to bring the larger's holding between two amounts. It has no branch to mispredict. */
function shipment(held: number, least: number, most: number): number {
  const lack = least - held;
  const excess = held - most;
  return (lack + Math.abs(lack) - (excess + Math.abs(excess))) / 2;
}

/**
 * A first guess that carries goods across the whole world at once. Each town pools its stock and its need with its
 * nearest larger town, and then the pools are split again from the top, each trading with the rest as one town.
 */
function tradeInPools(pairs: Pairs, { needed, used, sent }: Ledger, freight: number): void {
  const { smaller, larger } = pairs;
  const needs = needed.slice();
  const isNearest = (pair: number): boolean => pair === 0 || smaller[pair] !== smaller[pair - 1];
  for (let pair = 0; pair < sent.length; pair++) {
    if (!isNearest(pair)) continue;
    needs[larger[pair]] += needs[smaller[pair]];
    used[larger[pair]] += used[smaller[pair]];
  }
  for (let pair = sent.length - 1; pair >= 0; pair--) {
    if (!isNearest(pair)) continue;
    needs[larger[pair]] -= needs[smaller[pair]];
    const stock = used[larger[pair]];
    const ratio = needs[smaller[pair]] / needs[larger[pair]];
    const gap = stockGap(pairs, pair, freight);
    const held = stock - used[smaller[pair]];
    sent[pair] = shipment(held, stock / (1 + ratio * gap), stock / (1 + ratio / gap));
    used[larger[pair]] = held + sent[pair];
    used[smaller[pair]] -= sent[pair];
  }
}

function setShares(pairs: Pairs, { needed }: Ledger, freight: number): void {
  const { smaller, larger, leastShare, mostShare } = pairs;
  for (let pair = 0; pair < smaller.length; pair++) {
    const ratio = needed[smaller[pair]] / needed[larger[pair]];
    const gap = stockGap(pairs, pair, freight);
    leastShare[pair] = 1 / (1 + ratio * gap);
    mostShare[pair] = 1 / (1 + ratio / gap);
  }
}

/**
 * Each pair of towns in turn trades until the gap in their prices just pays for the trip, which draws the whole
 * network toward a spatial price equilibrium. What one sends the other gets, so nothing is lost or made on the way.
 */
function exchange({ smaller, larger, leastShare, mostShare }: Pairs, { used, sent }: Ledger, stride: number): void {
  for (let pair = stride > 0 ? 0 : sent.length - 1; pair >= 0 && pair < sent.length; pair += stride) {
    const stock = used[smaller[pair]] + used[larger[pair]];
    const held = used[larger[pair]] - sent[pair];
    sent[pair] = shipment(held, leastShare[pair] * stock, mostShare[pair] * stock);
    used[larger[pair]] = held + sent[pair];
    used[smaller[pair]] = stock - used[larger[pair]];
  }
}

function openLedger({ towns, year }: Moment, good: number, dealingCount: number): Ledger {
  const made = new Float64Array(towns.length);
  const needed = new Float64Array(towns.length);
  const isStaple = GOODS[good].food > 0;
  for (const town of towns) {
    made[town.id] = madeBy(town, good, year);
    needed[town.id] = isStaple ? town.population : (town.population * Math.max(town.wealth, LEAST_SPENDING)) / 100;
  }
  return { made, needed, used: made.slice(), sent: new Float64Array(dealingCount) };
}

function clearGood(moment: Moment, pairs: Pairs, good: number): Ledger {
  const { freight } = GOODS[good];
  const ledger = openLedger(moment, good, pairs.haul.length);
  tradeInPools(pairs, ledger, freight);
  setShares(pairs, ledger, freight);
  for (let round = 0; round < ROUNDS; round++) {
    exchange(pairs, ledger, 1);
    exchange(pairs, ledger, -1);
  }
  return ledger;
}

/** No good's trade depends on another's, so the list of goods may be cut short. */
export function clearMarket(moment: Moment, goodCount: number = GOODS.length): Market {
  const dealings = findDealings(moment);
  const pairs = pairsOf(dealings);
  return { dealings, ledgers: Array.from({ length: goodCount }, (_, good) => clearGood(moment, pairs, good)) };
}

/** A good's price in an inhabited town, where 1 is the usual. */
export function priceIn({ needed, used }: Ledger, { id }: Town): number {
  return used[id] > 0 ? clamp(Math.sqrt(needed[id] / used[id]), LEAST_PRICE, MOST_PRICE) : MOST_PRICE;
}

/** How many people a town's food would feed. One staple can stand in for another. */
export function mouthsFed({ ledgers }: Market, { id }: Town): number {
  let mouths = 0;
  for (let good = 0; good < STAPLE_COUNT; good++) mouths += GOODS[good].food * ledgers[good].used[id];
  return mouths;
}

/** What each route carries of one good, in cartloads a year from its first town to its last; negative the other way. */
export function flowsOf({ routes }: Moment, { dealings, ledgers }: Market, good: number): Float64Array {
  const flows = new Float64Array(routes.length);
  for (const [index, dealing] of dealings.entries()) {
    let town = dealing.larger.id;
    for (const { id, from, to } of dealing.routes) {
      flows[id] += (town === to ? 1 : -1) * GOODS[good].loads * ledgers[good].sent[index];
      town = town === to ? from : to;
    }
  }
  return flows;
}
