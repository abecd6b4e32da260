import { JavaRandom } from '../../random/java-random.ts';
import { createPerlinPlane } from '../../random/perlin.ts';
import { biomeMap, ID, IS_OCEANIC } from '../biomes.ts';
import { perSeed, type Wide } from '../dice.ts';
import { EVERY_BYTE, nonZeroBytes } from '../marks.ts';
import { cells, fourAt, growArea, Patch, words } from '../patch.ts';
import type { Fill, Options, Rule } from '../rule.ts';

const CELLS_PER_WAVE = 8;
/** Land is looked for at every fourth cell, as far as this to each side. */
const SHORE_REACH = 8;

const DEEP = biomeMap({
  ocean: 'deep_ocean',
  lukewarm_ocean: 'deep_lukewarm_ocean',
  cold_ocean: 'deep_cold_ocean',
  frozen_ocean: 'deep_frozen_ocean',
});
const NEAR_LAND = biomeMap({ warm_ocean: 'lukewarm_ocean', frozen_ocean: 'cold_ocean' });

export const TEMPERATURES = [ID.warm_ocean, ID.lukewarm_ocean, ID.ocean, ID.cold_ocean, ID.frozen_ocean];

function oceanOfNoise(noise: number): number {
  if (noise > 0.4) return ID.warm_ocean;
  if (noise > 0.2) return ID.lukewarm_ocean;
  if (noise < -0.4) return ID.frozen_ocean;
  return noise < -0.2 ? ID.cold_ocean : ID.ocean;
}

export const oceanTemperature: Rule = {
  title: 'Ocean temperature',
  summary: 'Lays broad zones of warm, lukewarm, cold and frozen water, from Perlin noise.',
  takes: [],
  gives: 'ocean',
  draws: false,
  heirs: () => TEMPERATURES,
  prepare(_options: Options, worldSeed: Wide): Fill {
    const plane = perSeed(worldSeed, (seed) => createPerlinPlane(new JavaRandom(seed)));
    return ({ x, z, width, height, start, stride }) => {
      const noise = plane();
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          cells[start + row * stride + column] = oceanOfNoise(
            noise((x + column) / CELLS_PER_WAVE, (z + row) / CELLS_PER_WAVE),
          );
        }
      }
    };
  },
};

export function mixOcean(biome: number, temperature: number, isNearLand: boolean): number {
  if (!IS_OCEANIC[biome]) return biome;
  if (isNearLand && NEAR_LAND[temperature] !== temperature) return NEAR_LAND[temperature];
  return biome === ID.deep_ocean ? DEEP[temperature] : temperature;
}

/** What a biome may become in water of a temperature. */
export function mixturesOf(biome: number, temperature: number): number[] {
  return [false, true].map((isNearLand) => mixOcean(biome, temperature, isNearLand));
}

const IS_LAND = IS_OCEANIC.map((isOceanic) => 1 - isOceanic);
const ALL_LAND = 4 * EVERY_BYTE;
const land = new Patch();

const isUniform = (four: number): boolean => four === Math.imul(four & 255, EVERY_BYTE);

/** Spreads each flag of land west over its row's five probes. Probes four apart share a place in their words. */
function probeRows({ width, height, start, stride }: Patch): void {
  for (let row = 0; row < height; row++) {
    const first = (start + row * stride) >> 2;
    // Each byte keeps a bit for each of the last five words.
    let recent = 0;
    for (let word = first + ((width - 1) >> 2); word >= first; word = (word - 1) | 0) {
      recent = ((recent << 1) & 0x1e1e1e1e) | words[word];
      words[word] = recent;
    }
  }
}

const mixFour = (biomes: number, temperatures: number, nearLand: number): number => {
  const first = mixOcean(biomes & 255, temperatures & 255, (nearLand & 1) !== 0);
  if (isUniform(biomes) && isUniform(temperatures) && isUniform(nearLand)) return Math.imul(first, EVERY_BYTE);
  let mixed = first;
  for (let shift = 8; shift < 32; shift += 8) {
    mixed |= mixOcean((biomes >> shift) & 255, (temperatures >> shift) & 255, ((nearLand >> shift) & 1) !== 0) << shift;
  }
  return mixed;
};

function mixOceans(output: Patch, biomes: Patch, temperatures: Patch): void {
  const { x, z, width, height, start, stride } = output;
  land.translate(biomes, growArea(output, SHORE_REACH), IS_LAND);
  probeRows(land);
  // Four rows down, in words.
  const down = land.stride;
  for (let row = 0; row < height; row++) {
    const biomeStart = biomes.indexOf(x, z + row);
    const temperatureStart = temperatures.indexOf(x, z + row);
    const target = start + row * stride;
    for (let column = 0, probe = (land.start + row * land.stride) >> 2; column < width; column += 4, probe++) {
      const four = fourAt(biomeStart + column);
      // The probes' middle row still says, in its third bit, which of these four cells are land.
      const middle = words[probe + 2 * down];
      if ((middle & ALL_LAND) === ALL_LAND) {
        words[(target + column) >> 2] = four;
      } else {
        const nearLand =
          words[probe] | words[probe + down] | middle | words[probe + 3 * down] | words[probe + 4 * down];
        words[(target + column) >> 2] = mixFour(four, fourAt(temperatureStart + column), nonZeroBytes(nearLand));
      }
    }
  }
}

export const oceanMix: Rule = {
  title: 'Ocean mix',
  summary: 'Gives each ocean its temperature, kept milder near land.',
  takes: [['biome'], ['ocean']],
  margins: [SHORE_REACH, 0],
  draws: false,
  heirs: (biome) => TEMPERATURES.flatMap((temperature) => mixturesOf(biome, temperature)),
  prepare: () => mixOceans,
};
