import { eraOf } from '../editing/eras.ts';
import type { World } from '../regions/world.ts';
import { Replay } from '../simulation/changes.ts';
import { GOODS, type GoodId } from '../simulation/economy/goods.ts';
import { clearMarket, type Market, priceIn } from '../simulation/economy/market.ts';
import type { Town } from '../simulation/gauges.ts';
import { isInhabited, type Moment } from '../simulation/moment.ts';
import { townsOfState } from '../simulation/politics/census.ts';
import { worldPopulation } from '../simulation/townships.ts';

export interface Subject {
  kind: 'town' | 'state';
  id: number;
}

/** One good's year in a town or a state. Amounts are cartloads. */
export interface TradeRow {
  good: GoodId;
  made: number;
  /** Negative if it buys. */
  sold: number;
  /** 1 is the usual. */
  price: number;
  /** The town outside it that it sells most to, or buys most from. */
  partner?: string;
}

/** Over the whole history. A value is null while there is no one there. */
export interface Series {
  years: number[];
  population: (number | null)[];
  wealth: (number | null)[];
}

/** A chart has no more points across than this. */
const MOST_SAMPLES = 500;

export function readSeries(world: World, { kind, id }: Subject): Series {
  const { history, recipe, eras } = world;
  const replay = new Replay(history);
  const [populations, wealths] = [replay.valuesOf('towns', 'population'), replay.valuesOf('towns', 'wealth')];
  const owners = replay.valuesOf('provinces', 'owner');
  const stride = Math.max(1, Math.ceil(recipe.years / MOST_SAMPLES));
  const years = Array.from({ length: Math.ceil(recipe.years / stride) + 1 }, (_, index) =>
    Math.min(index * stride, recipe.years),
  );
  const series: Series = { years, population: [], wealth: [] };
  for (const year of years) {
    replay.runTo(year);
    const { annals, provinceOf } = eras[eraOf(world, year)] ?? history;
    let people = 0;
    let riches = 0;
    for (let town = 0; town < annals.towns.length; town++) {
      if ((kind === 'town' ? town : owners[provinceOf[annals.towns[town].cell]]) !== id) continue;
      people += populations[town];
      riches += populations[town] * wealths[town];
    }
    series.population.push(people || null);
    series.wealth.push(people > 0 ? Math.round(riches / people) : null);
  }
  return series;
}

/** The outside town that takes most of a good from some towns if `sign` is 1, or gives them most if it is −1. */
function chiefPartner({ dealings, ledgers }: Market, good: number, towns: Set<Town>, sign: number): string | undefined {
  const amounts = new Map<Town, number>();
  dealings.forEach(({ smaller, larger }, index) => {
    if (towns.has(smaller) === towns.has(larger)) return;
    const [partner, direction] = towns.has(smaller) ? [larger, 1] : [smaller, -1];
    amounts.set(partner, (amounts.get(partner) ?? 0) + sign * direction * ledgers[good].sent[index]);
  });
  return [...amounts].filter(([, amount]) => amount > 0).sort((first, second) => second[1] - first[1])[0]?.[0].name;
}

/** Empty if no one lives there in that year. */
export function readTrade(moment: Moment, { kind, id: subject }: Subject): TradeRow[] {
  const towns =
    kind === 'town'
      ? moment.towns.filter((town) => town.id === subject && isInhabited(town))
      : townsOfState(moment, subject);
  if (towns.length === 0) return [];
  const market = clearMarket(moment);
  return GOODS.map(({ id, loads }, good) => {
    const ledger = market.ledgers[good];
    const sum = (measure: (town: Town) => number): number => towns.reduce((total, town) => total + measure(town), 0);
    const made = loads * sum((town) => ledger.made[town.id]);
    const sold = made - loads * sum((town) => ledger.used[town.id]);
    const price = sum((town) => town.population * priceIn(ledger, town)) / worldPopulation({ towns });
    return { good: id, made, sold, price, partner: chiefPartner(market, good, new Set(towns), Math.sign(sold)) };
  });
}
