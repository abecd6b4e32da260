import { type Entry, entriesOf } from '../editing/catalogue.ts';
import { TARGETS, tagOf } from '../editing/marks.ts';
import type { Moment } from '../simulation/moment.ts';

const MOST_FOUND = 60;
/** The order of what is found. Roads and wars come last, since they are named for other things. */
const RANK = { none: -1, startOfName: 0, inName: 1, inNote: 2, derived: 3 };

/** Without capitals or accents. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** The things whose names or notes hold some text. */
export function findByName(moment: Moment, text: string): Entry[] {
  const wanted = folded(text);
  const rankOf = ({ target, id, name }: Entry): number => {
    const at = folded(name).indexOf(wanted);
    // In an earlier year, a thing may not yet have the name that the user gave it.
    const { name: given = '', note = '' } = tagOf(moment.world, target, id);
    if (at < 0) return folded(`${given}\n${note}`).includes(wanted) ? RANK.inNote : RANK.none;
    if (target === 'road' || target === 'war') return RANK.derived;
    return at === 0 ? RANK.startOfName : RANK.inName;
  };
  return TARGETS.filter((target) => target !== 'map')
    .flatMap((target) => entriesOf(moment, target))
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank !== RANK.none)
    .sort((first, second) => first.rank - second.rank)
    .slice(0, MOST_FOUND)
    .map(({ entry }) => entry);
}
