const CLEAR_LINE = '\r\u001b[K';

/** Shows one line of progress, only where a person is watching. Empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** A signal that an interrupt aborts, so that work can stop tidily. */
export function onInterrupt(reason: () => Error): AbortSignal {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort(reason()));
  return interruption.signal;
}

/** Rows of a label and its text, with the texts lined up. */
export function formatTable(rows: readonly (readonly [string, string])[]): string {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  return rows.map(([label, text]) => `${label.padEnd(width)}  ${text}`).join('\n');
}
