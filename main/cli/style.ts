import type { Command } from 'commander';
import { encodeStyle } from '../../core/formats/style-file.ts';
import { readStyle, STYLE_NAMES } from '../jobs/look.ts';

async function printStyle(name: string): Promise<void> {
  process.stdout.write(encodeStyle(await readStyle(name)));
}

export function define(command: Command): void {
  command.argument('<name>', `${STYLE_NAMES.join(', ')}, or a style file`).action(printStyle);
}
