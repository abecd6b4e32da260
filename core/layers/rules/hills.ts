import { BIOME_OF_ID, BIOMES, biomeMap, ID } from '../biomes.ts';
import { noiseRemainder } from '../codes.ts';
import { drawBitsAfter, drawsZeroOfThree, startAt } from '../dice.ts';
import { countSides } from '../fills.ts';
import { marks } from '../marks.ts';
import { cells, type Patch } from '../patch.ts';
import { remembered } from '../remembered.ts';
import type { Fill, Options, Rule, Tables } from '../rule.ts';
import { likenesses } from './likeness.ts';

// Besides its biome, a cell's outcome depends on a few facts. They make the low bits of an index into a table of all
// outcomes, so the loop over the cells has no branches.
const FIRST_IS_ZERO = 1;
const SECOND_IS_ZERO = 2;
const THIRD_IS_ONE = 4;
const IS_INSIDE = 8;
const REMAINDER_SHIFT = 4;
const FACT_BITS = 6;

const MUTATION_OFFSET = 128;

const HILL_FORMS = biomeMap({
  desert: 'desert_hills',
  forest: 'wooded_hills',
  birch_forest: 'birch_forest_hills',
  dark_forest: 'plains',
  taiga: 'taiga_hills',
  giant_tree_taiga: 'giant_tree_taiga_hills',
  snowy_taiga: 'snowy_taiga_hills',
  snowy_tundra: 'snowy_mountains',
  jungle: 'jungle_hills',
  bamboo_jungle: 'bamboo_jungle_hills',
  ocean: 'deep_ocean',
  mountains: 'wooded_mountains',
  savanna: 'savanna_plateau',
});

function mutationOf(biome: number, tables: Tables): number | undefined {
  if (tables === '1.9' && biome === ID.birch_forest) return ID.tall_birch_hills;
  if (tables === '1.9' && biome === ID.birch_forest_hills) return undefined;
  return BIOME_OF_ID.get(biome + MUTATION_OFFSET)?.id;
}

function hillFormOf(biome: number, facts: number, tables: Tables): number {
  if (biome === ID.plains) return facts & SECOND_IS_ZERO ? ID.wooded_hills : ID.forest;
  if (biome === ID.deep_ocean && facts & SECOND_IS_ZERO) return facts & THIRD_IS_ONE ? ID.forest : ID.plains;
  return likenesses(tables)[256 * ID.wooded_badlands_plateau + biome] ? ID.badlands : HILL_FORMS[biome];
}

/** The rule itself. The first two draws are from 3 and the third from 2. Inside means that three sides are alike. */
function outcomeOf(biome: number, facts: number, tables: Tables): number {
  const remainder = facts >> REMAINDER_SHIFT;
  if (remainder === 1 && biome !== ID.ocean) return mutationOf(biome, tables) ?? biome;
  if (!(facts & IS_INSIDE) || !(facts & FIRST_IS_ZERO || remainder === 0)) return biome;
  const form = hillFormOf(biome, facts, tables);
  return remainder === 0 && form !== biome ? (mutationOf(form, tables) ?? biome) : form;
}

const outcomesOf = remembered((tables: Tables): Uint8Array => {
  const outcomes = new Uint8Array(256 << FACT_BITS);
  for (const { id } of BIOMES)
    for (let facts = 0; facts < 1 << FACT_BITS; facts++)
      outcomes[(id << FACT_BITS) | facts] = outcomeOf(id, facts, tables);
  return outcomes;
});

/** Lists a row's cells that may change: each one's column, above its biome and the facts that need no dice. */
function markRow(alike: Uint8Array, source: number, stride: number, noise: number, width: number): number {
  let count = 0;
  for (let column = 0; column < width; column++) {
    const at = (source + column) | 0;
    const biome = cells[at];
    const isInside = (countSides(alike, at, stride, biome << 8) + 1) >> 2;
    const remainder = noiseRemainder(cells[(noise + column) | 0]);
    marks[count] = (column << 16) | (biome << FACT_BITS) | (remainder << REMAINDER_SHIFT) | (isInside * IS_INSIDE);
    // Only a mutation, at a remainder of 1, reaches a biome's edge.
    count = (count + (isInside | (remainder & 1))) | 0;
  }
  return count;
}

function raiseRow(outcomes: Uint8Array, count: number, target: number, x: number, z: number): void {
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    startAt((x + (mark >> 16)) | 0, z);
    const dice =
      (drawsZeroOfThree() * FIRST_IS_ZERO) |
      (drawsZeroOfThree() * SECOND_IS_ZERO) |
      (drawBitsAfter(0, 2) * THIRD_IS_ONE);
    cells[(target + (mark >> 16)) | 0] = outcomes[(mark & 0xffff) | dice];
  }
}

function raiseHills(alike: Uint8Array, outcomes: Uint8Array, output: Patch, biomes: Patch, noise: Patch): void {
  output.copy(biomes);
  const { x, width, stride } = output;
  for (let z = output.z; z < output.z + output.height; z++) {
    const count = markRow(alike, biomes.indexOf(x, z), stride, noise.indexOf(x, z), width);
    raiseRow(outcomes, count, output.indexOf(x, z), x, z);
  }
}

export const hills: Rule = {
  title: 'Hills',
  summary: 'Raises hills inside biomes and islands in deep ocean, and mutates whole patches where the noise says so.',
  takes: [['biome'], ['noise']],
  margins: [1, 0],
  draws: true,
  defaults: { tables: '1.7' },
  heirs: (biome, { tables }) => [...outcomesOf(tables).subarray(biome << FACT_BITS, (biome + 1) << FACT_BITS)],
  prepare({ tables }: Required<Options>): Fill {
    const [alike, outcomes] = [likenesses(tables), outcomesOf(tables)];
    return (output, biomes, noise) => raiseHills(alike, outcomes, output, biomes, noise);
  },
};
