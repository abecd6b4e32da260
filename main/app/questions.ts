import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import type { Version } from '../../core/minecraft/game.ts';
import { backupPathOf } from '../engine/backups.ts';

export async function confirmReplacing(window: BrowserWindow, path: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `"${basename(path)}" exists. Replace it?`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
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

/** For a file that no longer holds what was opened or last saved. */
export async function askAboutChangedFile(
  window: BrowserWindow,
  path: string,
): Promise<'save-as' | 'replace' | 'cancel'> {
  const [fate, detail] = existsSync(path)
    ? [
        'has been changed by another program',
        `Save As keeps both versions. If you save anyway, the other one becomes "${basename(backupPathOf(path))}".`,
      ]
    : ['is no longer there', 'It may have been moved or deleted, or its drive may have been disconnected.'];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `"${basename(path)}" ${fate}.`,
    detail,
    buttons: ['Save As…', 'Save Anyway', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  });
  return (['save-as', 'replace', 'cancel'] as const)[response];
}

/** `hasAutosave` says whether unsaved work would wait for the next start. */
export async function askAboutLostWorld(
  window: BrowserWindow,
  hasAutosave: boolean,
): Promise<'retry' | 'new' | 'quit'> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The engine has stopped, and your world could not be brought back.',
    detail: `The computer may be short of memory, so close other programs before you try again. ${
      hasAutosave
        ? 'Your last autosave is kept, and comes back at the next start.'
        : 'Any unsaved changes are lost unless it comes back.'
    }`,
    buttons: ['Try Again', 'New World', 'Quit'],
    defaultId: 0,
    cancelId: 0,
  });
  return (['retry', 'new', 'quit'] as const)[response];
}

export async function askWhetherToReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window keeps stopping.',
    detail: 'Your world is unharmed. If you close the window, you are first asked to save any changes.',
    buttons: ['Try Again', 'Close'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 0;
}

/** For a Minecraft save that does not say. A snapshot's year tells little, so all the releases that had snapshots are offered. */
export async function askWhichVersion(window: BrowserWindow, reason: string): Promise<Version | undefined> {
  const versions: Version[] = reason.includes('snapshot')
    ? ['1.9', '1.10', '1.11', '1.12', '1.13', '1.14', '1.15', '1.16', '1.17']
    : ['1.7'];
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: 'Which version of Minecraft made this world?',
    detail: reason,
    buttons: [...versions, 'Another, or not sure'],
    defaultId: versions.length,
    cancelId: versions.length,
  });
  return versions[response];
}
