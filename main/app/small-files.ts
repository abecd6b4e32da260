import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import { LARGEST_IMAGE_BYTES } from '../../core/formats/world-names.ts';
import type { ShellEvent, SmallFileRequest } from '../../core/protocol.ts';
import { readAs, writeBytes } from '../engine/files.ts';
import { chooseFileToOpen, chooseFileToWrite, FILE_TYPES } from './dialogs.ts';

// The formats are loaded only when they are needed, to keep them out of the app's start.

async function read(path: string, kind: 'stack' | 'style' | 'query'): Promise<ShellEvent> {
  if (kind === 'query') {
    const { decodeQuery, LARGEST_QUERY_BYTES } = await import('../../core/formats/query-file.ts');
    return { type: 'query', query: await readAs(path, LARGEST_QUERY_BYTES, decodeQuery) };
  }
  if (kind === 'stack') {
    const { decodeStack, LARGEST_STACK_BYTES } = await import('../../core/formats/stack-file.ts');
    return { type: 'stack', stack: await readAs(path, LARGEST_STACK_BYTES, decodeStack) };
  }
  const { decodeStyle, LARGEST_STYLE_BYTES } = await import('../../core/formats/style-file.ts');
  return { type: 'style', style: await readAs(path, LARGEST_STYLE_BYTES, decodeStyle), fileName: basename(path) };
}

type SaveRequest = Exclude<SmallFileRequest, { type: 'open-small' }>;

async function encode(request: SaveRequest): Promise<string> {
  if (request.kind === 'stack') return (await import('../../core/formats/stack-file.ts')).encodeStack(request.stack);
  if (request.kind === 'style') return (await import('../../core/formats/style-file.ts')).encodeStyle(request.style);
  if (request.kind === 'query') return (await import('../../core/formats/query-file.ts')).encodeQuery(request.query);
  if (request.kind === 'seeds') return `${request.seeds.join('\n')}\n`;
  return (await import('../../core/formats/sights-csv.ts')).sightsCsv(request.sights, request.from);
}

async function write(path: string, request: SaveRequest): Promise<ShellEvent> {
  await writeBytes(path, await encode(request));
  return { type: 'notice', notice: { tone: 'done', text: `Saved ${basename(path)}` } };
}

/** Opens or saves a stack of layers, a style or a query, or saves a list, in a file that the user chooses. False if they choose none. */
export async function exchangeSmallFile(
  window: BrowserWindow,
  request: SmallFileRequest,
  send: (event: ShellEvent) => void,
): Promise<boolean> {
  const type = FILE_TYPES[request.kind];
  const path = await (request.type === 'open-small'
    ? chooseFileToOpen(window, type)
    : chooseFileToWrite(window, type, request.kind));
  if (!path) return false;
  send(await (request.type === 'open-small' ? read(path, request.kind) : write(path, request)));
  return true;
}

/** Hands the window the bytes of an image that the user chooses. False if they choose none. */
export async function pickImage(window: BrowserWindow, send: (event: ShellEvent) => void): Promise<boolean> {
  const path = await chooseFileToOpen(window, FILE_TYPES.image);
  if (!path) return false;
  const file = await readAs(path, LARGEST_IMAGE_BYTES, (bytes) => ({ name: basename(path), bytes }));
  send({ type: 'image', file });
  return true;
}
