import { bestCell } from '../geometry/clusters.ts';
import { cellSpacingKm, findCell, neighborsOf, siteOf } from '../geometry/mesh.ts';
import { type Point, partWay } from '../geometry/plane.ts';
import type { Settlement } from '../regions/things.ts';
import { SEA, type World } from '../regions/world.ts';
import { chartBorders } from './chart/borders.ts';
import { type Caption, chartCaptions } from './chart/captions.ts';
import { chartStreams, type Stream } from './chart/rivers.ts';
import { type ShoreFinder, type Shores, traceShores } from './chart/shores.ts';
import type { Curve } from './curve.ts';

export interface Town extends Point {
  id: number;
  name: string;
  kind: Settlement['kind'];
  isCapital: boolean;
  population: number;
}

/**
 * All that is drawn over the ground, in km and in no style yet. It is small enough to send to the window, which
 * then draws any view of it without the world.
 */
export interface Chart extends Shores {
  widthKm: number;
  heightKm: number;
  cellSpacingKm: number;
  streams: Stream[];
  borders: Curve[];
  /** Capitals first, then by falling population. */
  towns: Town[];
  captions: Caption[];
  /** The bearing that the wind blows from, in even bands from north to south. */
  windBands: number[];
}

const WIND_BANDS = 120;

/** A port stands toward its deepest water, not in the middle of its cell. */
function townPosition({ mesh, surface, elevationM }: World, { cell, kind }: Settlement, findShore: ShoreFinder): Point {
  if (kind !== 'port') return siteOf(mesh, cell);
  const berths = neighborsOf(mesh, cell).filter((neighbor) => surface[neighbor] === SEA);
  const berth = bestCell(berths, (neighbor) => -elevationM[neighbor]);
  return partWay(siteOf(mesh, cell), findShore(cell, berth), 0.6);
}

function chartTowns(world: World, findShore: ShoreFinder): Town[] {
  const capitals = new Set(world.states.map(({ capital }) => capital));
  return world.settlements
    .map((settlement) => {
      const { id, kind, population } = settlement;
      const name = world.names.settlements[id];
      return { ...townPosition(world, settlement, findShore), id, name, kind, population, isCapital: capitals.has(id) };
    })
    .sort(
      (first, second) => Number(second.isCapital) - Number(first.isCapital) || second.population - first.population,
    );
}

function chartWind({ mesh, windFromDegrees }: World): number[] {
  let cell = 0;
  return Array.from({ length: WIND_BANDS }, (_, band) => {
    cell = findCell(mesh, 0, (mesh.heightKm * (band + 0.5)) / WIND_BANDS, cell);
    return windFromDegrees[cell];
  });
}

export function createChart(world: World): Chart {
  const { coasts, lakes, findShore } = traceShores(world);
  const { streams, courseOf } = chartStreams(world, findShore);
  return {
    widthKm: world.mesh.widthKm,
    heightKm: world.mesh.heightKm,
    cellSpacingKm: cellSpacingKm(world.mesh),
    coasts,
    lakes,
    streams,
    borders: chartBorders(world, findShore, courseOf),
    towns: chartTowns(world, findShore),
    captions: chartCaptions(world, courseOf),
    windBands: chartWind(world),
  };
}
