export interface Good {
  id: string;
  /** What one person spends on it in a year, in coins at the usual price. */
  coins: number;
  /** The cartloads that one person needs in a year. */
  loads: number;
  /** What a trail from one town to the next adds to its price, as a share. */
  freight: number;
  /** The share of a diet that it is. A staple is needed alike by rich and poor. */
  food: number;
}

/** A town's `yields` follow this list, so new goods go at its end. Amounts are counted in one person's yearly need. */
export const GOODS = [
  { id: 'grain', coins: 30, loads: 0.2, freight: 0.13, food: 0.6 },
  { id: 'fish', coins: 8, loads: 0.03, freight: 0.12, food: 0.15 },
  { id: 'livestock', coins: 12, loads: 0.04, freight: 0.07, food: 0.25 },
  { id: 'timber', coins: 6, loads: 0.1, freight: 0.2, food: 0 },
  { id: 'ore', coins: 7, loads: 0.03, freight: 0.07, food: 0 },
  { id: 'salt', coins: 3, loads: 0.012, freight: 0.05, food: 0 },
  { id: 'wine', coins: 5, loads: 0.025, freight: 0.05, food: 0 },
  { id: 'furs', coins: 3, loads: 0.003, freight: 0.02, food: 0 },
  { id: 'spices', coins: 3, loads: 0.003, freight: 0.015, food: 0 },
  { id: 'treasure', coins: 4, loads: 0.001, freight: 0.01, food: 0 },
  { id: 'cloth', coins: 10, loads: 0.012, freight: 0.03, food: 0 },
] as const satisfies readonly Good[];

/** So many goods, from the first, take in all that can be eaten. */
export const STAPLE_COUNT = GOODS.findLastIndex(({ food }) => food > 0) + 1;

export type GoodId = (typeof GOODS)[number]['id'];

export const GOOD_INDEX = Object.fromEntries(GOODS.map(({ id }, index) => [id, index])) as Record<GoodId, number>;
