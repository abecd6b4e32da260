import type { AnyWorld } from '../../core/formats/world-file.ts';
import { InputError } from '../../core/input-error.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import { exportWorld } from '../engine/exports/export-world.ts';
import { checkExportTarget, type Inputs } from '../jobs/targets.ts';
import { onInterrupt, showProgress } from './terminal.ts';

export interface ExportOutput {
  output: string;
  force?: boolean;
  threads?: number;
}

/** Exports, with progress. An interrupt cancels it, which leaves no partial file. */
export async function runExport(
  world: AnyWorld,
  request: ExportRequest,
  options: ExportOutput,
  inputs: Inputs,
): Promise<void> {
  const { output, force, threads } = options;
  if (output === '-') throw new InputError('This command writes only to a file. Give its name after -o.');
  await checkExportTarget(output, force, inputs);
  await exportWorld(output, world, request, {
    threads,
    signal: onInterrupt(() => new InputError('It was interrupted.')),
    onProgress: (share) => showProgress(`Exporting… ${Math.round(100 * share)}%`),
  });
}
