import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { ShellEvent, ShellRequest } from '../../core/protocol.ts';
import { readAs, writeBytes } from '../engine/files.ts';
import { chooseFileToOpen, chooseFileToWrite, FILE_TYPES } from './dialogs.ts';

type StackRequest = Extract<ShellRequest, { type: 'open-stack' | 'save-stack' }>;

/** Opens or saves a stack of layers, in a file that the user chooses. False if they choose none. */
export async function exchangeStack(
  window: BrowserWindow,
  request: StackRequest,
  send: (event: ShellEvent) => void,
): Promise<boolean> {
  const isSaving = request.type === 'save-stack';
  const path = await (isSaving
    ? chooseFileToWrite(window, FILE_TYPES.stack, 'stack')
    : chooseFileToOpen(window, FILE_TYPES.stack));
  if (!path) return false;
  // The rules are loaded only now, to keep them out of the app's start.
  const { decodeStack, encodeStack, LARGEST_STACK_BYTES } = await import('../../core/formats/stack-file.ts');
  if (isSaving) {
    await writeBytes(path, encodeStack(request.stack));
    send({ type: 'notice', notice: { tone: 'done', text: `Saved ${basename(path)}` } });
  } else {
    send({ type: 'stack', stack: await readAs(path, LARGEST_STACK_BYTES, decodeStack) });
  }
  return true;
}
