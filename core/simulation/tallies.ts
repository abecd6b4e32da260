import { bestCell } from '../geometry/clusters.ts';

/** The item with the highest score; the first wins a tie. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items[bestCell([...items.keys()], (index) => score(items[index]))];
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
