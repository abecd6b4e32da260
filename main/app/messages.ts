import { isAbsolute } from 'node:path';
import type { IpcMainEvent, WebContents } from 'electron';
import * as z from 'zod/mini';
import { CHANNELS, type FileCommand, type ShellRequest } from '../../core/protocol.ts';
import { HOME } from './bundle.ts';

export interface PageListener {
  onConnect(): void;
  onRequest(request: ShellRequest): void;
  onDrop(path: string): void;
}

const FILE_COMMANDS = {
  new: 'new',
  open: 'open',
  'open-level': 'open-level',
  save: 'save',
  'save-as': 'save-as',
} satisfies { [Command in FileCommand]: Command };

/** Only its outline is checked here. The engine or the file's encoder checks the rest. */
const record = z.looseObject({});
const place = z.looseObject({ x: z.number(), z: z.number() });

/** What each type of request holds besides its type. The compiler refuses a type that has no entry. */
const CONTENTS: Readonly<Record<ShellRequest['type'], z.ZodMiniType>> = {
  file: z.strictObject({ command: z.enum(FILE_COMMANDS) }),
  create: z.strictObject({
    blueprint: z.union([z.looseObject({ recipe: record }), z.looseObject({ game: record })]),
  }),
  'pick-image': z.strictObject({}),
  stored: z.strictObject({}),
  typing: z.strictObject({ isTyping: z.boolean() }),
  export: z.strictObject({ request: z.looseObject({ kind: z.enum(['region', 'layers']), format: z.string() }) }),
  'open-small': z.strictObject({ kind: z.enum(['stack', 'style', 'query']) }),
  'save-small': z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('stack'), stack: z.array(record) }),
    z.strictObject({ kind: z.literal('style'), style: record }),
    z.strictObject({ kind: z.literal('query'), query: record }),
    z.strictObject({ kind: z.literal('seeds'), seeds: z.array(z.string().check(z.regex(/^-?\d+$/))) }),
    z.strictObject({ kind: z.literal('nearest'), sights: z.array(place), from: place }),
  ]),
  copy: z.strictObject({ text: z.string() }),
};

const TYPED = z.looseObject({ type: z.enum(Object.keys(CONTENTS) as ShellRequest['type'][]) });

function isRequest(given: unknown): given is ShellRequest {
  const typed = TYPED.safeParse(given);
  if (!typed.success) return false;
  const { type, ...contents } = typed.data;
  return CONTENTS[type].safeParse(contents).success;
}

function isFromPage({ sender, senderFrame }: IpcMainEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url === HOME;
}

/** Passes on the messages that come from the app's own page and are of the right form, and drops any other. */
export function listenToPage(contents: WebContents, listener: PageListener): void {
  const on = (channel: string, take: (given: unknown) => void): void =>
    void contents.ipc.on(channel, (event, given) => isFromPage(event) && take(given));
  on(CHANNELS.connect, () => listener.onConnect());
  on(CHANNELS.request, (given) => {
    if (isRequest(given)) listener.onRequest(given);
    else console.error('The window sent a request of the wrong form, which was dropped.');
  });
  // A file that the page made itself, or one dragged from a browser, has an empty path.
  on(CHANNELS.openDropped, (given) => typeof given === 'string' && isAbsolute(given) && listener.onDrop(given));
}
