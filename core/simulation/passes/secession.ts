import { isLocked } from '../../editing/marks.ts';
import { distanceKm } from '../../geometry/mesh.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { type Age, add, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Province, State, Town } from '../gauges.ts';
import { foundedStates, isLiving, provinceAt } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { countOf, refer } from '../phrases.ts';
import { languageAt } from '../places.ts';
import { statesWorth, townsOfProvinces, townsOfState } from '../politics/census.ts';
import { crown, crownOf, isTroubled, rulerOf } from '../politics/crown.ts';
import { cede, findBlocks } from '../politics/territory.ts';
import { freeTint } from '../politics/tints.ts';
import { bestOf } from '../tallies.ts';

const EVERY_YEARS = 2;
/** The yearly chance of a rising in a state of the usual founding size. It grows with the square of the size. */
const UNREST = 0.0007;
const TROUBLED_UNREST = 4;
const WEAK_UNREST = 2;
/** However few states were founded, one that holds this share of the land counts as of the usual size. */
const LARGEST_USUAL_SHARE = 1 / 5;
const FEWEST_PROVINCES = 3;
/** Land that has just changed hands, or just been settled, does not rise for this long. */
const COWED_YEARS = 12;
/** Distance from the capital counts this many times over for people of another tongue, or across the sea. */
const ESTRANGEMENT = 1.6;

/** The town that has most to gain: large, and far from the capital. */
function findRebel(age: Age, state: State): Town {
  const { mesh, bodyOf } = age.world;
  const capital = age.towns[state.capital].cell;
  const grievance = ({ cell, population }: Town): number =>
    distanceKm(mesh, cell, capital) *
    Math.sqrt(Math.sqrt(population)) *
    (languageAt(age, cell) === state.language ? 1 : ESTRANGEMENT) *
    (bodyOf[cell] === bodyOf[capital] ? 1 : ESTRANGEMENT);
  return bestOf(townsOfState(age, state.id), grievance);
}

/** The provinces around the rebel that are nearer to it than to the capital, and the islands that are. */
function findFollowers(age: Age, state: State, rebel: Town): Province[] {
  const { mesh, bodyOf } = age.world;
  const capital = age.towns[state.capital].cell;
  const home = provinceAt(age, rebel.cell);
  const isNearer = ({ id, owner }: Province): boolean =>
    owner === state.id &&
    id !== provinceAt(age, capital) &&
    (id === home || distanceKm(mesh, age.hearts[id], rebel.cell) < distanceKm(mesh, age.hearts[id], capital));
  const isOverseas = ({ id }: Province): boolean =>
    ![capital, rebel.cell].some((cell) => bodyOf[cell] === bodyOf[age.hearts[id]]);
  const blocks = findBlocks(age, age.provinces.filter(isNearer));
  const heartland = blocks.find((block) => block.includes(age.provinces[home]));
  return heartland ? blocks.filter((block) => block === heartland || isOverseas(block[0])).flat() : [];
}

/** The state that the rebel's land last belonged to rises again if it has ended. Otherwise there is a new one. */
function raiseState(age: Age, rebel: Town, size: number): State {
  const { formerOwner, homeland } = age.provinces[provinceAt(age, rebel.cell)];
  const language = languageAt(age, rebel.cell);
  const fallen = [homeland, formerOwner].map((id) => age.states[id]).find((state) => state && !isLiving(state));
  const state = fallen ?? add(age, 'states', { name: age.coin(language, 'landEndings'), language });
  if (!fallen) state.tint = freeTint(age, state, []);
  Object.assign(state, { capital: rebel.id, troubledUntil: 0 });
  crown(age, state, size);
  return state;
}

function causeOf(age: Age, state: State, rebel: Town): string {
  if (isTroubled(age, state.id)) return `the weakness of ${crownOf(age, state.id)}`;
  if (languageAt(age, rebel.cell) !== state.language) return 'rule in a foreign tongue';
  return rulerOf(age, state.id).temper === 'weak'
    ? `the misrule of ${crownOf(age, state.id)}`
    : `taxes sent to distant ${refer.town(state.capital)}`;
}

function secessionTellings(age: Age, parent: State, state: State, cause: string, townCount: number): string[] {
  const [place, old, land] = [refer.town(state.capital), refer.state(parent.id), refer.state(state.id)];
  const [leader, towns] = [crownOf(age, state.id), countOf(townCount, 'town')];
  if (state.year < age.year)
    return [
      `${place} rises against ${old}, and ${land} is restored under ${leader}`,
      `${leader}, who claims the blood of the old house, raises the banner of ${land} at ${place}, and ${towns} leave ${old}`,
    ];
  return [
    `weary of ${cause}, ${towns} led by ${place} break from ${old} and call themselves ${land}`,
    `the governor of ${place} stops sending tribute to ${old}, and is crowned ${leader} of ${land}`,
    `${old} has grown too wide to hold, and the country around ${place} goes its own way as ${land}`,
  ];
}

function secede(age: Age, parent: State): void {
  const rebel = findRebel(age, parent);
  const provinces = findFollowers(age, parent, rebel);
  const lastChange = age.events[age.provinces[provinceAt(age, rebel.cell)].event];
  if (provinces.length < FEWEST_PROVINCES || age.year - (lastChange?.year ?? 0) < COWED_YEARS) return;
  const cause = causeOf(age, parent, rebel);
  const state = raiseState(age, rebel, provinces.length);
  const towns = townsOfProvinces(age, provinces);
  const event = recordEvent(age, {
    kind: 'secession',
    cell: rebel.cell,
    cause,
    tellings: secessionTellings(age, parent, state, cause, towns.length),
    towns: towns.map(({ id }) => id),
    weight: 0.5 + statesWorth(age, towns),
  });
  cede(provinces, state.id, event);
}

function frailtyOf(age: Age, { id }: State): number {
  if (isTroubled(age, id)) return TROUBLED_UNREST;
  return rulerOf(age, id).temper === 'weak' ? WEAK_UNREST : 1;
}

/** States that have grown too wide split, above all under a weak crown. */
export const secessionPass: Pass = definePass({
  id: 'secession',
  parameters: { unrest: strengthParameter('Unrest', 'How readily large states split.') },
  everyYears: EVERY_YEARS,
  advance(age, { unrest }) {
    const usualSize = age.provinces.length * Math.min(LARGEST_USUAL_SHARE, 1 / foundedStates(age));
    const sizes = new Float64Array(age.states.length);
    for (const { owner } of age.provinces) sizes[owner] += 1 / usualSize;
    for (const state of age.states.filter(isLiving)) {
      if (isLocked(age.world, 'state', state.id)) continue;
      const size = sizes[state.id];
      if (happens(age, EVERY_YEARS * UNREST * unrest * frailtyOf(age, state) * size * size)) secede(age, state);
    }
  },
});
