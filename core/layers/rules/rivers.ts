import { BIOMES, biomeMap, ID, IS_OCEANIC } from '../biomes.ts';
import { isZero, nonZeroBytes } from '../branchless.ts';
import { NO_RIVER, NOISE_TAGS, noiseCode, RIVER_BITS } from '../codes.ts';
import { draw, startAt } from '../dice.ts';
import { cells, fourAt, lookUpFour, type Patch, words } from '../patch.ts';
import type { Rule } from '../rule.ts';
import { sideDifferences } from '../scans.ts';

/** The tags that follow a chequer of four, which makes all eight neighbours of a cell differ from it. */
const CHEQUER_TAGS = 4;
const RIVER = ID.river;
/** These tell `NO_RIVER` from the river's id. */
const HIGH_BITS = 0x80808080 | 0;

/** The noise of one cell of land. The layer's seed must be in use. */
export const noiseAt = (x: number, z: number): number => {
  startAt(x, z);
  return draw(299_999) + 2;
};

/** About one pair of neighbours in 300,000 draws the same noise. Those get a tag of their own, so their codes match. */
function tagTwins({ width, height, start, stride }: Patch, noises: Int32Array): void {
  const twinNoises: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let at = row * stride, end = at + width; at < end; at++) {
      // The ocean's zeros are no twins.
      const noise = noises[at] - isZero(noises[at]);
      const below = at + stride;
      if (
        noise !== noises[at + 1] &&
        noise !== noises[below - 1] &&
        noise !== noises[below] &&
        noise !== noises[below + 1]
      )
        continue;
      if (!twinNoises.includes(noise)) twinNoises.push(noise);
      const code = noiseCode(noise, CHEQUER_TAGS + (twinNoises.indexOf(noise) % (NOISE_TAGS - CHEQUER_TAGS)));
      for (const twin of [at, at + 1, below - 1, below, below + 1])
        if (noises[twin] === noise) cells[start + twin] = code;
    }
  }
}

/** The noise of the patch in hand, laid out like its cells. */
let noises = new Int32Array(0);

function drawNoise(output: Patch, parent: Patch): void {
  const { x, z, width, height, start, stride } = output;
  if (noises.length < stride * (height + 1)) noises = new Int32Array(2 * stride * (height + 1));
  const drawn = noises.fill(0, 0, stride * (height + 1));
  for (let row = 0; row < height; row++) {
    const source = parent.indexOf(x, z + row);
    for (let column = 0; column < width; column++) {
      // All ones on land and zero at sea, which is cheaper than a branch.
      const onLand = (0 - cells[source + column]) >> 31;
      const noise = noiseAt(x + column, z + row);
      drawn[row * stride + column] = noise & onLand;
      cells[start + row * stride + column] = noiseCode(noise, ((x + column) & 1) + 2 * ((z + row) & 1)) & onLand;
    }
  }
  tagTwins(output, drawn);
}

export const riverInit: Rule = {
  title: 'River noise',
  summary: 'Gives each cell of land a random number, from which rivers and hills will come.',
  takes: [['climate', 'biome']],
  gives: 'noise',
  draws: true,
  prepare: () => drawNoise,
};

function traceStrip(start: number, end: number, stride: number, target: number, targetStride: number): void {
  const rowWords = targetStride >> 2;
  let north = fourAt(start - stride);
  let own = fourAt(start);
  for (let at = start | 0, word = target >> 2; at < end; at = (at + stride) | 0, word = (word + rowWords) | 0) {
    const south = fourAt((at + stride) | 0);
    // Every byte starts as NO_RIVER, and those with a differing side are flipped to the river's id.
    words[word] = ~Math.imul(nonZeroBytes(sideDifferences(at, north, own, south) & RIVER_BITS), RIVER ^ NO_RIVER);
    north = own;
    own = south;
  }
}

function traceRivers({ x, z, width, height, start, stride }: Patch, noise: Patch): void {
  for (let column = 0; column < width; column += 4)
    traceStrip(
      noise.indexOf(x + column, z),
      noise.indexOf(x + column, z + height),
      noise.stride,
      start + column,
      stride,
    );
}

export const river: Rule = {
  title: 'River',
  summary: 'Draws a river wherever odd noise meets even noise or the ocean.',
  takes: [['noise']],
  gives: 'river',
  margins: [1],
  draws: false,
  prepare: () => traceRivers,
};

const RIVER_IN = biomeMap({
  ...Object.fromEntries(BIOMES.filter(({ id }) => !IS_OCEANIC[id]).map(({ name }) => [name, 'river'])),
  snowy_tundra: 'frozen_river',
  mushroom_fields: 'mushroom_field_shore',
  mushroom_field_shore: 'mushroom_field_shore',
});

/** The output's strip already holds the biomes. */
function layStrip(start: number, end: number, stride: number, target: number, targetStride: number): void {
  const rowWords = targetStride >> 2;
  for (let at = start | 0, word = target >> 2; at < end; at = (at + stride) | 0, word = (word + rowWords) | 0) {
    const isRiver = ~fourAt(at) & HIGH_BITS;
    if (isRiver === 0) continue;
    const own = words[word];
    words[word] = own ^ ((own ^ lookUpFour(RIVER_IN, own)) & Math.imul(isRiver >>> 7, 255));
  }
}

function layRivers(output: Patch, biomes: Patch, rivers: Patch): void {
  output.copy(biomes);
  const { x, z, width, height, start, stride } = output;
  for (let column = 0; column < width; column += 4)
    layStrip(
      rivers.indexOf(x + column, z),
      rivers.indexOf(x + column, z + height),
      rivers.stride,
      start + column,
      stride,
    );
}

export const riverMix: Rule = {
  title: 'River mix',
  summary: 'Lays the rivers over the land, frozen in the tundra.',
  takes: [['biome'], ['river']],
  draws: false,
  heirs: (biome) => [biome, RIVER_IN[biome]],
  prepare: () => layRivers,
};
