import * as z from 'zod/mini';
import { type AnyWorld, isLayerWorld } from '../../core/formats/world-file.ts';
import { isLevelName } from '../../core/formats/world-names.ts';
import { InputError } from '../../core/input-error.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { World } from '../../core/regions/world.ts';
import { isFolder } from '../engine/files.ts';
import { readWorld, writeWorld } from '../engine/world-files.ts';
import { openLevel } from '../jobs/minecraft.ts';
import { checkWorldTarget } from '../jobs/targets.ts';
import { checkKind, checkOptions, checkPath } from './options.ts';

const SAVE = z.strictObject({ force: z.optional(z.boolean()) });
const OPEN = z.strictObject({ version: z.optional(z.string()) });

/** Writes a `.terrane` file, whole or not at all. Replacing a file takes `force`. */
export async function saveWorld(world: AnyWorld, path: string, options: { force?: boolean } = {}): Promise<void> {
  if (!isLayerWorld(Object(world))) checkKind(world, 'region');
  checkPath(path);
  await checkWorldTarget(path, checkOptions(SAVE, options).force);
  await writeWorld(path, world);
}

/** Opens a region world's file. */
export async function openWorld(path: string): Promise<World> {
  checkPath(path);
  const world = await readWorld(path);
  if (isLayerWorld(world)) throw new InputError(`"${path}" is a layer world. Open it with openMinecraftWorld.`);
  return world;
}

/** Opens a `level.dat`, its folder, or a layer world's file. `version` is for a save that does not name its own. */
export async function openMinecraftWorld(path: string, options: { version?: string } = {}): Promise<LayerWorld> {
  checkPath(path);
  const { version } = checkOptions(OPEN, options);
  if (isLevelName(path) || (await isFolder(path))) return openLevel(path, version);
  const world = await readWorld(path);
  if (isLayerWorld(world)) return world;
  throw new InputError(`"${path}" is a region world. Open it with openWorld.`);
}
