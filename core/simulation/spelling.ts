import { tagOf } from '../editing/marks.ts';
import type { World } from '../regions/world.ts';
import { capitalize } from '../wording.ts';
import type { Annals } from './annals.ts';
import { quote, styleOf } from './phrases.ts';

// Turns the references of `phrases.ts` into names. In a phrase, a doubled brace stands for a brace.

/** A moment, or the annals with their world. */
export type Names = Pick<Annals, 'towns' | 'states' | 'rulers' | 'wars' | 'plagues' | 'landmarks'> & { world: World };

const REFERENCE = /\{\{|\{([a-z])(\d+)\}/gi;

/** By the letter of a reference. */
type Namings = Readonly<Partial<Record<string, (names: Names, id: number) => string | undefined>>>;

function givenOr(world: World, target: 'war' | 'plague', id: number, usual?: string): string | undefined {
  const { name } = tagOf(world, target, id);
  return name === undefined ? usual : quote(name);
}

/** These names are phrases themselves. */
const PHRASES: Namings = {
  w: ({ world, wars }, id) => givenOr(world, 'war', id, wars[id]?.name),
  p: ({ world, plagues }, id) => givenOr(world, 'plague', id, plagues[id]?.name),
  m: ({ landmarks }, id) => landmarks[id]?.name,
};

const NAMES: Namings = {
  t: ({ towns }, id) => towns[id]?.name,
  s: ({ states }, id) => states[id]?.name,
  r: ({ world }, id) => world.names.rivers[id],
  f: ({ world }, id) => world.names.features[id],
  k: ({ world, rulers }, id) => tagOf(world, 'ruler', id).name ?? (rulers[id] && styleOf(rulers[id])),
  l: ({ world }, id) => tagOf(world, 'language', id).name ?? world.languages[id]?.name,
};

/** The ids that a phrase gives with one of `refer`'s letters. */
export function referredIds(phrase: string, letter: string): number[] {
  return Array.from(phrase.matchAll(REFERENCE))
    .filter((match) => match[1]?.toLowerCase() === letter)
    .map((match) => Number(match[2]));
}

/** Undefined for a reference that these namings do not know. A capital letter asks for a capital in the name. */
function nameOf(namings: Namings, names: Names, letter: string, id: number): string | undefined {
  const name = namings[letter.toLowerCase()]?.(names, id);
  return name && !(letter in namings) ? capitalize(name) : name;
}

/** A phrase with the names of its wars, plagues and landmarks in it, which may themselves refer to other things. */
export function expand(names: Names, phrase: string): string {
  return phrase.replace(REFERENCE, (reference, letter: string | undefined, id: number) =>
    letter ? (nameOf(PHRASES, names, letter, id) ?? reference) : reference,
  );
}

/** A phrase with names in place of its references. The names are not read again, so they may hold anything. */
export function spell(names: Names, phrase: string): string {
  return expand(names, phrase).replace(REFERENCE, (reference, letter: string | undefined, id: number) =>
    letter ? (nameOf(NAMES, names, letter, id) ?? reference) : '{',
  );
}
