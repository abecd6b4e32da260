import * as z from 'zod/mini';
import { checkOrder, type SearchOrder } from '../minecraft/search/order.ts';

// A kept search is lines of JSON that are only ever appended to: its order, and then what each stretch of seeds gave.

export const LARGEST_SEARCH_LOG_BYTES = 1 << 28;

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

/** Each entry begins its own line, so one that a crash cut short cannot spoil the next. */
export function encodeEntry(entry: LogEntry): string {
  return `\n${JSON.stringify(entry, (_key, value) => (typeof value === 'bigint' ? String(value) : value))}`;
}

/** A stretch counts only if it follows the last, so whatever was lost is searched again. */
export function addEntry(log: SearchLog, entry: LogEntry): void {
  if (entry === 'cancelled') log.isCancelled = true;
  else if (entry.from === log.next) {
    for (const found of entry.seeds) log.seeds.push(found);
    log.next = entry.last + 1n;
  }
}

function parseEntry(line: string): LogEntry | undefined {
  try {
    return ENTRY.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function decodeSearchLog(bytes: Uint8Array): SearchLog {
  const [head, ...lines] = new TextDecoder().decode(bytes).split('\n');
  const log = startLog(checkOrder(JSON.parse(head)));
  for (const entry of lines.map(parseEntry)) if (entry) addEntry(log, entry);
  return log;
}
