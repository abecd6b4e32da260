import type { Properties } from './telling.ts';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet takes a field that starts so for a formula, even in quotes. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Text is always quoted, since some spreadsheets also split at semicolons and tabs. */
function fieldOf(value: Properties[string]): string {
  if (typeof value !== 'string') return value === null || value === undefined ? '' : String(value);
  return value === '' ? '' : `"${FORMULA_START.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** By RFC 4180, with a piece for each batch of rows. */
export function* csv(columns: readonly string[], batches: Iterable<Properties[]>): Generator<string> {
  yield `${BYTE_ORDER_MARK}${columns.join(',')}\r\n`;
  for (const rows of batches)
    yield rows.map((row) => `${columns.map((name) => fieldOf(row[name])).join(',')}\r\n`).join('');
}
