import { nameOfRoute } from '../editing/catalogue.ts';
import { pathKm } from '../geometry/path.ts';
import { NONE } from '../regions/world.ts';
import { ALLIES, type Landmark, RIVALS, type Route, type Town } from '../simulation/gauges.ts';
import { isInhabited, type Moment, provinceAt, stateAt } from '../simulation/moment.ts';
import { portsOf, RANKS, rankOf } from '../simulation/network/network.ts';
import { refer } from '../simulation/phrases.ts';
import { townsOfState } from '../simulation/politics/census.ts';
import { crownOf, rulerOf } from '../simulation/politics/crown.ts';
import { statesUnderPact, warsOf } from '../simulation/politics/relations.ts';
import { spell } from '../simulation/spelling.ts';
import { worldPopulation } from '../simulation/townships.ts';
import { capitalize, formatNumber } from '../wording.ts';
import type { Card, Fact } from './card.ts';
import { areasKm2, meanWealth, sizeOfTown, type TownSize } from './measures.ts';

/** In the order of `TOWN_KINDS`. */
const TOWN_TITLES: Readonly<Record<TownSize, string[]>> = {
  village: ['Village', 'Mining camp', 'Port', 'Market village'],
  town: ['Farm town', 'Mining town', 'Port', 'Market town'],
  city: ['City', 'Mining city', 'Port city', 'Market city'],
};
/** A town's `seams` are a percentage of what its mines first gave. */
const USUAL_SEAMS = 100;
const WATER_TITLES = { sea: 'Sea lane', river: 'Boat route' };

function factsWithValues(facts: [label: string, value: string | false | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}

function tenureOf(moment: Moment, { cell }: Town): string {
  const { owner, lawfulOwner, event } = moment.provinces[provinceAt(moment, cell)];
  const { name } = moment.states[owner];
  if (owner !== lawfulOwner) return `${moment.states[lawfulOwner].name}, occupied by ${name}`;
  return event === NONE ? name : `${name}, since ${moment.events[event].year}`;
}

function headOf(moment: Moment, { id, name, reason }: Town): Omit<Card, 'kind' | 'facts'> {
  return {
    title: name,
    text: spell(moment, reason),
    subject: { kind: 'town', id },
    references: [{ target: 'settlement', id }],
  };
}

function ruinCard(moment: Moment, town: Town): Card {
  const head = headOf(moment, town);
  const fall = moment.events[town.woe];
  const facts = factsWithValues([
    ['Founded', `${town.year}`],
    ['Abandoned', fall && `${fall.year}`],
    ['Cause', fall && capitalize(spell(moment, fall.cause))],
  ]);
  return { ...head, kind: 'Ruin', text: head.text && `It was settled for this: ${head.text}`, facts };
}

export function townCard(moment: Moment, town: Town): Card {
  if (!isInhabited(town)) return ruinCard(moment, town);
  const { id, population, year, seams } = town;
  const title = TOWN_TITLES[sizeOfTown(population)][town.kind];
  const isCapital = moment.states[stateAt(moment, town.cell)].capital === id;
  const facts = factsWithValues([
    ['People', formatNumber(population)],
    ['Wealth a head', formatNumber(town.wealth)],
    ['Held by', tenureOf(moment, town)],
    ['Founded', year > 0 && `${year}`],
    ['Mines', seams !== USUAL_SEAMS && (seams < USUAL_SEAMS ? 'Worked out' : 'A rich new seam')],
    ['Chief market', moment.towns[town.market]?.name],
    ['Landing', !title.startsWith('Port') && portsOf(moment).has(id) && 'For boats'],
  ]);
  return { ...headOf(moment, town), kind: isCapital ? `Capital · ${title}` : title, facts };
}

export function stateCard(moment: Moment, id: number, towns: Town[] = townsOfState(moment, id)): Card {
  const { name, capital, language, ruler } = moment.states[id];
  const namesOf = (states: number[]): string => states.map((state) => moment.states[state].name).join(', ');
  const enemies = warsOf(moment, id).map(({ attacker, defender }) => (attacker === id ? defender : attacker));
  const facts = factsWithValues([
    ['Ruler', `${spell(moment, crownOf(moment, id))}, ${rulerOf(moment, id).temper}`],
    ['Capital', moment.towns[capital].name],
    ['Area', `${formatNumber(areasKm2(moment)[id])} km²`],
    ['People', `${formatNumber(worldPopulation({ towns }))} in ${towns.length} town${towns.length === 1 ? '' : 's'}`],
    ['Wealth a head', formatNumber(meanWealth(towns))],
    ['Language', spell(moment, refer.language(language))],
    ['At war with', namesOf(enemies)],
    ['Allies', namesOf(statesUnderPact(moment, id, ALLIES))],
    ['Rivals', namesOf(statesUnderPact(moment, id, RIVALS).filter((state) => !enemies.includes(state)))],
  ]);
  const references: Card['references'] = [
    { target: 'state', id },
    { target: 'ruler', id: ruler },
  ];
  return { kind: 'State', title: name, facts, subject: { kind: 'state', id }, references };
}

export function landmarkCard(moment: Moment, { id, kind, name, reason, year, isKept }: Landmark): Card {
  return {
    kind: capitalize(isKept ? kind : `abandoned ${kind}`),
    title: spell(moment, name),
    text: spell(moment, reason),
    facts: factsWithValues([['Since', year > 0 && `${year}`]]),
    references: [{ target: 'landmark', id }],
  };
}

/** Of routes of one kind that share a stretch; the busiest comes first, and gives the name. */
export function routeCard(moment: Moment, routes: readonly Route[]): Card {
  const [{ id, kind, cells }] = routes;
  const traffic = routes.reduce((sum, route) => sum + route.traffic, 0);
  return {
    kind: kind === 'road' ? capitalize(RANKS[rankOf(traffic)]) : WATER_TITLES[kind],
    title: nameOfRoute(moment, routes[0]),
    references: [{ target: 'road', id }],
    facts: [
      ['Length', `${formatNumber(pathKm(moment.world.mesh, cells))} km`],
      ['Traffic here', `${formatNumber(traffic)} cartloads a year`],
    ],
  };
}
