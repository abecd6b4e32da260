import type { Listing } from '../almanac/listing.ts';
import { areasKm2, meanWealth } from '../almanac/measures.ts';
import { positionOf } from '../cartography/chart/places.ts';
import { RIVER_WIGGLE } from '../cartography/chart/rivers.ts';
import { findShore } from '../cartography/chart/shores.ts';
import { drawPath, fixedPlaces } from '../cartography/chart/ways.ts';
import type { Survey } from '../cartography/chart.ts';
import { createCurve, refineRun, segmentCount } from '../cartography/curve.ts';
import { cellsWhere, findCell, neighborsOf, siteOf } from '../geometry/mesh.ts';
import type { Box, Point } from '../geometry/plane.ts';
import type { River } from '../regions/things.ts';
import { LAKE, LAND, NONE } from '../regions/world.ts';
import { type Landmark, type Route, type State, TOWN_KINDS, type Town } from '../simulation/gauges.ts';
import { isInhabited, type Moment, stateAt } from '../simulation/moment.ts';
import { portsOf } from '../simulation/network/network.ts';
import { refer } from '../simulation/phrases.ts';
import { crownOf } from '../simulation/politics/crown.ts';
import { spell } from '../simulation/spelling.ts';
import { worldPopulation } from '../simulation/townships.ts';
import { isInBox, pointsOf } from './lines.ts';

// What the data exports say of each thing, so that they all say the same.

/** The part of a world that an export tells of. */
export interface Telling {
  survey: Survey;
  moment: Moment;
  listing: Listing;
  /** In km. */
  area: Box;
}

/** A thing's facts, by the names that they have as columns and properties. `null` is one that it lacks. */
export type Properties = Record<string, string | number | boolean | null>;

/** Properties with just these names. */
export type Row<Names extends readonly string[]> = Record<Names[number], Properties[string]>;

/** A thing, and where it is drawn. */
export interface Placed<Thing> extends Point {
  thing: Thing;
}

export const TOWN_PROPERTIES = [
  'id',
  'name',
  'kind',
  'population',
  'wealth',
  'state',
  'stateId',
  'capital',
  'port',
  'founded',
  'abandoned',
  'elevationM',
  'reason',
] as const;

export const STATE_PROPERTIES = [
  'id',
  'name',
  'capital',
  'capitalId',
  'ruler',
  'language',
  'founded',
  'population',
  'towns',
  'wealth',
  'areaKm2',
] as const;

/** Fine enough to show a river's bends, in a file of a fair size. */
const RIVER_STEP_CELLS = 0.3;

/** Those of some things that are drawn inside the area. */
export function placedIn<Thing extends { cell: number }>({ survey, area }: Telling, things: Thing[]): Placed<Thing>[] {
  return things.map((thing) => ({ ...positionOf(survey, thing.cell), thing })).filter((place) => isInBox(area, place));
}

/** The cells whose sites are in the area, and those of its middle and its towns, which a small area may hold no site of. */
export function cellsIn(telling: Telling): Set<number> {
  const { survey, listing, area } = telling;
  const { mesh } = survey.world;
  return new Set([
    ...cellsWhere(mesh, (cell) => isInBox(area, siteOf(mesh, cell))),
    findCell(mesh, (area.left + area.right) / 2, (area.top + area.bottom) / 2),
    ...placedIn(telling, listing.towns).map(({ thing }) => thing.cell),
  ]);
}

export function statesIn(telling: Telling): State[] {
  const present = new Set(Array.from(cellsIn(telling), (cell) => stateAt(telling.moment, cell)));
  return telling.listing.states.filter(({ id }) => present.has(id));
}

/** Totals count only these, or they would show that a town has been left out. */
export function listedTownsOf({ moment, listing }: Telling, state: number): Town[] {
  return listing.towns.filter((town) => isInhabited(town) && stateAt(moment, town.cell) === state);
}

export function describeTowns({ moment }: Telling): (town: Town) => Row<typeof TOWN_PROPERTIES> {
  const ports = portsOf(moment);
  return (town) => {
    const { id, name, cell, population } = town;
    const state = moment.states[stateAt(moment, cell)] as State | undefined;
    const isRuin = !isInhabited(town);
    return {
      id,
      name,
      kind: isRuin ? 'ruin' : TOWN_KINDS[town.kind],
      population,
      wealth: isRuin ? null : town.wealth,
      state: state?.name ?? null,
      stateId: state?.id ?? null,
      capital: state?.capital === id,
      port: !isRuin && ports.has(id),
      founded: town.year,
      abandoned: isRuin && town.woe !== NONE ? moment.events[town.woe].year : null,
      elevationM: Math.round(moment.world.elevationM[cell]),
      reason: spell(moment, town.reason),
    };
  };
}

/** A state's figures are for all of it, whatever the area. */
export function describeStates(telling: Telling): (state: State) => Row<typeof STATE_PROPERTIES> {
  const { moment, listing } = telling;
  const areas = areasKm2(moment);
  return ({ id, name, capital, language, year }) => {
    const towns = listedTownsOf(telling, id);
    const seat = listing.towns.find((town) => town.id === capital);
    return {
      id,
      name,
      capital: seat?.name ?? null,
      capitalId: seat?.id ?? null,
      ruler: spell(moment, crownOf(moment, id)),
      language: spell(moment, refer.language(language)),
      founded: year,
      population: worldPopulation({ towns }),
      towns: towns.length,
      wealth: meanWealth(towns),
      areaKm2: Math.round(areas[id]),
    };
  };
}

export function describeLandmark({ moment }: Telling, { id, kind, name, reason, year, isKept }: Landmark): Properties {
  return { id, name: spell(moment, name), kind, founded: year, kept: isKept === 1, reason: spell(moment, reason) };
}

/** In km, from its spring or its lake's shore to the shore or the river that it joins. */
export function riverLine(survey: Survey, { cells }: River): Point[] {
  const { world, land, courseOf } = survey;
  const { mesh, surface, downstreamCell } = world;
  const [source] = cells;
  const lake = neighborsOf(mesh, source).findLast((cell) => surface[cell] === LAKE && downstreamCell[cell] === source);
  const curve = createCurve([
    ...(lake === undefined ? [] : [findShore(survey, source, lake)]),
    ...cells.map((cell, index) =>
      surface[cell] === LAND ? (courseOf.get(cell) ?? siteOf(mesh, cell)) : findShore(survey, cells[index - 1], cell),
    ),
  ]);
  const refinement = { scale: 1, finest: RIVER_STEP_CELLS * land.cellSpacingKm, wiggle: RIVER_WIGGLE };
  return pointsOf(refineRun(curve, 0, segmentCount(curve), refinement));
}

/** In km, from the place at one end of each listed route to that at the other. */
export function routeLines({ survey, moment, listing }: Telling): { route: Route; line: Point[] }[] {
  const fixed = fixedPlaces(survey, moment);
  for (const { cell } of listing.landmarks) fixed.set(cell, positionOf(survey, cell));
  return listing.routes.map((route) => ({ route, line: drawPath(survey, route.cells, route.kind, fixed) }));
}
