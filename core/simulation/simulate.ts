import { hashPair, unitOfHash } from '../random/hash.ts';
import type { Random } from '../random/random.ts';
import { hashText } from '../random/seed.ts';
import { tonguesOf } from '../regions/names.ts';
import type { Ending } from '../regions/naming/language.ts';
import { createNamer } from '../regions/naming/namer.ts';
import { streamOf } from '../regions/streams.ts';
import type { Results, World } from '../regions/world.ts';
import type { Age } from './age.ts';
import { type Annals, EVENT_KINDS, type History, LIST_NAMES } from './annals.ts';
import { Recorder, Replay } from './changes.ts';
import { isInhabited, type Moment, momentOfReplay } from './moment.ts';
import { Works } from './network/works.ts';
import type { Pass } from './pass.ts';
import { PASSES } from './passes.ts';
import { drawProvinces, mapProvinces } from './politics/province-map.ts';

function annalsUntil(annals: Partial<Annals>, year: number): Annals {
  return Object.fromEntries(
    LIST_NAMES.map((list) => [list, annals[list]?.filter((thing) => thing.year <= year) ?? []]),
  ) as Annals;
}

/** A history before its first year. */
export function blankHistory(world: Results): History {
  return { provinceOf: drawProvinces(world), annals: annalsUntil({}, 0), changes: new Uint8Array() };
}

/** Coins names that nothing in a moment has. */
export function createCoiner(moment: Moment): (language: number, ending: Ending, random: Random) => string {
  const { world } = moment;
  const tongues = tonguesOf(streamOf(world.recipe, 'names'), world.languages.length);
  const named = [...world.languages, ...moment.towns, ...moment.states, ...moment.rulers, ...moment.landmarks];
  const coin = createNamer([...Object.values(world.names).flat(), ...named.map(({ name }) => name)]);
  return (language, ending, random) => coin(tongues[language], ending, random);
}

/** A history ready to go on from where a replay of it stands. */
export function takeUp(world: World, replay: Replay): Age {
  const moment = momentOfReplay(world, replay);
  const coin = createCoiner(moment);
  const age: Age = {
    ...moment,
    annals: annalsUntil(world.history.annals, replay.year),
    random: streamOf(world.recipe, ''),
    works: new Works(moment),
    ...mapProvinces(world, moment.provinces, moment.towns),
    eventCounts: new Map(
      EVENT_KINDS.map((kind) => [kind, moment.events.filter((event) => event.kind === kind).length]),
    ),
    coin: (language, ending) => coin(language, ending, age.random),
  };
  return age;
}

/** A pass that acts once in so many years picks the year by chance, or the chronicle would bunch on round numbers. */
function isDue({ id, everyYears = 1 }: Pass, year: number): boolean {
  if (year === 0 || everyYears === 1) return true;
  const spell = Math.floor((year - 1) / everyYears);
  return (year - 1) % everyYears === Math.floor(everyYears * unitOfHash(hashPair(hashText(id), spell)));
}

function runYear(age: Age): void {
  const { recipe, settlements } = age.world;
  const settings = recipe.settings as never;
  if (!(age.year === 0 ? settlements.length > 0 : age.towns.some(isInhabited))) return;
  for (const pass of PASSES) {
    const act = age.year === 0 ? pass.found : pass.advance;
    if (!act || !isDue(pass, age.year)) continue;
    // A stream for each pass and year needs no saving, and one pass's draws never shift another's.
    age.random = streamOf(recipe, `${pass.id} ${age.year}`, age.year > 0 ? 'history' : '');
    act(age, settings);
  }
}

/**
 * The history up to the year that the world's recipe names. The years up to `keptYear` are taken from the history
 * that the world has; with −1, none are.
 */
export function simulate(world: World, keptYear: number, onYear?: (year: number) => void): History {
  const { history, recipe } = world;
  const replay = new Replay(history).runTo(keptYear);
  const recorder = new Recorder(history, replay);
  const age = takeUp(world, replay);
  while (age.year < recipe.years) {
    age.year++;
    onYear?.(age.year);
    runYear(age);
    recorder.closeYear(age);
  }
  return { provinceOf: history.provinceOf, annals: age.annals, changes: recorder.changes };
}
