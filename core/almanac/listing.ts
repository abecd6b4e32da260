import { type Target, tagOf } from '../editing/marks.ts';
import type { Feature, River } from '../regions/things.ts';
import { NONE } from '../regions/world.ts';
import type { HistoricEvent, Landmark, Plague, Route, Ruler, State, Town, War } from '../simulation/gauges.ts';
import { isLiving, type Moment } from '../simulation/moment.ts';

/** What a map or an export tells of in one year. Its lists have gaps, so a thing is found by id in the moment, not here. */
export interface Listing {
  /** Players are given none, since it would make the world again with its secrets. */
  seed?: string;
  /** Ruins included. */
  towns: Town[];
  /** Those that exist, and the routes that are open. */
  states: State[];
  routes: Route[];
  landmarks: Landmark[];
  events: HistoricEvent[];
  rulers: Ruler[];
  wars: War[];
  plagues: Plague[];
  rivers: River[];
  features: Feature[];
}

/** Whether a later route is this one laid anew, or a piece of it. */
function isForerunner({ kind, cells }: Route, later: Pick<Route, 'kind' | 'cells'>): boolean {
  const isOnIt = (cell: number): boolean => cells.includes(cell);
  const ends = [later.cells[0], later.cells[later.cells.length - 1]];
  return kind === later.kind && ends.every(isOnIt) && 2 * later.cells.filter(isOnIt).length >= later.cells.length;
}

/** A players' listing leaves out secret places, the ways to them, and the news of them. Caves are always secret. */
export function listMoment(moment: Moment, isForPlayers: boolean = false): Listing {
  const { world, towns, states, routes, landmarks, events } = moment;
  const isSecret = (target: Target, id: number): boolean => isForPlayers && tagOf(world, target, id).isSecret === true;
  const shows =
    (target: Target) =>
    ({ id }: { id: number }): boolean =>
      !isSecret(target, id);
  const secretCells = new Set(
    landmarks
      .filter(({ id, kind }) => (isForPlayers && kind === 'cave') || isSecret('landmark', id))
      .map(({ cell }) => cell),
  );
  const leadsToSecret = ({ from, to, cells }: Route): boolean =>
    isSecret('settlement', from) ||
    (to === NONE ? secretCells.has(cells[cells.length - 1]) : isSecret('settlement', to));
  const laterSecrets = world.history.annals.routes.slice(routes.length).filter(({ id }) => isSecret('road', id));
  const isHidden = (route: Route): boolean =>
    leadsToSecret(route) || laterSecrets.some((later) => isForerunner(route, later));
  const tellsSecret = (event: HistoricEvent): boolean =>
    // `veil` leaves no text to an event that names a secret.
    event.text === '' ||
    (event.kind === 'landmark' && secretCells.has(event.cell)) ||
    event.towns.some((id) => isSecret('settlement', id)) ||
    event.states.some((id) => isSecret('state', id));
  return {
    seed: isForPlayers ? undefined : world.recipe.seed,
    towns: towns.filter(({ isGone }) => !isGone).filter(shows('settlement')),
    states: states.filter(isLiving),
    routes: routes.filter((route) => route.isOpen && !isHidden(route)).filter(shows('road')),
    landmarks: landmarks.filter(({ cell, isGone }) => !isGone && !secretCells.has(cell)),
    events: events.filter((event) => !tellsSecret(event)),
    rulers: moment.rulers.filter(({ state }) => !isSecret('state', state)),
    // `veil` leaves no name to a war that was named for a secret town.
    wars: moment.wars.filter(
      ({ name, attacker, defender }) => name && !isSecret('state', attacker) && !isSecret('state', defender),
    ),
    plagues: moment.plagues.filter(({ origin }) => !isSecret('settlement', origin)),
    rivers: world.rivers.filter(({ cells }) => cells.length > 0),
    features: world.features.filter(({ areaKm2 }) => areaKm2 > 0),
  };
}
