import { InputError } from '../../core/input-error.ts';

/** Writes an option's name as its user does. */
export type Spelling = (option: string) => string;

/** A fault whose message names some options. It spells them as the library does, and the command line words it again. */
export class OptionError extends InputError {
  constructor(readonly word: (spell: Spelling) => string) {
    super(word((option) => `options.${option}`));
  }
}
