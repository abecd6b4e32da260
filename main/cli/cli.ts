#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../../core/input-error.ts';
import { description, version } from '../../package.json';
import { OptionError } from '../jobs/option-error.ts';
import { addCommands, COMMANDS } from './commands.ts';
import { flagOf, wholeNumber } from './options.ts';
import { showProgress } from './terminal.ts';

const program = new Command('terrane')
  .description(description)
  .version(version)
  .option('--threads <count>', 'use at most this many threads; results never depend on it', wholeNumber(1));

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: Cannot write the results. ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await addCommands(program, COMMANDS, process.argv.slice(2));
  await program.parseAsync();
  showProgress('');
} catch (error) {
  showProgress('');
  console.error(`error: ${error instanceof OptionError ? error.word(flagOf) : messageOf(error)}`);
  process.exitCode = 1;
}
