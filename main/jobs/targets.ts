import { existsSync } from 'node:fs';
import { InputError } from '../../core/input-error.ts';
import { backupPathOf } from '../engine/backups.ts';
import { checkWritable, targetOf } from '../engine/files.ts';
import { isWorldFile } from '../engine/world-files.ts';
import { OptionError } from './option-error.ts';

/** The paths of the files that a job reads, where it was given them. */
export type Inputs = (string | undefined)[];

function needsForce(path: string, reason: string): OptionError {
  return new OptionError((spell) => `"${path}" ${reason}. Add ${spell('force')} to replace it.`);
}

async function isAmong(path: string, inputs: Inputs): Promise<boolean> {
  const read = await Promise.all(inputs.filter((input) => input !== undefined).map(targetOf));
  return read.includes(await targetOf(path));
}

/** A world replaces no file unasked, and what it replaces must not take the place of the backup that it was made from. */
export async function checkWorldTarget(path: string, force: boolean = false, input?: string): Promise<void> {
  await checkWritable(path);
  if (!existsSync(path)) return;
  if (await isAmong(backupPathOf(await targetOf(path)), [input]))
    throw new InputError(`Replacing "${path}" would replace its backup, "${input}", too. Save under another name.`);
  if (!force) throw needsForce(path, 'exists');
}

/** An export can be made again, so it replaces any file unasked but a world, and never one that it is made from. */
export async function checkExportTarget(path: string, force: boolean = false, inputs: Inputs = []): Promise<void> {
  if (await isAmong(path, inputs)) throw new InputError(`The export is made from "${path}". Give it another name.`);
  if (!force && (await isWorldFile(path))) throw needsForce(path, 'is a world file');
}
