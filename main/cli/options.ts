import { InvalidArgumentError } from 'commander';
import type { Settings } from '../../core/regions/world.ts';

/** The flag of an option that the library has too. */
export function flagOf(option: string): string {
  // `--version` is Terrane's own.
  return option === 'version' ? '--mc' : `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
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

export function collectSetting(text: string, earlier: Settings = {}): Settings {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as key=value.');
  return { ...earlier, [text.slice(0, equals).trim()]: text.slice(equals + 1) };
}
