import type { Card, Fact } from '../almanac/card.ts';
import { mouthOf } from '../almanac/land-cards.ts';
import { landmarkCard, stateCard, townCard } from '../almanac/people-cards.ts';
import { entriesOf } from '../editing/catalogue.ts';
import { TARGETS, tagOf } from '../editing/marks.ts';
import type { Grid } from '../geometry/grid.ts';
import { pathKm } from '../geometry/path.ts';
import type { Point } from '../geometry/plane.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { NONE } from '../regions/world.ts';
import type { HistoricEvent, Route, State, Town } from '../simulation/gauges.ts';
import { isInhabited, stateAt } from '../simulation/moment.ts';
import { joins } from '../simulation/network/network.ts';
import { countOf, roughly } from '../simulation/phrases.ts';
import { spell } from '../simulation/spelling.ts';
import { byFallingSize, worldPopulation } from '../simulation/townships.ts';
import { capitalize, formatNumber } from '../wording.ts';
import { isInBox } from './lines.ts';
import { list, plain, section } from './markdown.ts';
import { cellsIn, listedTownsOf, type Placed, placedIn, statesIn, type Telling } from './telling.ts';
import { numberOfTile } from './tiles/tile-map.ts';
import { tileAt } from './tiles/tile-steps.ts';

interface Gazetteer extends Telling {
  grid: Grid;
  /** Those in the area, largest first. */
  towns: Placed<Town>[];
}

const WAYS: Readonly<Record<Route['kind'], string>> = { road: 'By road', river: 'By boat', sea: 'By sea' };
const YEARS_A_CHAPTER = 100;

function factList(facts: Fact[]): string[] {
  return list(facts.map(([label, value]) => `**${label}:** ${plain(value)}`));
}

function whereabouts({ moment, grid }: Gazetteer, place: Point): string {
  return `${grid.shape} ${numberOfTile(moment.world.mesh, grid, tileAt(grid, place))}`;
}

function waysFrom({ moment, listing }: Gazetteer, town: Town): Fact[] {
  const routes = listing.routes
    .filter((route) => route.to !== NONE && joins(route, town))
    .map(({ kind, from, to, cells }) => ({
      kind,
      name: moment.towns[from === town.id ? to : from].name,
      km: pathKm(moment.world.mesh, cells),
    }))
    .sort((first, second) => first.km - second.km);
  return Object.entries(WAYS).flatMap(([kind, label]): Fact[] => {
    const ends = routes.filter((route) => route.kind === kind).map(({ name, km }) => `${name} (${roughly(km)} km)`);
    return ends.length > 0 ? [[label, ends.join(', ')]] : [];
  });
}

function townEntry(gazetteer: Gazetteer, place: Placed<Town>): string[] {
  const { moment } = gazetteer;
  const { biome, elevationM } = moment.world;
  const town = place.thing;
  const { title, kind, text = '', facts } = townCard(moment, town);
  const setting = `${BIOMES[biome[town.cell]].title}, at ${formatNumber(elevationM[town.cell])} m`;
  // The chapter already says whose town it is.
  const holder = moment.states[stateAt(moment, town.cell)].name;
  const news = facts.filter(([label, value]) => label !== 'Held by' || value !== holder);
  return [
    `#### ${plain(title)}`,
    `*${kind}, ${whereabouts(gazetteer, place)}.* ${plain(text)}`,
    ...factList([...news, ['Country', setting], ...waysFrom(gazetteer, town)]),
  ];
}

function stateChapter(gazetteer: Gazetteer, { id, name, capital }: State): string {
  const { moment } = gazetteer;
  const towns = gazetteer.towns
    .filter(({ thing }) => isInhabited(thing) && stateAt(moment, thing.cell) === id)
    .sort((first, second) => Number(second.thing.id === capital) - Number(first.thing.id === capital));
  return section(`### ${plain(name)}`, [
    ...factList(stateCard(moment, id, listedTownsOf(gazetteer, id)).facts),
    ...towns.flatMap((place) => townEntry(gazetteer, place)),
  ]);
}

function briefEntry(
  gazetteer: Gazetteer,
  place: Placed<{ cell: number }>,
  { title, kind, text = '', facts }: Card,
): string {
  const { moment } = gazetteer;
  const state = moment.states[stateAt(moment, place.thing.cell)];
  const where = [kind.toLowerCase(), ...(state ? [`in ${plain(state.name)}`] : []), whereabouts(gazetteer, place)];
  // A year follows its label as in a sentence: "Founded 212."
  const details = facts.map(([label, value]) => `${label}${/^\d+$/.test(value) ? '' : ':'} ${plain(value)}.`);
  return [`**${plain(capitalize(title))}** (${where.join(', ')}).`, plain(text), ...details].join(' ');
}

function notes(gazetteer: Gazetteer): string[] {
  const { moment, area } = gazetteer;
  return TARGETS.flatMap((target) => entriesOf(moment, target))
    .filter((entry) => isInBox(area, entry))
    .flatMap((entry) => {
      const { note = '', isSecret } = tagOf(moment.world, entry.target, entry.id);
      const about = [entry.kind, whereabouts(gazetteer, entry), ...(isSecret ? ['secret'] : [])];
      return note || entry.target === 'pin'
        ? [`**${plain(entry.name)}** (${about.join(', ')}). ${plain(note)}`.trim()]
        : [];
    });
}

function landsAndWaters(gazetteer: Gazetteer): string {
  const { moment, listing } = gazetteer;
  const { world } = moment;
  const cells = cellsIn(gazetteer);
  const present = new Set([...cells].flatMap((cell) => [world.bodyOf[cell], world.tractOf[cell]]));
  const features = listing.features
    .filter(({ id }) => present.has(id))
    .sort((first, second) => second.areaKm2 - first.areaKm2)
    .map(
      ({ id, kind, areaKm2 }) =>
        `**${plain(world.names.features[id])}** (${kind.replace('-', ' ')}, ${roughly(areaKm2)} km²)`,
    );
  const rivers = listing.rivers
    .filter((river) => river.cells.some((cell) => cells.has(cell)))
    .map((river) => {
      const length = formatNumber(pathKm(world.mesh, river.cells));
      return `**${plain(world.names.rivers[river.id])}** (${length} km, into ${plain(mouthOf(world, river))})`;
    });
  return section('## Lands and waters', list(features)) + section('## Rivers', list(rivers));
}

function chronicle(gazetteer: Gazetteer): string[] {
  const { moment, listing } = gazetteer;
  const here = new Set(gazetteer.towns.map(({ thing }) => thing.id));
  const placed = new Set(placedIn(gazetteer, listing.events).map(({ thing }) => thing));
  const events = listing.events.filter((event) => placed.has(event) || event.towns.some((town) => here.has(town)));
  const entry = ({ year, text, isGreat }: HistoricEvent): string => {
    const told = plain(spell(moment, text));
    return isGreat ? `**${year} ★ ${told}**` : `**${year}** ${told}`;
  };
  const chapters = Array.from({ length: Math.floor(moment.year / YEARS_A_CHAPTER) + 1 }, (_, chapter) => {
    const first = chapter * YEARS_A_CHAPTER;
    const last = Math.min(first + YEARS_A_CHAPTER - 1, moment.year);
    const entries = events.filter(({ year }) => year >= first && year <= last).map(entry);
    return section(first === last ? `### Year ${first}` : `### Years ${first} to ${last}`, list(entries));
  });
  return events.length > 0 ? [section('## Chronicle', ['Great events are starred.']), ...chapters] : [];
}

function introduction({ moment, listing, area, grid, towns: all }: Gazetteer, states: State[]): string {
  const towns = all.map(({ thing }) => thing).filter(isInhabited);
  const size = `${formatNumber(area.right - area.left)} by ${formatNumber(area.bottom - area.top)} km`;
  const people = towns.length > 0 ? `, where ${roughly(worldPopulation({ towns }))} people live` : '';
  const origin = listing.seed === undefined ? '' : ` The world's seed is ${plain(listing.seed)}.`;
  return section(`# Gazetteer of the year ${moment.year}`, [
    `This land of ${size} has ${countOf(states.length, 'state')} and ${countOf(towns.length, 'town')}${people}.`,
    `Places are given by their ${grid.shape} on the map's ${grid.sizeKm} km grid, column first. At a wealth of 100 a head, people just get by.${origin}`,
  ]);
}

/** Markdown for a game master: each state with its towns, then ruins, landmarks, the land, and the chronicle. */
export function* gazetteerMarkdown(telling: Telling, grid: Grid): Generator<string> {
  const { moment, listing } = telling;
  const gazetteer = { ...telling, grid, towns: placedIn(telling, listing.towns.toSorted(byFallingSize)) };
  const peopleOf = ({ id }: State): number => worldPopulation({ towns: listedTownsOf(telling, id) });
  const states = statesIn(telling).sort((first, second) => peopleOf(second) - peopleOf(first));
  const summaries = states.map((state) => {
    const capital = moment.towns[state.capital].name;
    return `**${plain(state.name)}** (${roughly(peopleOf(state))} people${capital && `, ruled from ${plain(capital)}`})`;
  });
  yield introduction(gazetteer, states);
  yield section('## States', list(summaries));
  for (const state of states) yield stateChapter(gazetteer, state);
  const ruins = gazetteer.towns.filter(({ thing }) => !isInhabited(thing));
  yield section('## Ruins', list(ruins.map((place) => briefEntry(gazetteer, place, townCard(moment, place.thing)))));
  const landmarks = placedIn(telling, listing.landmarks)
    .sort((first, second) => first.thing.kind.localeCompare(second.thing.kind, 'en'))
    .map((place) => briefEntry(gazetteer, place, landmarkCard(moment, place.thing)));
  yield section('## Landmarks', list(landmarks));
  yield landsAndWaters(gazetteer);
  yield section('## Pins and notes', list(notes(gazetteer)));
  yield* chronicle(gazetteer);
}
