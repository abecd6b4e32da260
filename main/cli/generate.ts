import type { Command } from 'commander';
import { PARAMETERS } from '../../core/regions/recipe.ts';
import type { Parameter } from '../../core/regions/stage.ts';
import { BLANK, TEMPLATE_NAMES } from '../../core/regions/terrain/templates.ts';
import type { Settings } from '../../core/regions/world.ts';
import { MOST_YEARS, USUAL_YEARS } from '../../core/regions/years.ts';
import { createWorld } from '../jobs/regions.ts';
import { collectSetting, wholeNumber } from './options.ts';
import { addWorldOutput, checkWorldOutput, progressUntil, saveRegionWorld, type WorldOutput } from './region-world.ts';
import { addSourceOptions, readSource, type SourceOptions } from './source.ts';
import { formatTable } from './terminal.ts';

interface GenerateOptions extends WorldOutput, SourceOptions {
  cells?: string;
  template?: string;
  years: number;
  set?: Settings;
}

function describeParameter(parameter: Parameter): string {
  const range =
    parameter.type === 'choice' ? parameter.choices.join(', ') : `${parameter.minimum} to ${parameter.maximum}`;
  const usual = typeof parameter.default === 'function' ? '' : `; default ${parameter.default}`;
  return `${parameter.help} (${range}${usual})`;
}

async function generate(options: GenerateOptions): Promise<void> {
  const { seed, years, cells, template, set } = options;
  const settings = { ...set, ...(cells !== undefined && { cells }), ...(template !== undefined && { template }) };
  await checkWorldOutput(options, options.world);
  const world = createWorld({ seed, years, settings }, await readSource(options), progressUntil(years));
  await saveRegionWorld(world, options);
}

export function define(command: Command): void {
  const settings = Array.from(PARAMETERS, ([key, parameter]) => [`  ${key}`, describeParameter(parameter)] as const);
  command
    .option('--cells <count>', `how many cells (default: ${PARAMETERS.get('cells')?.default})`)
    .option('--template <name>', [...TEMPLATE_NAMES, BLANK].join(', '))
    .option(
      '--years <count>',
      `years of history, up to ${MOST_YEARS}; 0 is the world as founded`,
      wholeNumber(0),
      USUAL_YEARS,
    )
    .option('--set <key=value>', 'one of the settings below; may be repeated', collectSetting)
    .addHelpText('after', `\nWith no --seed, one is rolled.\n\nSettings:\n${formatTable(settings)}`)
    .action(generate);
  addWorldOutput(command);
  addSourceOptions(command);
}
