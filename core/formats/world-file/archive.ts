import { type UnzipFileInfo, type Unzipped, unzipSync, type Zippable, zipSync } from 'fflate';
import type * as z from 'zod/mini';
import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../wording.ts';
import { faultOf } from '../fault.ts';
import { DEEPEST_JSON, nestsTooDeep } from '../json-file.ts';
import { LARGEST_WORLD_BYTES } from '../world-names.ts';

/** Lists every other entry's SHA-256, in the form that `sha256sum --check` reads. */
const CHECKSUMS = 'SHA256SUMS';
/** Several times what the most towns need for the longest history. */
export const LONGEST_ENTRY = 256 << 20;
/** Of all entries together. It holds the largest world with its ground changed in some twenty different years. */
const MOST_UNPACKED_MB = 4096;
/** More than there are in a world whose every column was edited in every year. */
const MOST_ENTRIES = 200_000;
const MB = 1 << 20;
/** A fixed date, so that the same world is the same bytes. It is local time, as a zip's is. */
const ENTRY_DATE = new Date(2000, 0, 1, 12);

export interface Entry {
  bytes: Uint8Array;
  isDeflated: boolean;
}

export function damaged(cause: string): InputError {
  return new InputError(`The file is damaged: ${cause}.`);
}

export function wrongSize(name: string): InputError {
  return damaged(`${name} is missing or of the wrong size`);
}

async function checksumLine(name: string, bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return `${digest.toHex()}  ${name}`;
}

function checkUnpackedSize(byteCount: number): void {
  if (byteCount > MOST_UNPACKED_MB * MB)
    throw new InputError(`The world is over ${formatNumber(MOST_UNPACKED_MB)} MB unpacked, which is too large.`);
}

/** Refuses to make a file that could not be opened, so that it never takes the place of one that can. */
export async function writeArchive(entries: ReadonlyMap<string, Entry>): Promise<Uint8Array> {
  checkUnpackedSize(entries.values().reduce((sum, { bytes }) => sum + bytes.length, 0));
  const [longest] = [...entries].find(([, { bytes }]) => bytes.length > LONGEST_ENTRY) ?? [];
  if (longest) throw new InputError(`The world's ${longest} is over ${LONGEST_ENTRY / MB} MB, which is too large.`);
  const lines = await Promise.all(Array.from(entries, ([name, { bytes }]) => checksumLine(name, bytes)));
  const files: Zippable = { [CHECKSUMS]: new TextEncoder().encode(`${lines.join('\n')}\n`) };
  for (const [name, { bytes, isDeflated }] of entries) files[name] = [bytes, { level: isDeflated ? 1 : 0 }];
  const archive = zipSync(files, { mtime: ENTRY_DATE });
  if (archive.length <= LARGEST_WORLD_BYTES) return archive;
  throw new InputError(
    `The world's file would be over ${formatNumber(LARGEST_WORLD_BYTES / MB)} MB, which is too large.`,
  );
}

export function isArchive(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

function unzip(archive: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Unzipped {
  try {
    return unzipSync(archive, { filter });
  } catch (error) {
    throw error instanceof InputError ? error : damaged('it is cut short or its contents cannot be unpacked');
  }
}

/** The most bytes that an entry may have, or undefined for one that is not wanted. */
export type Allowance = (name: string) => number | undefined;

/** The wanted entries, unchecked. None is unpacked until all of their sizes have been seen. */
export function unpackEntries(archive: Uint8Array, allowance: Allowance): Unzipped {
  let byteCount = 0;
  unzip(archive, ({ name, size, originalSize, compression }) => {
    const mostBytes = allowance(name);
    if (mostBytes === undefined) return false;
    const unpackedSize = compression ? originalSize : size;
    if (unpackedSize > mostBytes)
      throw damaged(`${name} is larger than it can be, which is ${formatNumber(mostBytes)} bytes`);
    byteCount += unpackedSize;
    return false;
  });
  checkUnpackedSize(byteCount);
  return unzip(archive, ({ name }) => allowance(name) !== undefined);
}

/** Refuses an entry unless its checksum matches. */
export type Verifier = (name: string, bytes: Uint8Array) => Promise<void>;

export function createVerifier(archive: Uint8Array): Verifier {
  const checksums = unpackEntries(archive, (name) => (name === CHECKSUMS ? LONGEST_ENTRY : undefined))[CHECKSUMS];
  if (!checksums) throw damaged('its checksums are missing');
  const lines = new Set(new TextDecoder().decode(checksums).split('\n', MOST_ENTRIES));
  return async (name, bytes) => {
    if (!lines.has(await checksumLine(name, bytes))) throw damaged(`${name} does not match its checksum`);
  };
}

/** Gives an entry's verified bytes, once. There must be just `byteCount` of them, if that is given. */
export type Reader = (name: string, byteCount?: number) => Promise<Uint8Array>;

export function createReader(entries: Unzipped, verify: Verifier): Reader {
  return async (name, byteCount) => {
    const bytes = entries[name];
    if (!bytes || bytes.length !== (byteCount ?? bytes.length)) throw wrongSize(name);
    // The packed form of a column need not stay in memory beside the column.
    delete entries[name];
    await verify(name, bytes);
    return bytes;
  };
}

export function jsonEntry(value: object): Entry {
  return { bytes: new TextEncoder().encode(JSON.stringify(value)), isDeflated: true };
}

export function parseJson(name: string, bytes: Uint8Array): unknown {
  if (nestsTooDeep(bytes)) throw damaged(`${name} nests more than ${DEEPEST_JSON} deep`);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged(`${name} cannot be read`);
  }
}

export function parseWith<Value>(schema: z.ZodMiniType<Value>, name: string, json: unknown): Value {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw damaged(`${issue.path.join('.') || 'what is'} in ${name} ${faultOf(issue)}`);
}

export async function readJson<Value>(read: Reader, name: string, schema: z.ZodMiniType<Value>): Promise<Value> {
  return parseWith(schema, name, parseJson(name, await read(name)));
}
