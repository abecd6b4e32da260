import { type Era, worldOfEra } from '../../editing/eras.ts';
import { slotOf } from '../../geometry/mesh.ts';
import { LAND, NONE, type World } from '../../regions/world.ts';
import { LIST_NAMES } from '../../simulation/annals.ts';
import { GOODS } from '../../simulation/economy/goods.ts';
import { referredIds } from '../../simulation/spelling.ts';
import { checkGround, demand, isWithin } from './soundness.ts';
import { checkYears } from './years.ts';

/** Far more than the simulation gives. */
const MOST = { numeral: 100, amount: 1e9 };

/** Whether an id names something that exists by the year of the thing that holds it. */
function isKnown(list: readonly { year: number }[], { year }: { year: number }, ...ids: number[]): boolean {
  return ids.every((id) => list[id]?.year <= year);
}

function checkOrder({ history: { annals }, recipe }: World): void {
  for (const list of LIST_NAMES) {
    const things: { id: number; year: number }[] = annals[list];
    const isInOrder = things.every(
      ({ id, year }, index) => id === index && year >= (things[index - 1]?.year ?? 0) && year <= recipe.years,
    );
    demand(isInOrder, `its ${list} are out of order`);
  }
}

function checkPlaces({ history: { annals, provinceOf }, mesh, surface }: World): void {
  const { towns, provinces, routes, landmarks, events } = annals;
  demand(
    isWithin(provinceOf, NONE, provinces.length - 1) &&
      provinceOf.every((id, cell) => id === NONE || surface[cell] === LAND),
    'its provinces do not fit its land',
  );
  demand(
    [...towns, ...landmarks, ...events].every(({ cell }) => cell < mesh.cellCount),
    'a place in its history is off the map',
  );
  demand(
    towns.every(({ yields }) => yields.length === GOODS.length && isWithin(yields, 0, MOST.amount)),
    'a town lacks its yields',
  );
  const isUnbroken = (cells: number[]): boolean =>
    cells.every((cell, index) => index === 0 || slotOf(mesh, cells[index - 1], cell) >= 0);
  demand(
    routes.every(({ cells, effortKm }) => isUnbroken(cells) && effortKm <= MOST.amount),
    'a route is broken',
  );
}

function checkReferences({ history: { annals }, languages }: World): void {
  const { towns, provinces, states, relations } = annals;
  const checks = {
    provinces: provinces.every(
      (province) => isKnown(states, province, province.homeland) && isKnown(towns, province, province.seat),
    ),
    states: states.every(({ language }) => language < languages.length),
    rulers: annals.rulers.every((ruler) => isKnown(states, ruler, ruler.state) && ruler.numeral <= MOST.numeral),
    relations: relations.every((relation) => isKnown(states, relation, relation.first, relation.second)),
    wars: annals.wars.every(
      (war) =>
        isKnown(states, war, war.attacker, war.defender) &&
        isKnown(relations, war, war.relation) &&
        isKnown(provinces, war, war.prize),
    ),
    plagues: annals.plagues.every((plague) => isKnown(towns, plague, plague.origin)),
    routes: annals.routes.every(
      (route) => isKnown(towns, route, route.from) && (route.to === NONE || isKnown(towns, route, route.to)),
    ),
    events: annals.events.every(
      (event) => isKnown(towns, event, ...event.towns) && isKnown(states, event, ...event.states),
    ),
  };
  for (const [list, isSound] of Object.entries(checks)) demand(isSound, `its ${list} refer to something that it lacks`);
}

/** Later events quote these, and are about whatever they refer to. */
function checkPhrases({ history: { annals } }: World): void {
  const { towns, states, rulers, wars, plagues, landmarks, events } = annals;
  const phrases = [
    ...[...rulers, ...wars, ...plagues, ...landmarks].map(({ name }) => name),
    ...rulers.map(({ title }) => title),
    ...events.map(({ cause }) => cause),
  ].join('\n');
  demand(
    isWithin(referredIds(phrases, 't'), 0, towns.length - 1) &&
      isWithin(referredIds(phrases, 's'), 0, states.length - 1),
    'its chronicle refers to something that it lacks',
  );
}

/** Whether an era has all the things of its years, as the latest annals number and date them. */
function sharesAnnals({ annals, endYear }: Era, { history, languages }: World): boolean {
  const agrees = (list: keyof Era['annals']): boolean => {
    const [own, latest] = [annals[list], history.annals[list]];
    const isSame = own.every(({ id, year }, index) => id === index && year === latest[index]?.year);
    return isSame && !(latest[own.length]?.year < endYear);
  };
  const isSpoken = annals.states.every(({ language }) => language < languages.length);
  return agrees('towns') && agrees('states') && agrees('landmarks') && isSpoken;
}

/** Gives the world as it was before any edit. */
export function checkEras(world: World): World {
  const { eras, recipe } = world;
  demand(
    eras.every(({ endYear }, index) => endYear > (eras[index - 1]?.endYear ?? -1) && endYear <= recipe.years),
    'its edits are out of order',
  );
  const earlier = eras.map((_, index) => worldOfEra(world, index));
  for (const [index, then] of earlier.entries()) {
    demand(sharesAnnals(eras[index], { ...then, history: world.history }), 'its earlier years do not fit its history');
    checkGround(then);
    checkPlaces(then);
  }
  return earlier[0];
}

export function checkHistory(world: World): void {
  checkOrder(world);
  checkPlaces(world);
  checkReferences(world);
  checkPhrases(world);
  checkYears(world);
}
