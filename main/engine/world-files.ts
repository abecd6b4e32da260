import { open, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isArchive } from '../../core/formats/world-file/archive.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import { isLevelName, LARGEST_WORLD_BYTES, WORLD_EXTENSION } from '../../core/formats/world-names.ts';
import type { Version } from '../../core/minecraft/game.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { writeWithBackup } from './backups.ts';
import { isFolder, readAs, writeBytes } from './files.ts';

// Each reader and writer is loaded when it is needed, since a command that uses one seldom uses another.

export async function readWorld(path: string): Promise<AnyWorld> {
  const { decodeWorld } = await import('../../core/formats/world-file.ts');
  return readAs(path, LARGEST_WORLD_BYTES, decodeWorld);
}

export async function writeWorld(path: string, world: AnyWorld, keepsBackup: boolean = true): Promise<void> {
  const { encodeWorld } = await import('../../core/formats/world-file.ts');
  await (keepsBackup ? writeWithBackup : writeBytes)(path, await encodeWorld(world));
}

export async function readLevel(path: string, version?: Version): Promise<LayerWorld> {
  const { decodeLevel, LARGEST_LEVEL_BYTES } = await import('../../core/minecraft/level-dat.ts');
  return readAs((await isFolder(path)) ? join(path, 'level.dat') : path, LARGEST_LEVEL_BYTES, (bytes) =>
    decodeLevel(bytes, version),
  );
}

/** Whether a file holds a world of Terrane's or Minecraft's, or is named as one. An export must not replace it unasked. */
export async function isWorldFile(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  if (extname(path).toLowerCase() === `.${WORLD_EXTENSION}` || isLevelName(path)) return true;
  await using file = await open(path);
  return isArchive((await file.read(Buffer.alloc(2))).buffer);
}
