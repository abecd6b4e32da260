import * as z from 'zod/mini';
import { READINGS } from '../../core/formats/image/interpret.ts';
import type { Area } from '../../core/layers/patch.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { World } from '../../core/regions/world.ts';
import { type ImageReading, importAtlas, importImage } from '../jobs/importing.ts';
import { createWorld } from '../jobs/regions.ts';
import { AREA, COUNT, checkKind, checkOptions, checkPath } from './options.ts';
import { GENERATE, type GenerateOptions } from './regions.ts';

export interface ImageOptions extends GenerateOptions, ImageReading {}

/** An atlas has the seed of its Minecraft world. */
export interface AtlasOptions extends Omit<GenerateOptions, 'seed'> {
  /** In blocks. */
  area: Area;
  /** Unless given, the atlas is 3,200 km wide. */
  kmPerBlock?: number;
}

const IMAGE = z.partial(z.extend(GENERATE, { readAs: z.enum(READINGS), invert: z.boolean(), rawWidth: COUNT }));
const ATLAS = z.extend(z.omit(GENERATE, { seed: true }), { area: AREA, kmPerBlock: z.optional(z.number()) });

/** Makes a region world from a heightmap or a sketch: a PNG, a JPEG or a 16-bit RAW. */
export async function generateFromImage(path: string, options: ImageOptions = {}): Promise<World> {
  checkPath(path);
  const checked = checkOptions(IMAGE, options);
  return createWorld(checked, await importImage(path, checked));
}

/** Makes a region world from an area of a Minecraft map. */
export function generateAtlas(world: LayerWorld, options: AtlasOptions): World {
  checkKind(world, 'layer');
  const { area, kmPerBlock, ...recipe } = checkOptions(ATLAS, options);
  return createWorld(recipe, importAtlas(world, area, kmPerBlock));
}
