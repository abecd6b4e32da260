import { siteOf } from '../geometry/mesh.ts';
import type { Point } from '../geometry/plane.ts';
import { InputError } from '../input-error.ts';
import type { World } from '../regions/world.ts';
import type { Route } from '../simulation/gauges.ts';
import { isInhabited, isLiving, type Moment } from '../simulation/moment.ts';
import { spell } from '../simulation/spelling.ts';
import { listLore } from './lore.ts';
import { isLore, type Lore, type Reference, type Target, tagOf } from './marks.ts';

/** A thing that can be edited or looked for, and a place on it. */
export interface Entry extends Reference, Point {
  name: string;
  /** `town`, `ruin`, `forest`, `bridge` and so on. */
  kind: string;
}

type Listed = Omit<Entry, 'target'>;

/** After the largest landmass, unless the user has named it. */
export function titleOf(world: World): string {
  const [land] = world.features
    .filter(({ kind, areaKm2 }) => areaKm2 > 0 && (kind === 'continent' || kind === 'island'))
    .sort((first, second) => second.areaKm2 - first.areaKm2);
  const name = land && world.names.features[land.id];
  const usual = land?.kind === 'continent' ? `The Lands of ${name}` : `${name ?? 'The Sea'} and Beyond`;
  return tagOf(world, 'map', 0).name ?? usual;
}

export function nameOfRoute({ world, towns }: Moment, { id, from, to }: Route): string {
  return tagOf(world, 'road', id).name ?? `${towns[from].name} to ${towns[to]?.name ?? 'a cave'}`;
}

function placardsOf({ world }: Moment, target: Target): Listed[] {
  return world.marks.placards
    .filter((placard) => placard.target === target)
    .map(({ id, name, x, y }) => ({ id, name, x, y, kind: target }));
}

const LISTS: Record<Exclude<Target, Lore>, (moment: Moment, at: (cell: number) => Point) => Listed[]> = {
  settlement: ({ towns }, at) =>
    towns
      .filter(({ isGone }) => !isGone)
      .map((town) => ({ id: town.id, name: town.name, kind: isInhabited(town) ? 'town' : 'ruin', ...at(town.cell) })),
  state: ({ states, towns }, at) =>
    states.filter(isLiving).map(({ id, name, capital }) => ({ id, name, kind: 'state', ...at(towns[capital].cell) })),
  river: ({ world: { rivers, names } }, at) =>
    rivers
      .filter(({ cells }) => cells.length > 0)
      .map(({ id, cells }) => ({ id, name: names.rivers[id], kind: 'river', ...at(cells[(cells.length - 1) >> 1]) })),
  feature: ({ world: { features, names } }, at) =>
    features
      .filter(({ areaKm2 }) => areaKm2 > 0)
      .map(({ id, kind, cell }) => ({ id, name: names.features[id], kind, ...at(cell) })),
  landmark: (moment, at) =>
    moment.landmarks
      .filter(({ isGone }) => !isGone)
      .map(({ id, kind, name, cell }) => ({ id, name: spell(moment, name), kind, ...at(cell) })),
  road: (moment, at) =>
    moment.routes
      .filter(({ isOpen }) => isOpen)
      .map((route) => ({
        id: route.id,
        name: nameOfRoute(moment, route),
        kind: route.kind === 'road' ? 'road' : `${route.kind} route`,
        ...at(route.cells[route.cells.length >> 1]),
      })),
  pin: (moment) => placardsOf(moment, 'pin'),
  label: (moment) => placardsOf(moment, 'label'),
  map: ({ world }) => [
    { id: 0, name: titleOf(world), kind: 'map', x: world.mesh.widthKm / 2, y: world.mesh.heightKm / 2 },
  ],
};

/** All things of one sort that exist in a year. Lore lasts beyond its end. */
export function entriesOf(moment: Moment, target: Target): Entry[] {
  const at = (cell: number): Point => siteOf(moment.world.mesh, cell);
  const listed = isLore(target)
    ? listLore(moment, target).map(({ cell, ...entry }) => ({ ...entry, ...at(cell) }))
    : LISTS[target](moment, at);
  return listed.map((entry) => ({ ...entry, target }));
}

export function entryOf(moment: Moment, { target, id }: Reference): Entry {
  const entry = entriesOf(moment, target).find((candidate) => candidate.id === id);
  if (!entry) throw new InputError(`There is no ${target} with the id ${id} in year ${moment.year}.`);
  return entry;
}
