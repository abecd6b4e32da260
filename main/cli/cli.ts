#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../../core/input-error.ts';
import { description, version } from '../../package.json';
import { editCommand } from './edit.ts';
import { exportCommand } from './export.ts';
import { generateCommand } from './generate.ts';
import { infoCommand } from './info.ts';
import { styleCommand } from './look.ts';
import { minecraftCommand } from './minecraft.ts';
import { simulateCommand } from './simulate.ts';
import { showProgress, wholeNumber } from './terminal.ts';

const program = new Command('terrane')
  .description(description)
  .version(version)
  .option('--threads <count>', 'use at most this many threads; results never depend on it', wholeNumber(1))
  .addCommand(generateCommand())
  .addCommand(simulateCommand())
  .addCommand(editCommand())
  .addCommand(infoCommand())
  .addCommand(exportCommand())
  .addCommand(styleCommand())
  .addCommand(minecraftCommand());

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: Cannot write the results. ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
  showProgress('');
} catch (error) {
  showProgress('');
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
