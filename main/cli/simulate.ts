import type { Command } from 'commander';
import { MOST_YEARS, USUAL_YEARS } from '../../core/regions/years.ts';
import { runFurther } from '../jobs/regions.ts';
import { wholeNumber } from './options.ts';
import {
  addWorldOutput,
  checkWorldOutput,
  progressUntil,
  readRegionWorld,
  saveRegionWorld,
  type WorldOutput,
} from './region-world.ts';

async function simulate(path: string, { years, ...output }: WorldOutput & { years: number }): Promise<void> {
  await checkWorldOutput(output, path);
  const world = await readRegionWorld(path, 'Only a region world has a history.');
  await saveRegionWorld(runFurther(world, years, progressUntil(world.recipe.years + years)), output);
}

export function define(command: Command): void {
  command
    .argument('<world>', 'a .terrane file')
    .option('--years <count>', `how many more years, up to ${MOST_YEARS} in all`, wholeNumber(0), USUAL_YEARS)
    .action(simulate);
  addWorldOutput(command);
}
