import type { Placard, Reference } from '../editing/marks.ts';
import { findCell, type Mesh, neighborsOf, siteOf } from '../geometry/mesh.ts';
import type { Point } from '../geometry/plane.ts';
import { length, mix } from '../geometry/scalar.ts';
import type { Sight } from '../minecraft/sights/kinds.ts';
import { LAND, NONE } from '../regions/world.ts';
import { type Moment, stateAt } from '../simulation/moment.ts';
import { capitalize } from '../wording.ts';
import type { Card } from './card.ts';
import { landCard, riverAt, riverCard, waterCard } from './land-cards.ts';
import { loreCard } from './lore-cards.ts';
import { landmarkCard, routeCard, stateCard, townCard } from './people-cards.ts';

export interface Probe extends Point {
  /** How near a river or a route must be to count as pointed at. */
  reachKm: number;
  /** The town or the landmark whose symbol is pointed at. */
  town?: number;
  landmark?: number;
  /** The pin or the free label that is pointed at. */
  placard?: number;
  /** The thing whose name is pointed at. */
  label?: Reference;
  /** The rulers, wars and such that the place was visited for. */
  lore?: Reference[];
  /** The thing that was asked for by name, whose card comes first. */
  sought?: Reference;
  /** In a layer world, the structure or the spawn whose icon is pointed at. */
  sight?: Sight;
}

export interface Inspection {
  latitude: number;
  cards: Card[];
}

/** The pointed cell and those within reach of the probe, nearest first. */
function cellsInReach(mesh: Mesh, probe: Probe, pointed: number): number[] {
  const awayKm = (cell: number): number => length(mesh.siteX[cell] - probe.x, mesh.siteY[cell] - probe.y);
  const near = new Set([pointed]);
  for (const cell of near)
    for (const neighbor of neighborsOf(mesh, cell)) if (awayKm(neighbor) < probe.reachKm) near.add(neighbor);
  return [...near].sort((first, second) => awayKm(first) - awayKm(second));
}

function findRiverCard({ world }: Moment, cells: number[]): Card | undefined {
  for (const cell of cells) {
    const river = riverAt(world, cell);
    if (river) return riverCard(world, river, cell);
  }
  return undefined;
}

function findRouteCard(moment: Moment, cells: number[]): Card | undefined {
  for (const cell of cells) {
    const routes = moment.routes
      .filter((route) => route.isOpen && route.cells.includes(cell))
      .sort((first, second) => second.traffic - first.traffic);
    const alike = routes.filter(({ kind }) => kind === routes[0].kind);
    if (alike.length > 0) return routeCard(moment, alike);
  }
  return undefined;
}

export function isSought({ sought }: Probe, { target, id }: Reference): boolean {
  return sought?.target === target && sought.id === id;
}

function placardCard({ id, target, name }: Placard): Card {
  return { kind: capitalize(target), title: name, facts: [], references: [{ target, id }] };
}

/** Says what is at a place: what was sought, any lore, the town or landmark, the state, the route, the river and the ground, in that order. */
export function inspect(moment: Moment, probe: Probe): Inspection {
  const { world, towns, landmarks } = moment;
  const { mesh } = world;
  const pointed =
    (towns[probe.town ?? NONE] ?? landmarks[probe.landmark ?? NONE])?.cell ?? findCell(mesh, probe.x, probe.y);
  const town = towns.find(({ cell, isGone }) => cell === pointed && !isGone);
  const placard = world.marks.placards.find(({ id }) => id === probe.placard);
  const landmark = landmarks.find(({ cell, isGone }) => cell === pointed && !isGone);
  const state = stateAt(moment, pointed);
  const route = moment.routes.find(({ id, isOpen }) => isOpen && isSought(probe, { target: 'road', id }));
  const near = cellsInReach(mesh, probe, pointed);
  const cards = [
    ...(probe.lore ?? []).map((reference) => loreCard(moment, reference)),
    placard && placardCard(placard),
    town ? townCard(moment, town) : landmark && landmarkCard(moment, landmark),
    state === NONE ? undefined : stateCard(moment, state),
    route ? routeCard(moment, [route]) : town ? undefined : findRouteCard(moment, near),
    findRiverCard(moment, near),
    world.surface[pointed] === LAND ? landCard(world, pointed) : waterCard(world, pointed),
  ];
  const { northLatitude, southLatitude } = world.recipe.settings;
  const latitude = mix(Number(northLatitude), Number(southLatitude), siteOf(mesh, pointed).y / mesh.heightKm);
  const rankOf = ({ references }: Card): number => (references.some((thing) => isSought(probe, thing)) ? 0 : 1);
  const found = cards.filter((card) => card !== undefined);
  return { latitude, cards: found.sort((first, second) => rankOf(first) - rankOf(second)) };
}
