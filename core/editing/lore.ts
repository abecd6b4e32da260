import type { World } from '../regions/world.ts';
import { isLiving, type Moment } from '../simulation/moment.ts';
import { refer, styleOf } from '../simulation/phrases.ts';
import { referredIds, spell } from '../simulation/spelling.ts';
import { capitalize } from '../wording.ts';
import { isLore, LORE, type Lore, type Reference } from './marks.ts';

// Lore is what has a name but no place on the map. The user's name for it is only a mark, and so holds in every year.

interface Unnamed {
  id: number;
  kind: string;
  /** Where the map goes to show it. */
  cell: number;
}

/** By state: its capital, or where it was last heard of. */
function seatsOf({ states, towns, events }: Moment): number[] {
  return states.map((state) =>
    isLiving(state)
      ? towns[state.capital].cell
      : (events.findLast((event) => event.states.includes(state.id))?.cell ?? 0),
  );
}

const LISTS: Record<Lore, (moment: Moment) => Unnamed[]> = {
  ruler(moment: Moment): Unnamed[] {
    const seats = seatsOf(moment);
    const reigning = new Set(moment.states.filter(isLiving).map(({ ruler }) => ruler));
    return moment.rulers.map(({ id, state }) => ({
      id,
      kind: reigning.has(id) ? 'ruler' : 'former ruler',
      cell: seats[state],
    }));
  },
  war: ({ wars, provinces, towns }) =>
    wars.map(({ id, prize }) => ({ id, kind: 'war', cell: towns[provinces[prize].seat].cell })),
  plague: ({ plagues, towns }) => plagues.map(({ id, origin }) => ({ id, kind: 'plague', cell: towns[origin].cell })),
  language(moment: Moment): Unnamed[] {
    const seats = seatsOf(moment);
    return moment.world.languages.flatMap(({ id }) => {
      const speakers = moment.states.filter(({ language }) => language === id);
      const first = speakers.find(isLiving) ?? speakers[0];
      return first ? [{ id, kind: 'language', cell: seats[first.id] }] : [];
    });
  },
};

/** All of one sort that has come to be by a year. */
export function listLore(moment: Moment, target: Lore): (Unnamed & { name: string })[] {
  return LISTS[target](moment).map((entry) => ({ ...entry, name: spell(moment, refer[target](entry.id)) }));
}

/** The lore that a phrase mentions. */
export function loreIn(phrase: string): Reference[] {
  return LORE.flatMap((target) => {
    const [, letter] = refer[target](0);
    return [...new Set(referredIds(phrase, letter))].map((id) => ({ target, id }));
  });
}

function coinedName({ history: { annals }, languages }: World, target: Lore, id: number): string {
  if (target === 'ruler') return styleOf(annals.rulers[id]);
  return { war: annals.wars, plague: annals.plagues, language: languages }[target][id].name;
}

/** Before format 4, a chronicle spelled lore out. This makes it refer to one thing, so that it follows that thing's marks. */
export function linkLore(world: World, { target, id }: Reference): World {
  if (!isLore(target)) return world;
  const [name, reference] = [coinedName(world, target, id), refer[target](id)];
  const link = (phrase: string, written: string, linked: string): string =>
    phrase.split(written).reduce((before, after) => {
      // `King Asa` is not `King Asan` or `King Asa II`, and `the Salt War` is not `the Salt War of 312`.
      const isOther = /\p{L}$/u.test(before) || /^(\p{L}| [IVX]+(?!\p{L})| of \d)/u.test(after);
      return before + (isOther ? written : linked) + after;
    });
  const linked = (phrase: string): string =>
    link(link(phrase, name, reference), capitalize(name), reference.toUpperCase());
  const { annals } = world.history;
  const events = annals.events.map((event) => ({ ...event, text: linked(event.text), cause: linked(event.cause) }));
  const wars = target === 'war' ? annals.wars : annals.wars.map((war) => ({ ...war, name: linked(war.name) }));
  return { ...world, history: { ...world.history, annals: { ...annals, events, wars } } };
}
