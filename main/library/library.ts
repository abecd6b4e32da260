// The entry point of the npm package. docs/library.md describes all that it exports.

export type { Summary } from '../../core/almanac/summary.ts';
export type { Outcome } from '../../core/editing/apply.ts';
export type { Edit } from '../../core/editing/edits.ts';
export { InputError } from '../../core/input-error.ts';
export { BIOME_OF_ID as MINECRAFT_BIOMES, type BiomeName } from '../../core/layers/biomes.ts';
export type { Area } from '../../core/layers/patch.ts';
export type { LayerWorld } from '../../core/minecraft/layer-world.ts';
export type { Query } from '../../core/minecraft/search/query.ts';
export type { StructureKind } from '../../core/minecraft/structures/rules.ts';
export type { Structure } from '../../core/minecraft/structures.ts';
export type { World } from '../../core/regions/world.ts';
export type { RemakeOptions } from '../jobs/regions.ts';
export { type BiomeExportOptions, type ExportOptions, exportBiomes, exportWorld } from './exports.ts';
export { openMinecraftWorld, openWorld, saveWorld } from './files.ts';
export { type AtlasOptions, generateAtlas, generateFromImage, type ImageOptions } from './importing.ts';
export {
  biomeAt,
  createMinecraftWorld,
  locateStructures,
  type MinecraftOptions,
  mapBiomes,
  type SearchOptions,
  searchSeeds,
} from './minecraft.ts';
export {
  editWorld,
  type GenerateOptions,
  generateWorld,
  remakeWorld,
  simulateWorld,
  summarizeWorld,
} from './regions.ts';
export { type WorldData, worldData } from './world-data.ts';
