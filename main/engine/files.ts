import { readFile, stat } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { writeFile } from 'atomically';
import { isArchive } from '../../core/formats/world-file/archive.ts';
import { decodeWorld, encodeWorld, WORLD_EXTENSION } from '../../core/formats/world-file.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { World } from '../../core/regions/world.ts';

/** Several times the file of the largest world. */
const LARGEST_WORLD_BYTES = 512 << 20;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

function failure(action: string, path: string, error: unknown): InputError {
  return new InputError(
    `Cannot ${action} "${path}". ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`,
  );
}

export async function readWorld(path: string): Promise<World> {
  try {
    if ((await stat(path)).size > LARGEST_WORLD_BYTES)
      throw new InputError('The file is too large to be a Terrane world.');
    return await decodeWorld(await readFile(path));
  } catch (error) {
    throw failure('open', path, error);
  }
}

/** Fails early, and keeps a mistyped folder from being created. */
export async function checkWritable(path: string): Promise<void> {
  try {
    await stat(dirname(resolve(path)));
    const existing = await stat(path).catch(() => undefined);
    if (existing && !existing.isFile())
      throw new InputError(existing.isDirectory() ? CAUSES.EISDIR : 'It is not a plain file.');
  } catch (error) {
    throw failure('write', path, error);
  }
}

/** The file is either as it was or whole: the bytes go to a temporary file, which then takes its place. */
export async function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  await checkWritable(path);
  try {
    await writeFile(path, bytes);
  } catch (error) {
    throw failure('write', path, error);
  }
}

export async function writeWorld(path: string, world: World): Promise<void> {
  await writeBytes(path, await encodeWorld(world));
}

/** Whether a file holds a world, or is named as one. An export must not replace it unasked. */
export async function isWorldFile(path: string): Promise<boolean> {
  const isFile = (await stat(path).catch(() => undefined))?.isFile();
  return isFile === true && (extname(path).toLowerCase() === `.${WORLD_EXTENSION}` || isArchive(await readFile(path)));
}
