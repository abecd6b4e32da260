import * as z from 'zod/mini';
import { exactSampling, sampleCodes } from '../../core/cartography/layer-map/sampling.ts';
import { InputError } from '../../core/input-error.ts';
import { BIOME_OF_ID, type Biome, type BiomeName } from '../../core/layers/biomes.ts';
import type { Generator } from '../../core/layers/generator.ts';
import type { Area } from '../../core/layers/patch.ts';
import { type Custom, type GameRules, WORLD_TYPES, type WorldType } from '../../core/minecraft/game.ts';
import {
  checkArea,
  createGenerator,
  createLayerWorld,
  type LayerWorld,
  MAP_SCALES,
} from '../../core/minecraft/layer-world.ts';
import type { Query } from '../../core/minecraft/search/query.ts';
import { checkSearch, LAST_SEED, parseRange } from '../../core/minecraft/search/search.ts';
import { STRUCTURE_KINDS, type StructureKind } from '../../core/minecraft/structures/rules.ts';
import { locateStructures as locate, type Structure } from '../../core/minecraft/structures.ts';
import { searchSeeds as searchBatches } from '../engine/seed-search.ts';
import { rulesOf, USUAL_SCALE } from '../jobs/minecraft.ts';
import { checkKind, checkOptions, SEED, type Seed, WORK, type WorkOptions } from './options.ts';

interface RulesOptions {
  /** Java Edition 1.7 to 1.17, such as `'1.16.5'`; 1.8 unless given. */
  version?: string;
  worldType?: WorldType;
  /** A customized world's. */
  generatorOptions?: Partial<Custom>;
}

export interface MinecraftOptions extends RulesOptions {
  /** A 64-bit number or any text. */
  seed: Seed;
}

export interface SearchOptions extends RulesOptions, WorkOptions {
  /** The first seed to try; 1 unless given. */
  from?: Seed;
  /** The last; the greatest that there is unless given. */
  to?: Seed;
}

/** Blocks to a cell. */
export type Scale = 1 | 4 | 16 | 64 | 256;

const RULES = z.partial(
  z.strictObject({ version: z.string(), worldType: z.enum(WORLD_TYPES), generatorOptions: z.looseObject({}) }),
);
const MINECRAFT = z.extend(RULES, { seed: SEED });
const SEARCH = z.partial(z.extend(RULES, { ...WORK, from: SEED, to: SEED }));

/** A generator keeps its last patches, which makes a run of nearby questions quick. */
const generators = new WeakMap<LayerWorld, Generator>();

function gameRules({ version, worldType, generatorOptions }: RulesOptions): GameRules {
  return rulesOf(version, worldType, JSON.stringify(generatorOptions));
}

/** The layer world of a seed. */
export function createMinecraftWorld(options: MinecraftOptions): LayerWorld {
  const { seed, ...rules } = checkOptions(MINECRAFT, options);
  return createLayerWorld({ game: { seed, ...gameRules(rules) } });
}

/** The biomes' ids, row by row. The area is in cells of the scale. */
export function mapBiomes(world: LayerWorld, area: Area, scale: Scale = USUAL_SCALE): Uint8Array {
  checkKind(world, 'layer');
  if (!MAP_SCALES.includes(scale)) throw new InputError(`The scale must be one of ${MAP_SCALES.join(', ')}.`);
  checkArea(area, scale);
  const generator = generators.get(world) ?? createGenerator(world);
  generators.set(world, generator);
  return sampleCodes(generator, exactSampling(generator.nodes, scale), area);
}

/** The biome of the block that holds a position. */
export function biomeAt(world: LayerWorld, x: number, z: number): BiomeName {
  const [id] = mapBiomes(world, { x: Math.floor(x), z: Math.floor(z), width: 1, height: 1 }, 1);
  return (BIOME_OF_ID.get(id) as Biome).name;
}

/** The structures that start in an area of blocks: those of some kinds, or all. */
export function locateStructures(
  world: LayerWorld,
  area: Area,
  kinds: readonly StructureKind[] = STRUCTURE_KINDS,
): Structure[] {
  checkKind(world, 'layer');
  if (!(Array.isArray(kinds) && kinds.every((kind) => STRUCTURE_KINDS.includes(kind))))
    throw new InputError(`The kinds must be a list of some of ${STRUCTURE_KINDS.join(', ')}.`);
  return locate(world, area, [...new Set(kinds)]);
}

/** Yields the seeds that match, in order, from every core. Leaving the loop ends the search. */
export async function* searchSeeds(query: Query, options: SearchOptions = {}): AsyncGenerator<bigint, void> {
  const { from = '1', to = String(LAST_SEED), threads, signal, ...rules } = checkOptions(SEARCH, options);
  const search = checkSearch({ rules: gameRules(rules), query });
  signal?.throwIfAborted();
  const work = { threads, signal: signal ?? new AbortController().signal };
  for await (const { seeds } of searchBatches(search, parseRange(from, to), work)) {
    for (const seed of seeds) {
      signal?.throwIfAborted();
      yield seed;
    }
  }
}
