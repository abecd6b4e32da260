import type { Random } from '../../random/random.ts';
import { isDecent } from './decency.ts';
import { coinWord, type Ending, type Language } from './language.ts';

/** Coins a word that no other thing in the world has. */
export type Namer = (language: Language, ending: Ending) => string;

/** Short words run out first, so every so many failures buy one more syllable. */
const TRIES_PER_SYLLABLE = 12;
const LONG_WORD_CHANCE = 0.28;

export function createNamer(random: Random): Namer {
  const tried = new Set<string>();
  return (language, ending) => {
    for (let attempt = 0; ; attempt++) {
      const syllables = 1 + Math.floor(attempt / TRIES_PER_SYLLABLE) + (random() < LONG_WORD_CHANCE ? 1 : 0);
      const word = coinWord(language, ending, syllables, random);
      if (word === null || tried.has(word)) continue;
      tried.add(word);
      if (isDecent(word)) return word;
    }
  };
}
