import type { AnyWorld } from '../../../core/formats/world-file.ts';
import { InputError } from '../../../core/input-error.ts';
import type { ExportRequest } from '../../../core/protocol.ts';
import { replaceFile } from '../files.ts';
import { Crew, type ExportOptions } from './crew.ts';
import type { Target } from './job.ts';

/** Each kind of world's writers bring its whole generator with them, so only those that are wanted are loaded. */
async function targetsOf(path: string, world: AnyWorld, request: ExportRequest, crew: Crew): Promise<Target[]> {
  if ('game' in world && request.kind === 'layers') {
    const { planLayerExport } = await import('./layers.ts');
    return [{ path, piecesFor: planLayerExport(world, request, crew.banding()) }];
  }
  if ('recipe' in world && request.kind === 'region') {
    const { regionTargets } = await import('./regions.ts');
    return regionTargets(path, world, request, crew);
  }
  throw new InputError('That export is for another kind of world.');
}

/** Each file takes its place only after all that follow it have, so a failure in any leaves none. */
async function writeAll([target, ...rest]: Target[], crew: Crew, signal?: AbortSignal): Promise<void> {
  await replaceFile(target.path, async (file) => {
    try {
      for await (const piece of target.piecesFor(file)) {
        await file.appendFile(piece);
        signal?.throwIfAborted();
      }
    } finally {
      // The threads must be gone before the file is closed, since they may be writing to it.
      await crew.dismiss();
    }
    if (rest.length > 0) await writeAll(rest, crew, signal);
  });
}

/** Streams an export to its files. Nothing is left behind if it fails or is cancelled. */
export async function exportWorld(
  path: string,
  world: AnyWorld,
  request: ExportRequest,
  options: ExportOptions,
): Promise<void> {
  const crew = new Crew(options);
  await writeAll(await targetsOf(path, world, request, crew), crew, options.signal);
}
