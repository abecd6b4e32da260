import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../scratch.ts';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

/** Runs the built command line in a folder. */
export function terrane(folder: string, ...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** What a command that works and prints nothing gives. */
export const QUIET = { status: 0, stdout: '', stderr: '' };

/** A scratch folder, with ways to run a line of words there and to read what that wrote. */
export function scratchShell() {
  const folder = scratchFolder();
  return {
    folder,
    run: (line: string) => terrane(folder, ...line.split(' ')),
    read: (name: string) => readFileSync(join(folder, name)),
  };
}
