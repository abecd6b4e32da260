import type { Command } from 'commander';
import { applyEdits } from '../../core/editing/apply.ts';
import { parseJsonFile } from '../../core/formats/json-file.ts';
import { InputError } from '../../core/input-error.ts';
import { REROLLS } from '../../core/regions/recipe.ts';
import type { Settings } from '../../core/regions/world.ts';
import { readAs } from '../engine/files.ts';
import { remake } from '../jobs/regions.ts';
import { collectSetting } from './options.ts';
import {
  addWorldOutput,
  checkWorldOutput,
  readRegionWorld,
  saveRegionWorld,
  type WorldOutput,
} from './region-world.ts';

interface EditOptions extends WorldOutput {
  edits?: string;
  set?: Settings;
  reroll?: string[];
  discard?: boolean;
}

const LARGEST_EDITS_BYTES = 64 << 20;

async function edit(path: string, options: EditOptions): Promise<void> {
  const { set: settings, reroll, discard } = options;
  const isRemade = settings !== undefined || reroll !== undefined;
  if (options.edits === undefined && !isRemade) throw new InputError('Give --edits, --set or --reroll.');
  await checkWorldOutput(options, path);
  const opened = await readRegionWorld(path, 'Make an atlas of it first, with terrane generate --minecraft.');
  const edits = options.edits === undefined ? [] : await readAs(options.edits, LARGEST_EDITS_BYTES, parseJsonFile);
  const remade = isRemade ? remake(opened, { settings, reroll, discard }) : { world: opened, notes: [] };
  const { world, notes } = applyEdits(remade.world, edits);
  await saveRegionWorld(world, options);
  for (const note of [...remade.notes, ...notes]) console.log(note);
}

export function define(command: Command): void {
  command
    .argument('<world>', 'a .terrane file')
    .option('--edits <file>', 'a JSON list of edits')
    .option('--set <key=value>', 'change a setting first; may be repeated', collectSetting)
    .option(
      '--reroll <stage>',
      `roll again first; may be repeated: ${[...REROLLS.keys()].join(', ')}`,
      (stage, earlier: string[] = []) => [...earlier, stage],
    )
    .option('--discard', 'go on even if --set or --reroll leaves no place for some earlier edit')
    .action(edit);
  addWorldOutput(command);
}
