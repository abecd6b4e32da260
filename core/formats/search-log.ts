import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { checkOrder, type SearchOrder } from '../minecraft/search/order.ts';
import { hashText } from '../random/seed.ts';
import { isRecord } from './json-file.ts';

// A kept search is lines of JSON that are only ever appended to: its order, and then what each stretch of seeds gave.
// Each line is a pair of a hash and a value, since an altered digit would otherwise be a seed as good as any.

export const LARGEST_SEARCH_LOG_BYTES = 1 << 28;

const LINE = /^\[(-?\d+),(.*)\]$/;

const seed = z.pipe(
  z.string().check(z.regex(/^-?\d{1,19}$/)),
  z.transform((text: string) => BigInt(text)),
);
const ENTRY = z.union([z.object({ from: seed, last: seed, seeds: z.array(seed) }), z.literal('cancelled')]);

export type LogEntry = z.infer<typeof ENTRY>;

export interface SearchLog {
  order: SearchOrder;
  /** The first seed that has not been tried. */
  next: bigint;
  seeds: bigint[];
  isCancelled: boolean;
}

export function startLog(order: SearchOrder): SearchLog {
  return { order, next: BigInt(order.from), seeds: [], isCancelled: false };
}

function encodeLine(value: SearchOrder | LogEntry): string {
  const json = JSON.stringify(value, (_key, field) => (typeof field === 'bigint' ? String(field) : field));
  return `[${hashText(json)},${json}]`;
}

export function encodeOrder(order: SearchOrder): string {
  return encodeLine(order);
}

/** Each entry begins its own line, so one that a crash cut short cannot spoil the next. */
export function encodeEntry(entry: LogEntry): string {
  return `\n${encodeLine(entry)}`;
}

/** A stretch counts only if it follows the last, so whatever was lost is searched again. */
export function addEntry(log: SearchLog, entry: LogEntry): void {
  if (entry === 'cancelled') log.isCancelled = true;
  else if (entry.from === log.next) {
    for (const found of entry.seeds) log.seeds.push(found);
    log.next = entry.last + 1n;
  }
}

/** Undefined unless the line is as it was written. */
function parseLine(line: string): unknown {
  const [, hash, json = ''] = LINE.exec(line) ?? [];
  try {
    return hashText(json) === Number(hash) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a stretch lies in the order's range, and its seeds rise within it. */
function isPossible({ to }: SearchOrder, entry: LogEntry): boolean {
  if (entry === 'cancelled') return true;
  const { from, last, seeds } = entry;
  const isNext = (found: bigint, index: number): boolean => found > (seeds[index - 1] ?? from - 1n) && found <= last;
  return from <= last && last <= BigInt(to) && seeds.every(isNext);
}

export function decodeSearchLog(bytes: Uint8Array): SearchLog {
  const [head, ...lines] = new TextDecoder().decode(bytes).split('\n');
  const order = parseLine(head);
  if (!isRecord(order)) throw new InputError('The search is damaged: its first line does not say what it is for.');
  const log = startLog(checkOrder(order));
  for (const line of lines) {
    const entry = ENTRY.safeParse(parseLine(line)).data;
    if (entry && isPossible(log.order, entry)) addEntry(log, entry);
  }
  return log;
}
