import { JavaRandom } from '../../random/java-random.ts';
import { createPerlinPlane } from '../../random/perlin.ts';
import { BIOMES, biomeMap, ID, IS_OCEANIC } from '../biomes.ts';
import { nonZeroBytes } from '../branchless.ts';
import { perSeed, type Wide } from '../dice.ts';
import { cells, fourAt, lookUpFour, type Patch, words } from '../patch.ts';
import type { Fill, Options, Rule } from '../rule.ts';

const CELLS_PER_WAVE = 8;
/** Land is probed for at every fourth cell, as far as this to each side. */
const SHORE_REACH = 8;
const PROBE_SPACING = 4;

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

/** 1 in each byte of four cells that has land at one of the five probes in its column. */
function probeColumn(at: number, stride: number): number {
  let land = 0;
  for (let south = -SHORE_REACH; south <= SHORE_REACH; south += PROBE_SPACING)
    land |= lookUpFour(IS_LAND, fourAt((at + south * stride) | 0));
  return land;
}

/** No temperature's id has this bit. */
const NEAR_LAND_BIT = 7;
/** At `256 * temperature + biome`, with `NEAR_LAND_BIT` set in the temperature for a cell near land. */
const MIXTURES = new Uint8Array(256 * 256);
for (const temperature of TEMPERATURES) {
  for (const { id } of BIOMES) {
    MIXTURES[256 * temperature + id] = mixOcean(id, temperature, false);
    MIXTURES[256 * (temperature | (1 << NEAR_LAND_BIT)) + id] = mixOcean(id, temperature, true);
  }
}

const mixFour = (biomes: number, temperatures: number): number => {
  // Each half of these is an index.
  const even = (biomes & 0x00ff00ff) | ((temperatures & 0x00ff00ff) << 8);
  const odd = ((biomes >> 8) & 0x00ff00ff) | (temperatures & 0xff00ff00);
  return (
    MIXTURES[even & 0xffff] |
    (MIXTURES[odd & 0xffff] << 8) |
    (MIXTURES[even >>> 16] << 16) |
    (MIXTURES[odd >>> 16] << 24)
  );
};

/** The output's row already holds the biomes. Land is probed for only where the water is warm or frozen. */
function mixRow(target: number, width: number, toBiomes: number, stride: number, toTemperatures: number): void {
  // The last four temperatures that were all mild. Zero is four of plain ocean.
  let mildWater = 0;
  // Probes four apart share a place in their words. Each byte keeps a bit for each of the last five columns probed.
  let recentLand = 0;
  let nextProbe = 0;
  for (let at = target | 0, end = (target + width) | 0; at < end; at = (at + 4) | 0) {
    const biomes = words[at >> 2];
    if (lookUpFour(IS_OCEANIC, biomes) === 0) continue;
    let water = fourAt((at + toTemperatures) | 0);
    if (water === mildWater || lookUpFour(NEAR_LAND, water) === water) {
      mildWater = water;
    } else {
      for (nextProbe = Math.max(nextProbe, at - SHORE_REACH); nextProbe <= at + SHORE_REACH; nextProbe += PROBE_SPACING)
        recentLand = ((recentLand << 1) & 0x1e1e1e1e) | probeColumn(nextProbe + toBiomes, stride);
      water |= nonZeroBytes(recentLand) << NEAR_LAND_BIT;
    }
    words[at >> 2] = mixFour(biomes, water);
  }
}

function mixOceans(output: Patch, biomes: Patch, temperatures: Patch): void {
  output.copy(biomes);
  const { x, width } = output;
  for (let z = output.z; z < output.z + output.height; z++) {
    const target = output.indexOf(x, z);
    mixRow(target, width, biomes.indexOf(x, z) - target, biomes.stride, temperatures.indexOf(x, z) - target);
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
