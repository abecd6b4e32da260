import type { Point } from '../../geometry/plane.ts';
import { InputError } from '../../input-error.ts';
import { LAND, NONE } from '../../regions/world.ts';
import type { State, Town } from '../../simulation/gauges.ts';
import { isInhabited, isLiving, type Moment, provinceAt } from '../../simulation/moment.ts';
import { isNear, nearestTown } from '../../simulation/places.ts';
import { endState } from '../../simulation/politics/territory.ts';
import type { EditOf } from '../edits.ts';
import { reachOf } from '../ground/stroke.ts';
import { isLocked } from '../marks.ts';
import { foundState } from '../mend/borders.ts';
import { cellAt, lock, type Workshop } from '../workshop.ts';
import { addTown } from './towns.ts';

/** A town within so many spacings of a place is the one that is meant. */
const MEANT_SPACINGS = 0.35;

export function townNear(moment: Moment, place: Point): Town | undefined {
  const cell = cellAt(moment.world, place);
  const town = nearestTown(moment, cell);
  return town && isNear(moment, cell, [town], MEANT_SPACINGS) ? town : undefined;
}

/** It takes its capital's province, and those around it that hold no other capital and are not locked. */
export function addState(shop: Workshop, { x, y, name }: EditOf<'add-state'>): void {
  const { world, provinces, stateOf } = shop;
  const capital = townNear(shop, { x, y }) ?? addTown(shop, { x, y });
  const seats = new Set(shop.states.filter(isLiving).map((state) => provinceAt(shop, shop.towns[state.capital].cell)));
  const home = provinceAt(shop, capital.cell);
  const around = (shop.provinceMap[home] ?? [])
    .map(({ province }) => province)
    .filter((id) => !seats.has(id) && !isLocked(world, 'state', provinces[id].owner));
  const taken = new Set(home === NONE ? [] : [home, ...around]);
  const state = foundState(shop, capital, name);
  for (const id of taken)
    Object.assign(provinces[id], { owner: state.id, lawfulOwner: state.id, formerOwner: NONE, event: NONE });
  for (let cell = 0; cell < stateOf.length; cell++) if (taken.has(provinceAt(shop, cell))) stateOf[cell] = state.id;
  lock(shop, { target: 'state', id: state.id });
}

export function paintState(shop: Workshop, edit: EditOf<'paint-state'>): void {
  const { mesh, surface } = shop.world;
  for (const cell of reachOf(mesh, edit).cells) if (surface[cell] === LAND) shop.stateOf[cell] = edit.id;
  lock(shop, { target: 'state', id: edit.id });
}

export function moveCapital(shop: Workshop, state: State, place: Point): void {
  const town = townNear(shop, place);
  if (!town || shop.stateOf[town.cell] !== state.id)
    throw new InputError(`The capital of ${state.name} can move only to one of its towns.`);
  state.capital = town.id;
  lock(shop, { target: 'state', id: state.id });
}

/** Its neighbours share its land. */
export function removeState(shop: Workshop, state: State): void {
  if (shop.states.filter(isLiving).length === 1 && shop.towns.some(isInhabited))
    throw new InputError(`${state.name} is the only state, and its towns must belong to one.`);
  endState(shop, state);
  shop.stateOf = shop.stateOf.map((holder) => (holder === state.id ? NONE : holder));
}
