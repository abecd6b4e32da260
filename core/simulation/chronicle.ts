import { NONE } from '../regions/world.ts';
import { type Age, add } from './age.ts';
import type { EventKind } from './annals.ts';
import type { HistoricEvent } from './gauges.ts';
import { stateAt } from './moment.ts';
import { sentence } from './phrases.ts';
import { expand, referredIds } from './spelling.ts';

export interface Entry {
  kind: EventKind;
  cell: number;
  /** A noun phrase: `a failed harvest`. */
  cause: string;
  /** Ways to tell it, each a sentence without its capital or its full stop. */
  tellings: readonly string[];
  /** Those involved whom the sentence may not name. */
  towns?: readonly number[];
  states?: readonly number[];
  /** How much it matters. At 1 it is a great event if there has been none for a generation. */
  weight?: number;
}

const GENERATION_YEARS = 30;
/** An event of this weight is great however lately another was. */
const ALWAYS_GREAT = 3;
/** No sentence is used again within so many events, if there is another way to tell it. */
const REMEMBERED_EVENTS = 40;
const LONGEST_WAIT_YEARS = 75;

/** An event is judged in its own time, so that running on changes nothing that was written. */
function isGreat({ events, year }: Age, weight: number): boolean {
  const quietYears = year - (events.findLast((event) => event.isGreat)?.year ?? 0);
  return weight >= ALWAYS_GREAT || weight * Math.min(quietYears, LONGEST_WAIT_YEARS) >= GENERATION_YEARS;
}

export function recordEvent(
  age: Age,
  { kind, cell, cause, tellings, towns = [], states = [], weight = 0 }: Entry,
): HistoricEvent {
  // Taking the wordings in turn keeps two events of a kind in a row from reading alike.
  const turn = age.eventCounts.get(kind) ?? 0;
  age.eventCounts.set(kind, turn + 1);
  const texts = tellings.map((_, index) => sentence(tellings[(turn + index) % tellings.length]));
  const recent = age.events.slice(-REMEMBERED_EVENTS);
  const text = texts.find((candidate) => recent.every((event) => event.text !== candidate)) ?? texts[0];
  const whole = expand(age, text);
  return add(age, 'events', {
    kind,
    cell,
    towns: [...new Set([...referredIds(whole, 't'), ...towns])],
    states: [...new Set([...referredIds(whole, 's'), ...states, stateAt(age, cell)])].filter((id) => id !== NONE),
    cause,
    text,
    isGreat: weight > 0 && isGreat(age, weight),
  });
}
