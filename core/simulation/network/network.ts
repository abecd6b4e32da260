import { type LinkedGraph, linkNodes, Search } from '../../geometry/search.ts';
import { NONE } from '../../regions/world.ts';
import type { Route, Town } from '../gauges.ts';
import type { Moment } from '../moment.ts';
import { isSeaPort } from './sailing.ts';

/** The towns, ruins included, as nodes, and open routes between them as links. */
export interface Network extends LinkedGraph {
  links: Route[];
}

export const RANKS = ['trail', 'road', 'highway'] as const;
export const TRAIL = 0;
export const ROAD = 1;
export const HIGHWAY = 2;

/** Cartloads a year from which a way is kept up as a road, and as a highway. */
export const ROAD_TRAFFIC = 600;
export const HIGHWAY_TRAFFIC = 3500;

export function rankOf(traffic: number): number {
  return traffic >= HIGHWAY_TRAFFIC ? HIGHWAY : traffic >= ROAD_TRAFFIC ? ROAD : TRAIL;
}

export function networkOf({ towns, routes }: Moment, isUsable: (route: Route) => boolean = () => true): Network {
  const links = routes.filter((route) => route.isOpen && route.to !== NONE && isUsable(route));
  const { neighborStart, neighbors, linkOf } = linkNodes(towns.length, links);
  return { neighborStart, neighbors, linkOf, links };
}

export function joins(route: Route, { id }: Town): boolean {
  return route.from === id || route.to === id;
}

export function waterRoutesOf({ routes }: Moment, town: Town): Route[] {
  return routes.filter((route) => route.isOpen && route.kind !== 'road' && joins(route, town));
}

/** The towns where goods can embark: sea ports, and landings on rivers and lakes. */
export function portsOf({ towns, routes }: Moment): Set<number> {
  const landings = routes
    .filter(({ isOpen, kind }) => isOpen && kind === 'river')
    .flatMap(({ from, to }) => [from, to]);
  const seaPorts = towns.filter(isSeaPort);
  return new Set([...landings, ...seaPorts.map(({ id }) => id)]);
}

/** Whether the two ends of each of some routes could still reach each other without any of them. */
export function canSpare(moment: Moment, routes: readonly Route[]): boolean {
  if (routes.length === 0) return true;
  const search = new Search(networkOf(moment, (route) => !routes.includes(route)));
  const ends = new Set(routes.flatMap(({ from, to }) => [from, to]));
  search.from(routes[0].from, { stepCost: () => 1, isGoal: (town) => ends.delete(town) && ends.size === 0 });
  return ends.size === 0;
}
