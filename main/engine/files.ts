import { randomUUID } from 'node:crypto';
import { chmod, type FileHandle, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { writeFile } from 'atomically';
import { InputError, messageOf } from '../../core/input-error.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

/** The error keeps its name, which callers use to tell a cancellation or a question from a fault. */
export function failure(action: string, path: string, error: unknown): Error {
  const { code = '', name } = error as NodeJS.ErrnoException;
  return Object.assign(new InputError(`Cannot ${action} "${path}". ${CAUSES[code] ?? messageOf(error)}`), { name });
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** Reads and decodes a file. Any failure is reported with the path. */
export async function readAs<Contents>(
  path: string,
  mostBytes: number,
  decode: (bytes: Uint8Array) => Contents | Promise<Contents>,
): Promise<Contents> {
  try {
    if ((await stat(path)).size > mostBytes)
      throw new InputError(`It is over ${mostBytes >> 20} MB, which is too large.`);
    return await decode(await readFile(path));
  } catch (error) {
    throw failure('open', path, error);
  }
}

/** Fails before any long work is done for a file that could not be written. */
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

/**
 * Lets `write` fill a temporary file, which then takes the path's place, so the file is either as it was or whole.
 * Exports can be larger than memory, which is why this takes a writer and not bytes.
 */
export async function replaceFile(path: string, write: (file: FileHandle) => Promise<unknown>): Promise<void> {
  await checkWritable(path);
  // Writing through a link keeps the link.
  const target = await realpath(path).catch(() => path);
  const temporary = join(dirname(target), `.terrane-${randomUUID()}.part`);
  try {
    const file = await open(temporary, 'wx');
    try {
      await write(file);
      await file.sync();
    } finally {
      await file.close();
    }
    const existing = await stat(target).catch(() => undefined);
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw failure('write', path, error);
  }
}

/** The file is either as it was or whole. */
export async function writeBytes(path: string, bytes: Uint8Array | string): Promise<void> {
  await checkWritable(path);
  await writeFile(path, bytes).catch((error) => Promise.reject(failure('write', path, error)));
}
