import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import { EXPORT_FORMATS } from '../../core/formats/export-formats.ts';
import { WORLD_EXTENSION } from '../../core/formats/world-names.ts';
import type { Version } from '../../core/minecraft/game.ts';
import type { ExportRequest } from '../../core/protocol.ts';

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

async function confirmReplacing(window: BrowserWindow, path: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `"${basename(path)}" exists. Replace it?`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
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

export async function askAboutChanges(window: BrowserWindow, name: string): Promise<'save' | 'discard' | 'cancel'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save the changes to "${name}"?`,
    detail: 'They will be lost otherwise.',
    buttons: ['Save', "Don't Save", 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  });
  return (['save', 'discard', 'cancel'] as const)[response];
}

/** For a Minecraft save that does not say. A snapshot's year tells little, so all the releases that had snapshots are offered. */
export async function askWhichVersion(window: BrowserWindow, reason: string): Promise<Version | undefined> {
  const versions: Version[] = reason.includes('snapshot')
    ? ['1.9', '1.10', '1.11', '1.12', '1.13', '1.14', '1.15', '1.16', '1.17']
    : ['1.7'];
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: 'Which version of Minecraft made this world?',
    detail: reason.replace(/^Cannot open ".*"\. /, ''),
    buttons: [...versions, 'Another, or not sure'],
    defaultId: versions.length,
    cancelId: versions.length,
  });
  return versions[response];
}
