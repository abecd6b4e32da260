import { Search } from '../../geometry/search.ts';
import { NONE } from '../../regions/world.ts';
import { ALLIES, type Route, type Town } from '../gauges.ts';
import { isInhabited, type Moment, stateAt } from '../moment.ts';
import { type Network, networkOf, rankOf } from '../network/network.ts';
import { findRelation } from '../politics/relations.ts';
import { byFallingSize } from '../townships.ts';

/** Two towns that trade directly, and the way between them. */
export interface Dealing {
  smaller: Town;
  larger: Town;
  /** In the order of travel from the larger town. */
  routes: Route[];
  /** In town spacings of trail. */
  haul: number;
  /** As a share of the price. */
  toll: number;
  /** The share of the smaller town's custom that the larger one has. */
  custom: number;
}

/** Freight against a trail's, by rank. */
const ROAD_FREIGHT = [1, 0.75, 0.55];
const WATER_FREIGHT = { river: 0.5, sea: 0.18 };
/** Loading and unloading, in spacings of trail. */
const WHARFAGE = 0.15;
const USUAL_TOLL = 0.06;
/** What it costs to smuggle goods between enemies. */
const BLOCKADE_TOLL = 0.8;
/** Merchants choose their way for a middling good, which pays this for a spacing of trail. */
const MIDDLING_FREIGHT = 0.08;
/** The trouble of any trip to market, however short, in spacings of trail. */
const SETTING_OUT = 0.5;
/** Each town deals with so many of the nearest larger ones. */
const LARGER_PARTNERS = 3;

function haulOf({ spacingKm }: Moment, { kind, effortKm, traffic }: Route): number {
  const spacings = effortKm / spacingKm;
  return kind === 'road' ? spacings * ROAD_FREIGHT[rankOf(traffic)] : WHARFAGE + spacings * WATER_FREIGHT[kind];
}

function borderToll(moment: Moment, { from, to }: Route): number {
  const first = stateAt(moment, moment.towns[from].cell);
  const second = stateAt(moment, moment.towns[to].cell);
  if (first === second) return 0;
  const relation = findRelation(moment, first, second);
  if (relation && relation.war !== NONE) return BLOCKADE_TOLL;
  return relation?.pact === ALLIES ? 0 : USUAL_TOLL * Number(moment.world.recipe.settings.tolls);
}

/** What it costs to send goods over each link of the network. */
interface Tariff {
  network: Network;
  /** By link. */
  hauls: Float64Array;
  tolls: Float64Array;
  /** By slot: both together, for a middling good. */
  costs: Float64Array;
}

function tariffOf(moment: Moment): Tariff {
  const network = networkOf(moment);
  const { links, linkOf } = network;
  const hauls = new Float64Array(links.length);
  const tolls = new Float64Array(links.length);
  const costs = new Float64Array(linkOf.length);
  for (let link = 0; link < links.length; link++) {
    hauls[link] = haulOf(moment, links[link]);
    tolls[link] = borderToll(moment, links[link]);
  }
  for (let slot = 0; slot < linkOf.length; slot++)
    costs[slot] = MIDDLING_FREIGHT * hauls[linkOf[slot]] + tolls[linkOf[slot]];
  return { network, hauls, tolls, costs };
}

/** By the way that the last search found from the smaller town. */
function dealingTo({ network, hauls, tolls }: Tariff, search: Search, smaller: Town, larger: Town): Dealing {
  const routes: Route[] = [];
  let haul = 0;
  let toll = 0;
  for (let town = larger.id; town !== smaller.id; town = search.cameFrom[town]) {
    const link = network.linkOf[search.cameBy[town]];
    routes.push(network.links[link]);
    haul += hauls[link];
    toll += tolls[link];
  }
  return { smaller, larger, routes, haul, toll, custom: 0 };
}

/** Huff's rule: a market draws custom by its size, over the square of the cost of getting there. */
function shareCustom(dealings: Dealing[]): void {
  let total = 0;
  for (const dealing of dealings) {
    const cost = SETTING_OUT + dealing.haul + dealing.toll / MIDDLING_FREIGHT;
    dealing.custom = dealing.larger.population / (cost * cost);
    total += dealing.custom;
  }
  for (const dealing of dealings) dealing.custom /= total;
}

/** A town's dealings with the nearest larger towns, which share its custom. */
function findMarkets(towns: readonly Town[], tariff: Tariff, search: Search, town: Town): Dealing[] {
  const { costs } = tariff;
  const partners: Town[] = [];
  search.from(town.id, {
    stepCost: (_from, _to, slot) => costs[slot],
    isGoal(id) {
      if (byFallingSize(towns[id], town) < 0) partners.push(towns[id]);
      return partners.length === LARGER_PARTNERS;
    },
  });
  const dealings: Dealing[] = [];
  for (const larger of partners) dealings.push(dealingTo(tariff, search, town, larger));
  shareCustom(dealings);
  return dealings;
}

/** Adds a dealing with each larger town that is one link away, unless there is one already. */
function addNeighbors(towns: readonly Town[], { network, hauls, tolls }: Tariff, town: Town, own: Dealing[]): void {
  const { neighborStart, neighbors, linkOf, links } = network;
  for (let slot = neighborStart[town.id]; slot < neighborStart[town.id + 1]; slot++) {
    const larger = towns[neighbors[slot]];
    if (byFallingSize(larger, town) > 0 || own.some((dealing) => dealing.larger === larger)) continue;
    const link = linkOf[slot];
    own.push({ smaller: town, larger, routes: [links[link]], haul: hauls[link], toll: tolls[link], custom: 0 });
  }
}

/**
 * Who trades with whom, smallest town first: each town with its neighbours, and with the nearest larger towns.
 * Villages look only next door and great cities across the world, so there is no search between all pairs.
 */
export function findDealings(moment: Moment): Dealing[] {
  const { towns } = moment;
  const tariff = tariffOf(moment);
  const search = new Search(tariff.network);
  const all: Dealing[] = [];
  for (const town of towns.filter(isInhabited).sort(byFallingSize).reverse()) {
    const own = findMarkets(towns, tariff, search, town);
    addNeighbors(towns, tariff, town, own);
    all.push(...own);
  }
  return all;
}
