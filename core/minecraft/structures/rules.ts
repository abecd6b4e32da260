import { type BiomeSet, biomeSet, biomesNamed, IS_OCEANIC } from '../../layers/biomes.ts';
import { exclusiveOr48, wrap48 } from '../../random/java-random.ts';
import { type Attempts, byChance, mineshafts, onGrid, slimeChunks } from './attempts.ts';
import type { Chunk } from './chunks.ts';
import type { Site } from './site.ts';
import { strongholds } from './strongholds.ts';

type Test = (site: Site, chunk: Chunk) => boolean;

/** From which release on, where the game tries the structure, and what the place must be like. */
type Rule = [since: number, attempts: Attempts, ...tests: Test[]];

function standsIn(allowed: BiomeSet): Test {
  return (site, chunk) => site.standsIn(chunk, allowed);
}

function surroundedBy(allowed: BiomeSet, blocks: number): Test {
  return (site, chunk) => site.isSurrounded(chunk, blocks, allowed);
}

const VILLAGE_GRID = onGrid(10_387_312, 32, 24);
const VILLAGE_LAND = biomesNamed('plains', 'desert', 'savanna', 'taiga', 'snowy_tundra');
const OLD_VILLAGE_LAND = biomesNamed('plains', 'desert', 'savanna', 'taiga');
const DEEP_WATER = biomeSet(({ name }) => name.startsWith('deep_'));
const WATER = biomeSet(({ family }) => family === 'ocean' || family === 'river');
const DARK_FOREST = biomesNamed('dark_forest', 'dark_forest_hills');
const BEACHES = biomesNamed('beach', 'snowy_beach');
const WRECKING_GROUND = biomeSet(({ family }) => family === 'ocean' || family === 'beach');
const DESERT = standsIn(biomesNamed('desert', 'desert_hills'));
const JUNGLE = standsIn(biomesNamed('jungle', 'jungle_hills', 'bamboo_jungle', 'bamboo_jungle_hills'));
const SWAMP = standsIn(biomesNamed('swamp'));
const SNOW = standsIn(biomesNamed('snowy_tundra', 'snowy_taiga'));
const MONUMENT_GRID = onGrid(10_387_313, 32, 27, true);
const MANSION_GRID = onGrid(10_387_319, 80, 60, true);

/** Up to 1.12 the four temples share one attempt, and its biome decides which is built. */
function templeGrid(saltOffset: number = 0): Attempts {
  return onGrid(14_357_617 + saltOffset, 32, 24);
}

/** In chunks. */
const OUTPOST_CLEARANCE = 10;

/** One attempt in five goes on, unless a village is near. From 1.16 an attempt at a village is enough to stop it. */
const mayHaveOutpost: Test = (site, { chunkX, chunkZ }) => {
  const random = site.random.reseed(exclusiveOr48(wrap48((chunkX >> 4) ^ ((chunkZ >> 4) << 4)), site.seed));
  random.nextSigned();
  if (random.nextInt(5) !== 0) return false;
  const side = 2 * OUTPOST_CLEARANCE + 1;
  const around = { x: chunkX - OUTPOST_CLEARANCE, z: chunkZ - OUTPOST_CLEARANCE, width: side, height: side };
  return !VILLAGE_GRID(site, around).some((village) => site.release >= 16 || standsIn(VILLAGE_LAND)(site, village));
};

/** Each kind's rules, earliest first. Each holds until the next begins. */
const RULES = {
  village: [
    [7, VILLAGE_GRID, surroundedBy(biomesNamed('plains', 'desert', 'savanna'), 0)],
    [10, VILLAGE_GRID, surroundedBy(OLD_VILLAGE_LAND, 0)],
    [13, VILLAGE_GRID, standsIn(OLD_VILLAGE_LAND)],
    [14, VILLAGE_GRID, standsIn(VILLAGE_LAND)],
  ],
  desert_pyramid: [[7, templeGrid(), DESERT]],
  jungle_temple: [
    [7, templeGrid(), JUNGLE],
    [13, templeGrid(2), JUNGLE],
  ],
  swamp_hut: [
    [7, templeGrid(), SWAMP],
    [13, templeGrid(3), SWAMP],
  ],
  igloo: [
    [9, templeGrid(), SNOW],
    [13, templeGrid(1), SNOW],
  ],
  monument: [
    [8, MONUMENT_GRID, standsIn(DEEP_WATER), surroundedBy(WATER, 29)],
    [9, MONUMENT_GRID, surroundedBy(DEEP_WATER, 16), surroundedBy(WATER, 29)],
  ],
  mansion: [[11, MANSION_GRID, surroundedBy(DARK_FOREST, 32)]],
  stronghold: [[7, strongholds]],
  mineshaft: [[7, mineshafts]],
  outpost: [[14, onGrid(165_745_296, 32, 24), mayHaveOutpost, standsIn(VILLAGE_LAND)]],
  shipwreck: [
    [13, onGrid(165_745_295, 16, 8), standsIn(WRECKING_GROUND)],
    [16, onGrid(165_745_295, 24, 20), standsIn(WRECKING_GROUND)],
  ],
  ocean_ruin: [
    [13, onGrid(14_357_621, 16, 8), standsIn(IS_OCEANIC)],
    [16, onGrid(14_357_621, 20, 12), standsIn(IS_OCEANIC)],
  ],
  buried_treasure: [[13, byChance(10_387_320, 0.01), standsIn(BEACHES)]],
  ruined_portal: [[16, onGrid(34_222_645, 40, 25)]],
  slime_chunk: [[7, slimeChunks]],
} satisfies Record<string, Rule[]>;

export type StructureKind = keyof typeof RULES;

export const STRUCTURE_KINDS = Object.keys(RULES) as StructureKind[];

export function firstReleaseOf(kind: StructureKind): number {
  return RULES[kind][0][0];
}

/** How one release places a kind. */
export interface Placement {
  attempts: Attempts;
  isBuilt: Test;
}

/** Undefined if the release lacks the kind. */
export function placementOf(kind: StructureKind, release: number): Placement | undefined {
  const rule = (RULES[kind] as Rule[]).findLast(([since]) => since <= release);
  if (!rule) return undefined;
  const [, attempts, ...tests] = rule;
  return { attempts, isBuilt: (site, chunk) => tests.every((test) => test(site, chunk)) };
}
