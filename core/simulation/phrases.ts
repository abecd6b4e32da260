import { capitalize, formatNumber } from '../wording.ts';
import type { Facts } from './annals.ts';

// The chronicle refers to things by id, so that it follows when one is renamed.

const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'First Second Third Fourth Fifth'.split(' ');
const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
/** More names than this in a row are a roll call and not a sentence. */
const LONGEST_LIST = 3;

export const refer = {
  town: (id: number): string => `{t${id}}`,
  state: (id: number): string => `{s${id}}`,
  river: (id: number): string => `{r${id}}`,
  feature: (id: number): string => `{f${id}}`,
  landmark: (id: number): string => `{m${id}}`,
  ruler: (id: number): string => `{k${id}}`,
  war: (id: number): string => `{w${id}}`,
  plague: (id: number): string => `{p${id}}`,
  language: (id: number): string => `{l${id}}`,
};

/** A phrase that spells just this text. */
export function quote(text: string): string {
  return text.replaceAll('{', '{{');
}

/** The name of a war, a plague or a ruler may start small, so a reference to one takes the capital in its place. */
export function sentence(clause: string): string {
  return `${capitalize(clause).replace(/^\{[wpk]/, (start) => start.toUpperCase())}.`;
}

/** `three towns`, `one year`, `40 years`. */
export function countOf(count: number, noun: string): string {
  return `${SMALL_NUMBERS[count] ?? formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A number to two figures, as a chronicler would give it. */
export function roughly(value: number): string {
  return formatNumber(Number(value.toPrecision(2)));
}

/** `A, B and C`. A long list ends in a count of the rest. */
export function listOf(names: readonly string[], noun: string = 'other town'): string {
  const isLong = names.length > LONGEST_LIST + 1;
  const shown = isLong ? [...names.slice(0, LONGEST_LIST), countOf(names.length - LONGEST_LIST, noun)] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown[0];
}

export function listTowns(towns: readonly { id: number }[]): string {
  return listOf(towns.map(({ id }) => refer.town(id)));
}

/** `the Salt War`, and then `the Second Salt War`. When the ordinals run out, the year tells them apart. */
export function nextOfName(name: string, earlier: readonly { name: string }[], year: number): string {
  const count = earlier.filter((other) => other.name.endsWith(` ${name}`)).length;
  if (count >= ORDINALS.length) return `the ${name} of ${year}`;
  return count === 0 ? `the ${name}` : `the ${ORDINALS[count]} ${name}`;
}

/** `Queen Asa II`. */
export function styleOf({ title, name, numeral }: Facts<'rulers'>): string {
  return numeral > 1 ? `${title} ${name} ${'X'.repeat(numeral / 10)}${NUMERALS[numeral % 10]}` : `${title} ${name}`;
}
