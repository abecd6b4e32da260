import { type Random, shuffled } from '../../random/random.ts';
import type { Sounds } from './sounds.ts';

export type Language = Record<keyof Sounds, string[]>;
export type Ending = 'townEndings' | 'landEndings' | 'waterEndings';

/** A language keeps this share of its family's sounds, so no two worlds speak quite alike. */
const KEPT_SHARE = 0.8;
const VOWEL = /[aeiouyäøü]/;
const HARD_TO_SAY = /[^aeiouyäøü]{4}|[aeiouyäøü]{4}|(.)\1\1|(..)\2|([^aeiouyäøü])\3[^aeiouyäøü]|ii|yy|uu|iy$|yi/;

export function deriveLanguage(family: Sounds, random: Random): Language {
  const entries = Object.entries(family).map(([part, list]) => {
    const sounds: string[] = list.split(' ').map((sound: string) => (sound === '-' ? '' : sound));
    const dropped = new Set(shuffled(random, [...sounds.keys()]).slice(Math.ceil(sounds.length * KEPT_SHARE)));
    return [part, sounds.filter((_, index) => !dropped.has(index))];
  });
  return Object.fromEntries(entries);
}

/** Favours the front of the list, as a real language favours a few of its sounds. */
function pickSound(random: Random, sounds: readonly string[]): string {
  const draw = random();
  return sounds[Math.floor(sounds.length * draw * (0.45 + 0.55 * draw))];
}

/** A capitalised word of `syllables` before its ending, or null if it came out hard to say. */
export function coinWord(language: Language, ending: Ending, syllables: number, random: Random): string | null {
  let root = pickSound(random, language.onsets) + pickSound(random, language.vowels);
  for (let count = 1; count < syllables; count++) {
    root += pickSound(random, language.links) + pickSound(random, language.vowels);
  }
  const end = pickSound(random, language[ending]);
  // After a long root, an ending that starts with a consonant may follow the vowel directly.
  const isOpen = syllables > 1 && !VOWEL.test(end[0]) && random() < 0.6;
  const word = root + (isOpen ? '' : pickSound(random, language.codas)) + end;
  const isSayable = word.length >= 4 && word.length <= 6 + 3 * syllables && !HARD_TO_SAY.test(word);
  return isSayable ? word[0].toUpperCase() + word.slice(1) : null;
}
