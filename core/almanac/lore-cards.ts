import { listLore } from '../editing/lore.ts';
import { isLore, type Lore, type Reference } from '../editing/marks.ts';
import { NONE } from '../regions/world.ts';
import { isLiving, type Moment } from '../simulation/moment.ts';
import { countOf, listOf } from '../simulation/phrases.ts';
import { capitalize, formatNumber } from '../wording.ts';
import type { Card, Fact } from './card.ts';

function spanOf({ year, endYear }: { year: number; endYear: number }): string {
  if (endYear === NONE) return `Since ${year}`;
  return endYear === year ? `${year}` : `${year} to ${endYear}`;
}

const FACTS: Record<Lore, (moment: Moment, id: number) => Fact[]> = {
  ruler({ rulers, states }: Moment, id: number): Fact[] {
    const { state, year, temper } = rulers[id];
    return [
      ['Of', states[state].name],
      ['Crowned', year > 0 ? `${year}` : 'At the founding'],
      ['Temper', capitalize(temper)],
    ];
  },
  war: ({ wars, states }, id) => [
    ['Years', spanOf(wars[id])],
    ['Attacker', states[wars[id].attacker].name],
    ['Defender', states[wars[id].defender].name],
    ['Dead', formatNumber(wars[id].deaths)],
  ],
  plague: ({ plagues, towns }, id) => [
    ['Years', spanOf(plagues[id])],
    ['Began in', towns[plagues[id].origin].name],
    ['Reached', capitalize(countOf(plagues[id].townsReached, 'town'))],
    ['Dead', formatNumber(plagues[id].deaths)],
  ],
  language({ states }: Moment, id: number): Fact[] {
    const speakers = states.filter((state) => isLiving(state) && state.language === id).map(({ name }) => name);
    return [['Spoken in', listOf(speakers, 'other state') ?? 'No state']];
  },
};

/** Undefined if the year does not have it. */
export function loreCard(moment: Moment, { target, id }: Reference): Card | undefined {
  if (!isLore(target)) return undefined;
  const entry = listLore(moment, target).find((other) => other.id === id);
  if (!entry) return undefined;
  return {
    kind: capitalize(entry.kind),
    title: capitalize(entry.name),
    facts: FACTS[target](moment, id),
    references: [{ target, id }],
  };
}
