import type { Command } from 'commander';
import { isLayerWorld } from '../../core/formats/world-file.ts';
import { InputError } from '../../core/input-error.ts';
import type { World } from '../../core/regions/world.ts';
import { readWorld, writeWorld } from '../engine/world-files.ts';
import type { ProgressListener } from '../jobs/regions.ts';
import { checkWorldTarget } from '../jobs/targets.ts';
import { showProgress } from './terminal.ts';

export interface WorldOutput {
  output: string;
  force?: boolean;
}

/** Progress is shown once in so many years. */
const SHOWN_YEARS = 50;

export function addWorldOutput(command: Command): void {
  command
    .requiredOption('-o, --output <file>', 'the .terrane file to write')
    .option('--force', 'replace the file if it exists');
}

/** `advice` says what to do with a layer world. */
export async function readRegionWorld(path: string, advice: string): Promise<World> {
  const world = await readWorld(path);
  if (isLayerWorld(world)) throw new InputError(`"${path}" is an endless layer world. ${advice}`);
  return world;
}

/** `input` is the world that the command reads. */
export async function checkWorldOutput({ output, force }: WorldOutput, input?: string): Promise<void> {
  if (output === '-' || /\.(png|json)$/i.test(output)) {
    throw new InputError(
      'This command writes a .terrane file. Make one, then get a picture or data from it with terrane export.',
    );
  }
  await checkWorldTarget(output, force, input);
}

export function progressUntil(lastYear: number): ProgressListener {
  return {
    onStage: ({ title }) => showProgress(`${title}…`),
    onYear: (year) => year % SHOWN_YEARS === 0 && showProgress(`Year ${year} of ${lastYear}…`),
  };
}

export async function saveRegionWorld(world: World, { output }: WorldOutput): Promise<void> {
  showProgress('Saving…');
  await writeWorld(output, world);
  showProgress('');
}
