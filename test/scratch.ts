import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let root: string | undefined;

export function removeScratch() {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  root = undefined;
}

process.on('exit', removeScratch);

/** A new, empty folder. Its path has a space and non-Latin letters, as users' paths do. */
export function scratchFolder() {
  root ??= mkdtempSync(join(tmpdir(), 'terrane '));
  return mkdtempSync(join(root, 'мир '));
}
