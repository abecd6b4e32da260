import { hash, randomBytes } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';

// A part is a file that is still being written. Its name says by whom, so that one left by a kill can be told from one
// that is in use.

const MACHINE = hash('sha256', hostname()).slice(0, 8);
const PART_NAME = /^\.terrane-([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.part$/;
/** After this a part is abandoned, even if it is another machine's or its process's id has been given out again. */
const LONGEST_PAUSE_MS = 24 * 60 * 60 * 1000;

export function partPathIn(folder: string): string {
  return join(folder, `.terrane-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.part`);
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function removeIfAbandoned(folder: string, [name, machine, pid]: RegExpExecArray): Promise<void> {
  const path = join(folder, name);
  if ((machine === MACHINE && hasEnded(Number(pid))) || Date.now() - (await stat(path)).ctimeMs > LONGEST_PAUSE_MS)
    await rm(path);
}

/** It never fails, since no work depends on it. */
export async function removeAbandonedParts(folder: string): Promise<void> {
  const parts = (await readdir(folder).catch(() => [])).map((name) => PART_NAME.exec(name));
  await Promise.allSettled(parts.map((part) => part && removeIfAbandoned(folder, part)));
}
