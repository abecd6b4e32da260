import { existsSync } from 'node:fs';
import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import { EXPORT_FORMATS } from '../../core/formats/export-formats.ts';
import { WORLD_EXTENSION } from '../../core/formats/world-names.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import { confirmReplacing } from './questions.ts';

export const FILE_TYPES = {
  world: { name: 'Terrane world', extensions: [WORLD_EXTENSION] },
  level: { name: 'Minecraft level.dat', extensions: ['dat', 'dat_old'] },
  stack: { name: 'Stack of layers', extensions: ['json'] },
  style: { name: 'Terrane style', extensions: ['json'] },
  query: { name: 'Seed query', extensions: ['json'] },
  seeds: { name: 'List of seeds', extensions: ['txt'] },
  image: { name: 'Heightmap or sketch', extensions: ['png', 'jpg', 'jpeg', 'raw', 'r16'] },
  nearest: { name: 'Table of structures', extensions: ['csv'] },
  bin: { name: 'Raw cells', extensions: ['bin'] },
} satisfies Record<string, FileFilter>;

export function fileTypeOf({ format }: ExportRequest): FileFilter {
  if (format === 'bin') return FILE_TYPES.bin;
  return { name: EXPORT_FORMATS[format].title, extensions: [...EXPORT_FORMATS[format].extensions] };
}

export async function chooseFileToOpen(window: BrowserWindow, type: FileFilter): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters: [type] });
  return filePaths[0];
}

/** `suggestion` is a path or a name, without its extension. */
export async function chooseFileToWrite(
  window: BrowserWindow,
  type: FileFilter,
  suggestion: string,
): Promise<string | undefined> {
  const ending = `.${type.extensions[0]}`;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: suggestion + ending,
    filters: [type],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  if (type.extensions.some((extension) => filePath.toLowerCase().endsWith(`.${extension}`))) return filePath;
  // Linux's dialog does not add the extension, so it has not asked about the file that has it.
  const path = filePath + ending;
  return !existsSync(path) || (await confirmReplacing(window, path)) ? path : undefined;
}
