import { existsSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { rollSeed } from '../../core/random/seed.ts';
import { generateWorld } from '../../core/regions/pipeline.ts';
import { createRecipe, PARAMETERS } from '../../core/regions/recipe.ts';
import type { Parameter } from '../../core/regions/stage.ts';
import { TEMPLATE_NAMES } from '../../core/regions/terrain/templates.ts';
import { checkWritable } from '../engine/files.ts';
import { writeWorld } from '../engine/world-files.ts';
import { formatTable, showProgress, wholeNumber } from './terminal.ts';

interface Options {
  seed?: string;
  cells?: string;
  template?: string;
  years?: number;
  set?: [string, string][];
  output: string;
  force?: boolean;
}

function collectSetting(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as key=value.');
  return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1)]];
}

function describeParameter(parameter: Parameter): string {
  const range =
    parameter.type === 'choice' ? parameter.choices.join(', ') : `${parameter.minimum} to ${parameter.maximum}`;
  const usual = typeof parameter.default === 'function' ? '' : `; default ${parameter.default}`;
  return `${parameter.help} (${range}${usual})`;
}

async function generate({
  seed = rollSeed(),
  cells,
  template,
  years = 0,
  set = [],
  output,
  force,
}: Options): Promise<void> {
  if (years > 0)
    throw new InputError('This version makes worlds as founded and simulates no history, so --years must be 0.');
  const named = Object.entries({ cells, template }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  const recipe = createRecipe(seed, Object.fromEntries([...set, ...named]));
  if (output === '-' || /\.(png|json)$/i.test(output)) {
    throw new InputError(
      'generate writes a .terrane file. Make one, then get a picture or data from it with terrane export.',
    );
  }
  await checkWritable(output);
  if (!force && existsSync(output)) throw new InputError(`"${output}" exists. Add --force to replace it.`);
  const world = generateWorld(recipe, { onStage: ({ title }) => showProgress(`${title}…`) });
  showProgress('Saving…');
  await writeWorld(output, world);
}

export function generateCommand(): Command {
  const settings = formatTable(
    Array.from(PARAMETERS, ([key, parameter]) => [`  ${key}`, describeParameter(parameter)]),
  );
  return new Command('generate')
    .description('make a region world')
    .option('--seed <seed>', 'a 64-bit number or any text (default: a random number)')
    .option('--cells <count>', 'how many cells (default: 100000)')
    .option('--template <name>', TEMPLATE_NAMES.join(', '))
    .option('--years <count>', 'years of history; must be 0', wholeNumber(0))
    .option('--set <key=value>', 'one of the settings below; may be repeated', collectSetting)
    .requiredOption('-o, --output <file>', 'the .terrane file to write')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', `\nSettings:\n${settings}`)
    .action(generate);
}
