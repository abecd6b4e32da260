import { between, pick } from '../../random/random.ts';
import { type Age, add, happens } from '../age.ts';
import type { Ruler, State } from '../gauges.ts';
import { foundedStates, type Moment } from '../moment.ts';
import { refer } from '../phrases.ts';
import { provincesOf } from './census.ts';

const TEMPERS: readonly Ruler['temper'][] = ['warlike', 'warlike', 'thrifty', 'steady', 'steady', 'weak'];
const SHORTEST_REIGN = 4;
const LONGEST_REIGN = 52;
const QUEEN_CHANCE = 0.3;
/** How often a ruler is named for an earlier one, and the most who bear one name. */
const NAMESAKE_CHANCE = 0.55;
const MOST_NAMESAKES = 14;

/** From the least size that each is for, against that of the usual founding state. */
const TITLES = [
  { size: 2.6, his: 'Emperor', hers: 'Empress' },
  { size: 0.55, his: 'King', hers: 'Queen' },
  { size: 0, his: 'Duke', hers: 'Duchess' },
];

type Title = (typeof TITLES)[number];

function chooseName(age: Age, state: State): Pick<Ruler, 'name' | 'numeral'> & { isWoman: boolean } {
  const forebears = age.rulers.filter((ruler) => ruler.state === state.id);
  const namesake = happens(age, NAMESAKE_CHANCE) ? pick(age.random, forebears) : undefined;
  const numeral = forebears.filter(({ name }) => name === namesake?.name).length + 1;
  if (namesake && numeral <= MOST_NAMESAKES)
    return { name: namesake.name, numeral, isWoman: TITLES.some(({ hers }) => hers === namesake.title) };
  return { name: age.coin(state.language, 'waterEndings'), numeral: 1, isWoman: happens(age, QUEEN_CHANCE) };
}

/** The grandest that the realm's size allows. A house clings to its own until the realm is a third of that title's size. */
function chooseTitle(age: Age, state: State, provinceCount: number): Title {
  const size = (provinceCount * foundedStates(age)) / age.provinces.length;
  const isInherited = ({ his, hers }: Title): boolean => [his, hers].includes(age.rulers[state.ruler]?.title);
  return TITLES.find((title) => size >= (isInherited(title) ? title.size / 3 : title.size)) as Title;
}

export function crown(age: Age, state: State, inheritance: number = provincesOf(age, state.id).length): Ruler {
  const { his, hers } = chooseTitle(age, state, inheritance);
  const { name, numeral, isWoman } = chooseName(age, state);
  const ruler = add(age, 'rulers', {
    state: state.id,
    name,
    numeral,
    title: isWoman ? hers : his,
    temper: pick(age.random, TEMPERS),
    inheritance,
  });
  state.ruler = ruler.id;
  state.reignEnds = age.year + Math.round(between(age.random, SHORTEST_REIGN, LONGEST_REIGN));
  return ruler;
}

export function rulerOf({ states, rulers }: Moment, state: number): Ruler {
  return rulers[states[state].ruler];
}

/** A phrase for the state's ruler, such as `Queen Asa II`. */
export function crownOf(moment: Moment, state: number): string {
  return refer.ruler(moment.states[state].ruler);
}

export function isTroubled(moment: Moment, state: number): boolean {
  return moment.states[state].troubledUntil > moment.year;
}
