import type { Listing } from '../../almanac/listing.ts';
import { findCell, siteOf, slotOf } from '../../geometry/mesh.ts';
import { type Point, smoothLine } from '../../geometry/plane.ts';
import { hashPair } from '../../random/hash.ts';
import { LAKE, LAND } from '../../regions/world.ts';
import type { Route } from '../../simulation/gauges.ts';
import type { Moment } from '../../simulation/moment.ts';
import type { Survey } from '../chart.ts';
import { type Curve, createCurve } from '../curve.ts';
import { type Passage, positionOf } from './places.ts';

/** A stretch from one junction or town to the next. Routes that share it are drawn once, with their traffic summed. */
export interface Way {
  kind: Route['kind'] | 'lake';
  curve: Curve;
  /** Cartloads a year: of everything, and of the chart's good along the curve, or against it if negative. */
  traffic: number;
  flow: number;
}

interface Stretch {
  cells: number[];
  traffic: number;
  flow: number;
}

export const WAY_WIGGLE: readonly number[] = [0.07, 0.09];

const ROAD_SMOOTHING_ROUNDS = 2;
const LANE_SMOOTHING_ROUNDS = 10;

/** Marks the cells where stretches end: the ends of routes, the cells where they part, and where a river meets a lake. */
function findNodes({ world: { mesh, surface } }: Survey, routes: readonly Route[]): Uint8Array {
  const isNode = new Uint8Array(mesh.cellCount);
  // One bit for each side of a cell by which a route leaves it.
  const exits = new Int32Array(mesh.cellCount);
  const sideTo = (cell: number, neighbor: number): number =>
    1 << (slotOf(mesh, cell, neighbor) - mesh.neighborStart[cell]);
  for (const { cells } of routes) {
    isNode[cells[0]] = isNode[cells[cells.length - 1]] = 1;
    for (let index = 1; index < cells.length - 1; index++) {
      const cell = cells[index];
      const passage = sideTo(cell, cells[index - 1]) | sideTo(cell, cells[index + 1]);
      const isLakeside =
        surface[cell] === LAND && (surface[cells[index - 1]] === LAKE || surface[cells[index + 1]] === LAKE);
      if (isLakeside || (exits[cell] | passage) !== passage) isNode[cell] = 1;
      exits[cell] = passage;
    }
  }
  return isNode;
}

function findStretches(survey: Survey, routes: readonly Route[], flows: Float64Array | undefined): Stretch[] {
  const isNode = findNodes(survey, routes);
  const stretches = new Map<number, Stretch>();
  for (const { id, cells: all, traffic } of routes) {
    for (let start = 0, end = 1; end < all.length; end++) {
      if (!isNode[all[end]]) continue;
      const isForward = all[start] < all[end];
      const cells = isForward ? all.slice(start, end + 1) : all.slice(start, end + 1).reverse();
      const key = slotOf(survey.world.mesh, cells[0], cells[1]);
      const stretch = stretches.get(key) ?? { cells, traffic: 0, flow: 0 };
      stretch.traffic += traffic;
      stretch.flow += (isForward ? 1 : -1) * (flows?.[id] ?? 0);
      stretches.set(key, stretch);
      start = end;
    }
  }
  return [...stretches.values()];
}

/**
 * The drawn line of a path of cells. Smoothing moves no point off the land or the water that it was on, and none of
 * `fixed`, which holds the places that the line must pass through.
 */
export function drawPath(
  { world: { mesh, surface }, courseOf }: Survey,
  cells: readonly number[],
  kind: Way['kind'],
  fixed: Map<number, Point>,
): Point[] {
  if (kind === 'river') return cells.map((cell) => fixed.get(cell) ?? courseOf.get(cell) ?? siteOf(mesh, cell));
  let line = cells.map((cell) => fixed.get(cell) ?? siteOf(mesh, cell));
  for (let round = kind === 'road' ? ROAD_SMOOTHING_ROUNDS : LANE_SMOOTHING_ROUNDS; round > 0; round--) {
    const before = line;
    line = smoothLine(line, 0.6).map((point, index) => {
      const cell = cells[index];
      return fixed.has(cell) || surface[findCell(mesh, point.x, point.y, cell)] !== surface[cell]
        ? before[index]
        : point;
    });
  }
  return line;
}

interface Drawn {
  line: Point[];
  curve: Curve;
}

/** Most stretches last for centuries, so each is smoothed once for all the years. */
const drawings = new WeakMap<Survey, Map<string, Drawn>>();

function drawStretch(survey: Survey, cells: readonly number[], kind: Way['kind'], fixed: Map<number, Point>): Drawn {
  const known = drawings.getOrInsertComputed(survey, () => new Map());
  const key = `${kind} ${cells.reduce((hash, cell) => hashPair(hash, fixed.has(cell) ? ~cell : cell), 0)} ${cells[1]}`;
  return known.getOrInsertComputed(key, () => {
    const line = drawPath(survey, cells, kind, fixed);
    return { line, curve: createCurve(line) };
  });
}

/** Where towns and bridges are drawn, by cell. */
export function fixedPlaces(survey: Survey, { towns, landmarks }: Moment): Map<number, Point> {
  const bridges = landmarks.filter(({ kind }) => kind === 'bridge');
  return new Map([...towns, ...bridges].map(({ cell }) => [cell, positionOf(survey, cell)]));
}

/** Also gives where the drawn roads pass the cells of landmarks. */
export function chartWays(
  survey: Survey,
  moment: Moment,
  listing: Listing,
  flows?: Float64Array,
): { ways: Way[]; passageOf: Map<number, Passage> } {
  const fixed = fixedPlaces(survey, moment);
  const marked = new Set(moment.landmarks.map(({ cell }) => cell));
  const passageOf = new Map<number, Passage>();
  const ways = (['sea', 'river', 'road'] as const).flatMap((routeKind) => {
    const routes = listing.routes.filter((route) => route.kind === routeKind);
    return findStretches(survey, routes, flows).map(({ cells, traffic, flow }): Way => {
      const kind = routeKind === 'river' && survey.world.surface[cells[1]] === LAKE ? 'lake' : routeKind;
      const { line, curve } = drawStretch(survey, cells, kind, fixed);
      cells.forEach((cell, index) => {
        if (kind !== 'road' || !marked.has(cell)) return;
        const [behind, ahead] = [line[index - 1] ?? line[index], line[index + 1] ?? line[index]];
        passageOf.set(cell, {
          x: line[index].x,
          y: line[index].y,
          angle: Math.atan2(ahead.y - behind.y, ahead.x - behind.x),
        });
      });
      return { kind, curve, traffic, flow };
    });
  });
  return { ways, passageOf };
}
