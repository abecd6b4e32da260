import { existsSync } from 'node:fs';
import { type AnyWorld, isLayerWorld } from '../../core/formats/world-file.ts';
import { isLevelName } from '../../core/formats/world-names.ts';
import { InputError } from '../../core/input-error.ts';
import { parseVersion } from '../../core/minecraft/game.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { World } from '../../core/regions/world.ts';
import { isFolder } from '../engine/files.ts';
import { readLevel, readWorld, writeWorld } from '../engine/world-files.ts';
import { checkKind } from './options.ts';

/** Writes a `.terrane` file, whole or not at all. Replacing a file takes `force`. */
export async function saveWorld(world: AnyWorld, path: string, { force }: { force?: boolean } = {}): Promise<void> {
  if (!isLayerWorld(Object(world))) checkKind(world, 'region');
  if (!force && existsSync(path)) throw new InputError(`"${path}" exists. Set force to replace it.`);
  await writeWorld(path, world);
}

/** Opens a region world's file. */
export async function openWorld(path: string): Promise<World> {
  const world = await readWorld(path);
  if (isLayerWorld(world)) throw new InputError(`"${path}" is a layer world. Open it with openMinecraftWorld.`);
  return world;
}

/** Opens a `level.dat`, its folder, or a layer world's file. `version` is for a save that does not name its own. */
export async function openMinecraftWorld(path: string, { version }: { version?: string } = {}): Promise<LayerWorld> {
  if (isLevelName(path) || (await isFolder(path)))
    return readLevel(path, version === undefined ? undefined : parseVersion(version));
  const world = await readWorld(path);
  if (isLayerWorld(world)) return world;
  throw new InputError(`"${path}" is a region world. Open it with openWorld.`);
}
