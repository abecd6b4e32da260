import { InvalidArgumentError } from 'commander';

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

/** A parser for an option that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number of ${least} or more.`);
  };
}

export function numberWithin(least: number, most: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

/** Rows of a label and its text, with the texts lined up. */
export function formatTable(rows: readonly (readonly [string, string])[]): string {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  return rows.map(([label, text]) => `${label.padEnd(width)}  ${text}`).join('\n');
}
