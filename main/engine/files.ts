import { access, constants, type FileHandle, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError, messageOf } from '../../core/input-error.ts';
import { partPathIn, removeAbandonedParts } from './part-files.ts';

const UNREACHABLE = 'The drive cannot be reached. It may have been disconnected.';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The file would be larger than this disk or account allows.',
  ENAMETOOLONG: 'The name is too long.',
  EBUSY: 'Another program is using it.',
  EIO: 'The drive reported a fault. It may have been disconnected.',
  ENODEV: UNREACHABLE,
  ENXIO: UNREACHABLE,
  ENOTCONN: UNREACHABLE,
  ESTALE: UNREACHABLE,
};

/** Windows refuses to replace a file while a virus scanner or a syncing program reads it, which is soon over. */
const RENAME_WAITS_MS = process.platform === 'win32' ? [50, 150, 400, 1000, 2000] : [];

/** The error keeps its name, which callers use to tell a cancellation or a question from a fault. */
export function failure(action: string, path: string, error: unknown): Error {
  const { code = '', name } = error as NodeJS.ErrnoException;
  const hint = action === 'write' && code === 'ENOENT' ? ' If it was on another drive, that may be disconnected.' : '';
  const cause = (CAUSES[code] ?? messageOf(error)) + hint;
  return Object.assign(new InputError(`Cannot ${action} "${path}". ${cause}`), { name });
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

/** Where a path leads, so that writing through a link keeps the link. */
export function targetOf(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/** Fails before any long work is done for a file that could not be written. */
export async function checkWritable(path: string): Promise<void> {
  try {
    if (path.endsWith('/') || path.endsWith(sep)) throw new InputError("That is a folder's name. Add the file's.");
    const target = await targetOf(path);
    const existing = await stat(target).catch(() => undefined);
    if (existing && !existing.isFile())
      throw new InputError(existing.isDirectory() ? CAUSES.EISDIR : 'It is not a plain file.');
    await access(dirname(target), constants.W_OK);
    // A rename would replace even a read-only file.
    if (existing) await access(target, constants.W_OK);
  } catch (error) {
    throw failure('write', path, error);
  }
}

export async function moveOver(from: string, to: string): Promise<void> {
  for (const waitMs of RENAME_WAITS_MS) {
    try {
      return await rename(from, to);
    } catch {
      await setTimeout(waitMs);
    }
  }
  await rename(from, to);
}

/** Not every kind of disk has owners and modes, and only root may give a file away. */
async function inheritRights(file: FileHandle, target: string): Promise<void> {
  const existing = await stat(target).catch(() => undefined);
  if (existing) await Promise.allSettled([file.chown(existing.uid, existing.gid), file.chmod(existing.mode)]);
}

/** Makes a rename outlast a power cut, on the systems that need it and allow it. */
async function syncFolder(folder: string): Promise<void> {
  await using handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
}

async function writePart(part: string, target: string, write: (file: FileHandle) => Promise<unknown>): Promise<void> {
  await using file = await open(part, 'wx');
  await inheritRights(file, target);
  await write(file);
  await file.sync();
}

/**
 * Lets `write` fill a temporary file, which then takes the path's place, so the file is either as it was or whole.
 * Exports can be larger than memory, which is why this takes a writer and not bytes. `beforeReplacing` runs once the
 * new file is safely on the disk.
 */
export async function replaceFile(
  path: string,
  write: (file: FileHandle) => Promise<unknown>,
  beforeReplacing?: (target: string) => Promise<void>,
): Promise<void> {
  await checkWritable(path);
  const target = await targetOf(path);
  const folder = dirname(target);
  await removeAbandonedParts(folder);
  const part = partPathIn(folder);
  try {
    await writePart(part, target, write);
    await beforeReplacing?.(target);
    await moveOver(part, target);
  } catch (error) {
    await rm(part, { force: true }).catch(() => undefined);
    throw failure('write', path, error);
  }
  await syncFolder(folder);
}

/** The file is either as it was or whole. */
export function writeBytes(path: string, bytes: Uint8Array | string): Promise<void> {
  return replaceFile(path, (file) => file.writeFile(bytes));
}
