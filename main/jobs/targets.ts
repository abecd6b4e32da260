import { existsSync } from 'node:fs';
import { checkWritable } from '../engine/files.ts';
import { isWorldFile } from '../engine/world-files.ts';
import { OptionError } from './option-error.ts';

function needsForce(path: string, reason: string): OptionError {
  return new OptionError((spell) => `"${path}" ${reason}. Add ${spell('force')} to replace it.`);
}

/** A world replaces no file unasked. */
export async function checkWorldTarget(path: string, force: boolean = false): Promise<void> {
  await checkWritable(path);
  if (!force && existsSync(path)) throw needsForce(path, 'exists');
}

/** An export can be made again, so it replaces any file unasked but a world. */
export async function checkExportTarget(path: string, force: boolean = false): Promise<void> {
  if (!force && (await isWorldFile(path))) throw needsForce(path, 'is a world file');
}
