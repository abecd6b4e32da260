import { type BiomeSet, IS_OCEANIC } from '../layers/biomes.ts';
import { valueSet } from '../layers/codes.ts';
import { type Ancestry, isPrize, possibleValues, traceAncestry } from '../layers/lineage.ts';
import { mixturesOf, TEMPERATURES } from '../layers/rules/oceans.ts';
import type { RuleName } from '../layers/rules.ts';
import { biomesAtScale, lineOf, type Node } from '../layers/stack.ts';

/** One look for a biome's ancestors. Costs only give an order, which all the conditions of a query follow together. */
export interface Screen extends Ancestry {
  cost: number;
  /** How many cells of the map may lie between its ancestors and those of the screen before it. */
  gap: number;
}

/** A layer's own dice, with nothing generated. */
export const LOTTERY_COST = 0;
/** The continents and their first biomes. */
export const COARSE_COST = 2;
/** The map itself. */
export const FULL_COST = 6;

/** The rules after which a look pays. */
const COSTS: Readonly<Partial<Record<RuleName, number>>> = {
  special: 1,
  'mushroom-island': 1,
  biome: COARSE_COST,
  'ocean-temperature': 3,
  'rare-biome': 4,
  shore: 5,
};

/** From 1.13 the last layer only sorts the oceans by temperature, so land is sought before it, and water on both its sides. */
function ancestriesOf(map: Node, biomes: BiomeSet): Ancestry[] {
  if (map.layer.rule !== 'ocean-mix') return traceAncestry(map, biomes);
  const [land, water] = map.parents;
  if (!possibleValues(map).some((id) => biomes[id] && IS_OCEANIC[id])) return traceAncestry(land, biomes);
  const suitable = TEMPERATURES.filter((temperature) =>
    possibleValues(land).some((biome) => mixturesOf(biome, temperature).some((id) => biomes[id])),
  );
  return [...traceAncestry(map, biomes), ...traceAncestry(water, valueSet(...suitable))];
}

/** Among the climates, only what is rare rules out enough. */
function isTelling(ancestry: Ancestry): boolean {
  const { node, wanted } = ancestry;
  if (node.kind === 'climate') return isPrize(ancestry);
  return !possibleValues(node).every((value) => wanted[value]);
}

/** Along one line an ancestor descends from the other. Two lines meet only on the map. */
function gapBetween(first: Ancestry, second: Ancestry): number {
  const isOneLine = lineOf(first.node).includes(second.node) || lineOf(second.node).includes(first.node);
  return isOneLine ? Math.abs(first.reach - second.reach) : first.reach + second.reach;
}

/** The looks that find some biomes in one of the game's stacks, cheapest first. The last is at the 1:4 map. */
export function planScreens(nodes: readonly Node[], biomes: BiomeSet): Screen[] {
  const [map, ...earlier] = ancestriesOf(biomesAtScale(nodes, 4), biomes);
  const looks = earlier.filter(isTelling).flatMap((ancestry) => {
    const cost = COSTS[ancestry.node.layer.rule];
    return cost === undefined ? [] : [{ ...ancestry, cost }];
  });
  return [
    ...earlier.filter(isPrize).map((ancestry) => ({ ...ancestry, cost: LOTTERY_COST })),
    ...looks.sort((first, second) => first.cost - second.cost),
    { ...map, cost: FULL_COST },
  ].map((screen, index, screens) => ({ ...screen, gap: gapBetween(screens[index - 1] ?? map, screen) }));
}
