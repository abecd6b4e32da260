import { extname } from 'node:path';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import { InputError } from '../../core/input-error.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import { isWorldFile } from '../engine/world-files.ts';
import { onInterrupt, showProgress } from './terminal.ts';

export interface OutputOptions {
  output: string;
  force?: boolean;
  threads?: number;
}

export function formatOfName<Format extends string>(path: string, formats: readonly Format[]): Format {
  const format = formats.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (format) return format;
  throw new InputError(
    `Cannot tell the format of "${path}". End its name in ${formats.join(' or ')}, or give --format.`,
  );
}

export async function checkOutput({ output, force }: OutputOptions): Promise<void> {
  if (output === '-') throw new InputError('This command writes only to a file. Give its name after -o.');
  if (!force && (await isWorldFile(output)))
    throw new InputError(`"${output}" is a world file. Add --force to replace it.`);
}

/** Exports, with progress. An interrupt cancels it, which leaves no partial file. */
export async function runExport(
  world: AnyWorld,
  request: ExportRequest,
  { output, threads }: OutputOptions,
): Promise<void> {
  const { exportWorld } = await import('../engine/exports/export-world.ts');
  await exportWorld(output, world, request, {
    threads,
    signal: onInterrupt(() => new InputError('It was interrupted.')),
    onProgress: (share) => showProgress(`Exporting… ${Math.round(100 * share)}%`),
  });
}
