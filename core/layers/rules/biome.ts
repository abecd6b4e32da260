import { type BiomeName, biomeMap, biomesNamed, ID } from '../biomes.ts';
import { isSpecial, plainClimate } from '../codes.ts';
import { draw, startAt } from '../dice.ts';
import { changeCells, countSides, drawCells } from '../fills.ts';
import { cells } from '../patch.ts';
import { CLIMATES, type Fill, type Options, type Rule } from '../rule.ts';
import { edgeCellsIn, equalCells, everyCell } from '../scans.ts';
import { isClimate, WARM } from './climate.ts';
import { likenesses } from './likeness.ts';

/** What special land draws from. Freezing land has no list of its own. */
const SPECIAL_LISTS: BiomeName[][] = [
  ['badlands_plateau', 'wooded_badlands_plateau', 'wooded_badlands_plateau'],
  ['jungle'],
  ['giant_tree_taiga'],
];

/** The list that a code's biome is drawn from. */
function listOf(code: number, { biomes, fixedBiome }: Required<Options>): number[] {
  const climate = plainClimate(code);
  if (fixedBiome) return [ID[fixedBiome]];
  if (!isClimate(climate)) return [climate];
  const names = (isSpecial(code) && SPECIAL_LISTS[climate - WARM]) || biomes[CLIMATES[climate - WARM]];
  return names.map((name) => ID[name]);
}

export const biome: Rule = {
  title: 'Biome',
  summary: "Picks each cell's biome from the list for its climate.",
  takes: [['climate']],
  gives: 'biome',
  draws: true,
  defaults: {
    biomes: {
      warm: ['desert', 'desert', 'desert', 'savanna', 'savanna', 'plains'],
      lush: ['forest', 'dark_forest', 'mountains', 'plains', 'birch_forest', 'swamp'],
      cold: ['forest', 'mountains', 'taiga', 'plains'],
      freezing: ['snowy_tundra', 'snowy_tundra', 'snowy_tundra', 'snowy_taiga'],
    },
    fixedBiome: undefined,
  },
  heirs: listOf,
  prepare(options: Required<Options>): Fill {
    const lists = Array.from({ length: 256 }, (_, code) => listOf(code, options));
    return changeCells(everyCell, (at, _stride, x, z) => {
      const list = lists[cells[at]];
      if (list.length === 1) return list[0];
      startAt(x, z);
      return list[draw(list.length)];
    });
  },
};

function variantRule(title: string, summary: string, from: BiomeName, to: BiomeName, usualChance: number): Rule {
  const [plain, variant] = [ID[from], ID[to]];
  return {
    title,
    summary,
    takes: [['biome']],
    draws: true,
    defaults: { chance: usualChance },
    heirs: (value) => [value, value === plain ? variant : value],
    isLottery: true,
    prepare: ({ chance }) => drawCells(equalCells, chance, [variant, plain], plain),
  };
}

export const bamboo: Rule = variantRule(
  'Bamboo',
  'Turns some jungle into bamboo jungle.',
  'jungle',
  'bamboo_jungle',
  10,
);
export const rareBiome: Rule = variantRule(
  'Rare biome',
  'Turns a few plains into sunflower plains.',
  'plains',
  'sunflower_plains',
  57,
);

const RIM_OF = biomeMap({
  badlands_plateau: 'badlands',
  wooded_badlands_plateau: 'badlands',
  giant_tree_taiga: 'taiga',
});
const TUNDRA = biomesNamed('snowy_tundra');
const HARSH = biomesNamed('desert', 'snowy_taiga', 'snowy_tundra');
const JUNGLES = biomesNamed('jungle', 'bamboo_jungle');
const { desert: DESERT, swamp: SWAMP } = ID;

function edgesOf(biome: number): number[] {
  if (biome === SWAMP) return [ID.plains, ID.jungle_edge];
  return [biome === DESERT ? ID.wooded_mountains : RIM_OF[biome]];
}

const CAN_CHANGE = RIM_OF.map((_, id) => Number(!edgesOf(id).includes(id)));

function edgeAt(alike: Uint8Array, at: number, stride: number): number {
  const own = cells[at];
  if (own === DESERT) return countSides(TUNDRA, at, stride) > 0 ? ID.wooded_mountains : own;
  if (own !== SWAMP) return countSides(alike, at, stride, own << 8) === 4 ? own : RIM_OF[own];
  if (countSides(HARSH, at, stride) > 0) return ID.plains;
  return countSides(JUNGLES, at, stride) > 0 ? ID.jungle_edge : own;
}

export const biomeEdge: Rule = {
  title: 'Biome edge',
  summary: 'Puts a gentler biome between neighbours that would clash, such as desert and snow.',
  takes: [['biome']],
  margins: [1],
  draws: false,
  defaults: { tables: '1.7' },
  heirs: (value) => [value, ...edgesOf(value)],
  prepare({ tables }: Required<Options>): Fill {
    const alike = likenesses(tables);
    return changeCells(edgeCellsIn(CAN_CHANGE), (at, stride) => edgeAt(alike, at, stride));
  },
};
