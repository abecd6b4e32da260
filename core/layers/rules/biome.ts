import { type BiomeName, biomeMap, ID } from '../biomes.ts';
import { isSpecial, plainClimate } from '../codes.ts';
import { draw, startAt } from '../dice.ts';
import { edgeCellsIn, equalCells, everyCell } from '../marks.ts';
import { cells } from '../patch.ts';
import { CLIMATES, changeCells, countSides, type Fill, type Options, type Rule, valueSet } from '../rule.ts';
import { FREEZING, LUSH, WARM } from './climate.ts';
import { likenesses } from './likeness.ts';

function specialBiome(climate: number): number {
  if (climate === WARM) return draw(3) === 0 ? ID.badlands_plateau : ID.wooded_badlands_plateau;
  return climate === LUSH ? ID.jungle : ID.giant_tree_taiga;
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
  prepare({ biomes, fixedBiome }: Required<Options>): Fill {
    if (fixedBiome) return ({ start, stride, height }) => cells.fill(ID[fixedBiome], start, start + stride * height);
    const lists = CLIMATES.map((climate) => Uint8Array.from(biomes[climate], (name) => ID[name]));
    return changeCells(everyCell, (at, _stride, x, z) => {
      const climate = plainClimate(cells[at]);
      if (climate < WARM || climate > FREEZING) return climate;
      startAt(x, z);
      if (isSpecial(cells[at]) && climate !== FREEZING) return specialBiome(climate);
      return lists[climate - WARM][draw(lists[climate - WARM].length)];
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
    prepare: ({ chance }) =>
      changeCells(
        equalCells,
        (_at, _stride, x, z) => {
          startAt(x, z);
          return draw(chance) === 0 ? variant : plain;
        },
        plain,
      ),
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
const TUNDRA = valueSet(ID.snowy_tundra);
const HARSH = valueSet(ID.desert, ID.snowy_taiga, ID.snowy_tundra);
const JUNGLES = valueSet(ID.jungle, ID.bamboo_jungle);
const { desert: DESERT, swamp: SWAMP } = ID;

const CAN_CHANGE = RIM_OF.map((rim, id) => Number(rim !== id || id === DESERT || id === SWAMP));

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
  prepare({ tables }: Required<Options>): Fill {
    const alike = likenesses(tables);
    return changeCells(edgeCellsIn(CAN_CHANGE), (at, stride) => edgeAt(alike, at, stride));
  },
};
