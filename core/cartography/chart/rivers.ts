import { cellsWhere, siteOf } from '../../geometry/mesh.ts';
import { type Point, smoothLine } from '../../geometry/plane.ts';
import { BIOME_INDEX } from '../../regions/biome-table.ts';
import { traceStreams } from '../../regions/terrain/streams.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAKE, LAND, type World } from '../../regions/world.ts';
import { type Curve, createCurve } from '../curve.ts';
import { findShore, type ShoreIndex } from './shores.ts';

export interface Stream {
  curve: Curve;
  /** For each segment, its discharge against that of the least river. */
  flows: Float32Array;
}

export interface Streams {
  /** Largest first. */
  streams: Stream[];
  /** Where the drawn stream passes through each of its cells. */
  courseOf: Map<number, Point>;
}

export const RIVER_WIGGLE: readonly number[] = [0.2, 0.32, 0.36, 0.22];

/** Brooks down to this share of a river's discharge are charted, for close views. */
const LEAST_FLOW = 0.07;
/** Lesser streams run under a glacier unseen. A great river is drawn across it, or it would seem to break off. */
const LEAST_FLOW_ON_ICE = 4;

export function chartStreams(world: World, shoreIndex: ShoreIndex): Streams {
  const { mesh, surface, dischargeM3s } = world;
  const riverM3s = riverDischargeM3s(mesh, Number(world.recipe.settings.rivers));
  const lakeOfOutlet = new Map(
    cellsWhere(mesh, (cell) => surface[cell] === LAKE).map((cell) => [world.downstreamCell[cell], cell]),
  );
  const courseOf = new Map<number, Point>();
  const flowOf = (cell: number): number => {
    const flow = dischargeM3s[cell] / riverM3s;
    return flow < LEAST_FLOW_ON_ICE && world.biome[cell] === BIOME_INDEX.glacier ? 0 : flow;
  };
  const streams = traceStreams(world, LEAST_FLOW * riverM3s).map((cells) => {
    const own = cells.slice(0, -1);
    const end = cells[own.length];
    // A larger stream was charted earlier, so a tributary can end on exactly its point.
    const mouth =
      surface[end] === LAND ? (courseOf.get(end) as Point) : findShore({ world, shoreIndex }, own[own.length - 1], end);
    const lake = lakeOfOutlet.get(own[0]);
    const spring = lake === undefined ? [] : [findShore({ world, shoreIndex }, own[0], lake)];
    const line = smoothLine([...spring, ...own.map((cell) => siteOf(mesh, cell)), mouth], 0.5);
    own.forEach((cell, index) => {
      courseOf.set(cell, line[spring.length + index]);
    });
    // The segment from a lake carries what the first cell does.
    const flows = new Float32Array([...own.slice(0, spring.length), ...own].map(flowOf));
    return { curve: createCurve(line), flows };
  });
  return { streams, courseOf };
}
