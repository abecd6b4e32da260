import { BIOMES, type Biome, biomeSet, ID } from '../biomes.ts';
import { fourAt, growArea, Patch, words } from '../patch.ts';
import type { Rule } from '../rule.ts';

// What a side can be, one bit each. A shore depends only on the cell and on which of these it has beside it.
const PLAIN_OCEAN = 1;
const OCEANIC = 2;
const FOREIGN_TO_JUNGLE = 4;
const NOT_BADLANDS = 8;
const COMBINATIONS = 16;

const IS_SNOWY = biomeSet(({ family, name }) => family === 'tundra' || name.startsWith('snowy_taiga'));

function traitsOf({ id, family }: Biome): number {
  const suitsJungle = family === 'jungle' || family === 'ocean' || id === ID.forest || id === ID.taiga;
  return (
    (id === ID.ocean ? PLAIN_OCEAN : 0) |
    (family === 'ocean' ? OCEANIC : 0) |
    (suitsJungle ? 0 : FOREIGN_TO_JUNGLE) |
    (family === 'badlands' ? 0 : NOT_BADLANDS)
  );
}

function shoreOf({ id, family }: Biome, beside: number): number {
  const isCoast = (beside & OCEANIC) !== 0;
  if (id === ID.mushroom_fields) return beside & PLAIN_OCEAN ? ID.mushroom_field_shore : id;
  if (family === 'jungle' && beside & FOREIGN_TO_JUNGLE) return ID.jungle_edge;
  if (id === ID.badlands || id === ID.wooded_badlands_plateau)
    return !isCoast && beside & NOT_BADLANDS ? ID.desert : id;
  if (!isCoast || family === 'ocean' || id === ID.river || id === ID.swamp) return id;
  if (id === ID.mountains || id === ID.wooded_mountains) return ID.stone_shore;
  return IS_SNOWY[id] ? ID.snowy_beach : ID.beach;
}

const TRAITS = new Uint8Array(256);
const SHORES = new Uint8Array(256 * COMBINATIONS);
for (const biome of BIOMES) {
  TRAITS[biome.id] = traitsOf(biome);
  for (let beside = 0; beside < COMBINATIONS; beside++)
    SHORES[biome.id * COMBINATIONS + beside] = shoreOf(biome, beside);
}

const traits = new Patch();

const shoreAt = (own: number, beside: number, shift: number): number =>
  SHORES[(((own >> shift) & 255) * COMBINATIONS) | ((beside >> shift) & (COMBINATIONS - 1))] << shift;

/** Most cells at this scale are at an edge, so all are visited. With their traits looked up once, four combine at a time. */
function lineShores(output: Patch, parent: Patch): void {
  traits.translate(parent, growArea(output, 1), TRAITS);
  const { x, z, width, height, start, stride } = output;
  const traitStride = traits.stride;
  for (let row = 0; row < height; row++) {
    const source = parent.indexOf(x, z + row);
    const end = source + width;
    const toTraits = traits.indexOf(x, z + row) - source;
    for (let at = source, word = (start + row * stride) >> 2; at < end; at = (at + 4) | 0, word = (word + 1) | 0) {
      const own = fourAt(at);
      const around = (at + toTraits) | 0;
      const beside =
        fourAt((around - 1) | 0) |
        fourAt((around + 1) | 0) |
        fourAt((around - traitStride) | 0) |
        fourAt((around + traitStride) | 0);
      words[word] =
        shoreAt(own, beside, 0) | shoreAt(own, beside, 8) | shoreAt(own, beside, 16) | shoreAt(own, beside, 24);
    }
  }
}

export const shore: Rule = {
  title: 'Shore',
  summary: 'Lines coasts with beaches, jungles with jungle edge, and badlands with desert.',
  takes: [['biome']],
  margins: [1],
  draws: false,
  heirs: (biome) => [...SHORES.subarray(biome * COMBINATIONS, (biome + 1) * COMBINATIONS)],
  prepare: () => lineShores,
};
