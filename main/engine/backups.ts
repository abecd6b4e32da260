import { link, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { WORLD_EXTENSION } from '../../core/formats/world-names.ts';
import { failure, moveOver, replaceFile, writeBytes } from './files.ts';
import { partPathIn } from './part-files.ts';

/** A backup keeps the extension, so that it opens as any world does. */
const BACKUP_ENDING = `.previous.${WORLD_EXTENSION}`;

export function backupPathOf(path: string): string {
  const { dir, base, name, ext } = parse(path);
  return join(dir, (ext.toLowerCase() === `.${WORLD_EXTENSION}` ? name : base) + BACKUP_ENDING);
}

/** The path of the file that this is the backup of, or else the path itself. */
export function originalPathOf(path: string): string {
  return path.endsWith(BACKUP_ENDING) ? `${path.slice(0, -BACKUP_ENDING.length)}.${WORLD_EXTENSION}` : path;
}

/** The file keeps its own name throughout. A second name for it takes no room, but not every disk allows one. */
async function backUp(path: string): Promise<void> {
  const [backup, part] = [backupPathOf(path), partPathIn(dirname(path))];
  const isLinked = await link(path, part).then(
    () => true,
    () => false,
  );
  if (!isLinked) return writeBytes(backup, await readFile(path));
  await moveOver(part, backup)
    .catch((error) => Promise.reject(failure('write', backup, error)))
    .finally(() => rm(part, { force: true }));
}

/** Replaces a file and keeps what it held. Saving the same bytes again leaves the backup as it is. */
export function writeWithBackup(path: string, bytes: Uint8Array): Promise<void> {
  return replaceFile(
    path,
    (file) => file.writeFile(bytes),
    async (target) => {
      const size = (await stat(target).catch(() => undefined))?.size;
      if (size && (size !== bytes.length || !(await readFile(target)).equals(bytes))) await backUp(target);
    },
  );
}
