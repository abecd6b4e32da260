import { BIOME_OF_ID, BIOMES, biomeMap, ID } from '../biomes.ts';
import { noiseRemainder } from '../codes.ts';
import { draw, startAt } from '../dice.ts';
import { marks } from '../marks.ts';
import { type Area, cells, type Patch } from '../patch.ts';
import { countSides, type Fill, type Options, type Rule } from '../rule.ts';
import { likenesses } from './likeness.ts';

const MUTATION_OFFSET = 128;
const { plains: PLAINS, deep_ocean: DEEP_OCEAN } = ID;

interface HillTables {
  alike: Uint8Array;
  /** Each biome's hill form; itself if it has none. */
  forms: Uint8Array;
  /** Each biome's mutation; 0 if it has none. */
  mutations: Uint8Array;
}

function createTables({ tables }: Required<Options>): HillTables {
  const alike = likenesses(tables);
  const forms = biomeMap({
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
  for (const { id } of BIOMES) if (alike[256 * ID.wooded_badlands_plateau + id]) forms[id] = ID.badlands;
  const mutations = forms.map((_, id) => (BIOME_OF_ID.has(id + MUTATION_OFFSET) ? id + MUTATION_OFFSET : 0));
  if (tables === '1.9') {
    mutations[ID.birch_forest] = ID.tall_birch_hills;
    mutations[ID.birch_forest_hills] = 0;
  }
  return { alike, forms, mutations };
}

function drawHillForm(forms: Uint8Array, biome: number): number {
  if (biome === PLAINS) return draw(3) === 0 ? ID.wooded_hills : ID.forest;
  if (biome === DEEP_OCEAN && draw(3) === 0) return draw(2) === 0 ? PLAINS : ID.forest;
  return forms[biome];
}

/** Lists the cells that may change: those well inside their biome, and those that the noise mutates. */
function markCandidates(alike: Uint8Array, { x, z, width, height }: Area, biomes: Patch, noise: Patch): number {
  const { stride } = biomes;
  let count = 0;
  for (let row = 0; row < height; row++) {
    const start = biomes.indexOf(x, z + row);
    const noiseStart = noise.indexOf(x, z + row);
    for (let column = 0; column < width; column++) {
      const at = (start + column) | 0;
      const isInside = (countSides(alike, at, stride, cells[at] << 8) + 1) >> 2;
      marks[count] = (row << 16) | column;
      count = (count + (isInside | (noiseRemainder(cells[(noiseStart + column) | 0]) & 1))) | 0;
    }
  }
  return count;
}

/** Keeps the candidates that the dice or the noise choose. A pass of its own lets the draws overlap, where a branch on each would stall. */
function keepChosen(count: number, { x, z }: Area, noise: Patch): number {
  const noiseStart = noise.indexOf(x, z);
  const { stride } = noise;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    const remainder = noiseRemainder(cells[(noiseStart + Math.imul(mark >> 16, stride) + (mark & 0xffff)) | 0]);
    startAt(x + (mark & 0xffff), z + (mark >> 16));
    marks[kept] = mark;
    kept = (kept + (((draw(3) - 1) | (remainder - 2)) >>> 31)) | 0;
  }
  return kept;
}

function hillsAt(
  { alike, forms, mutations }: HillTables,
  at: number,
  stride: number,
  remainder: number,
  x: number,
  z: number,
): number {
  const biome = cells[at];
  if (remainder === 1 && biome !== 0) return mutations[biome] || biome;
  let form = forms[biome];
  // Only these cases need the dice again.
  if (remainder === 1 || biome === PLAINS || biome === DEEP_OCEAN) {
    startAt(x, z);
    if ((draw(3) !== 0 && remainder !== 0) || countSides(alike, at, stride, biome << 8) < 3) return biome;
    form = drawHillForm(forms, biome);
  }
  return remainder === 0 && form !== biome ? mutations[form] || biome : form;
}

function raiseHills(tables: HillTables, output: Patch, biomes: Patch, noise: Patch): void {
  output.copy(biomes);
  const { x, z, start, stride } = output;
  const source = biomes.indexOf(x, z);
  const noiseStart = noise.indexOf(x, z);
  const count = keepChosen(markCandidates(tables.alike, output, biomes, noise), output, noise);
  for (let index = 0; index < count; index++) {
    const row = marks[index] >> 16;
    const column = marks[index] & 0xffff;
    const offset = row * stride + column;
    const remainder = noiseRemainder(cells[noiseStart + row * noise.stride + column]);
    cells[start + offset] = hillsAt(tables, source + offset, stride, remainder, x + column, z + row);
  }
}

export const hills: Rule = {
  title: 'Hills',
  summary: 'Raises hills inside biomes and islands in deep ocean, and mutates whole patches where the noise says so.',
  takes: [['biome'], ['noise']],
  margins: [1, 0],
  draws: true,
  defaults: { tables: '1.7' },
  prepare(options: Required<Options>): Fill {
    const tables = createTables(options);
    return (output, biomes, noise) => raiseHills(tables, output, biomes, noise);
  },
};
