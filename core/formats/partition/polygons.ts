import { type Box, boundsOf, contains, type Point } from '../../geometry/plane.ts';
import { addToGroup } from '../groups.ts';
import { clipLine, isSamePoint } from '../lines.ts';
import type { Boundary } from './partition.ts';

/** Closed rings with the region on their right: the outline, which is clockwise on the map, and then its holes. */
export type Polygon = Point[][];

/** Where a line leaves or enters the box, and the label that follows it clockwise around the box. */
interface Gate {
  point: Point;
  label: number;
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

function isOnSide({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x === left || x === right || y === top || y === bottom;
}

/** How far clockwise around a box a point on it is, from the north-west corner. */
function distanceAround({ left, top, right, bottom }: Box, { x, y }: Point): number {
  const near = x - left + (y - top);
  return y === top || x === right ? near : 2 * (right - left + (bottom - top)) - near;
}

/** The box's sides, cut at each gate. `loneLabel` gives the label along them all if no line crosses any. */
function traceSides(box: Box, inside: readonly Boundary[], loneLabel: () => number): [number, Point[]][] {
  const gates = inside
    .flatMap(({ line, right, left }): Gate[] => [
      { point: line[0], label: left },
      { point: line[line.length - 1], label: right },
    ])
    .filter(({ point }) => isOnSide(box, point));
  const corners = [box.top, box.bottom]
    .flatMap((y) => [box.left, box.right].map((x) => ({ x, y })))
    .filter((corner) => !gates.some(({ point }) => isSamePoint(point, corner)));
  const stops = [...gates, ...corners.map((point) => ({ point, label: undefined }))].sort(
    (first, second) => distanceAround(box, first.point) - distanceAround(box, second.point),
  );
  let label = stops.findLast((stop) => stop.label !== undefined)?.label ?? loneLabel();
  return stops.map((stop, index) => {
    label = stop.label ?? label;
    return [label, [stop.point, stops[(index + 1) % stops.length].point]];
  });
}

/** Lines meet in threes, between three labels, so only one line of a region starts where another ends. */
function joinRings(lines: readonly Point[][]): Point[][] {
  const lineFrom = new Map(lines.map((line) => [keyOf(line[0]), line]));
  const rings: Point[][] = [];
  for (const [start, first] of lineFrom) {
    const ring = [first[0]];
    for (let key = start, line = lineFrom.get(key); line; line = lineFrom.get(key)) {
      lineFrom.delete(key);
      ring.push(...line.slice(1));
      key = keyOf(line[line.length - 1]);
    }
    rings.push(ring);
  }
  return rings;
}

/** Positive for a ring that is clockwise on the map. */
function areaOfRing(ring: readonly Point[]): number {
  let twice = 0;
  for (let index = 1; index < ring.length; index++)
    twice += (ring[index - 1].x - ring[index].x) * (ring[index - 1].y + ring[index].y - 2 * ring[0].y);
  return twice / 2;
}

function encloses(ring: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  for (let index = 1; index < ring.length; index++) {
    const from = ring[index - 1];
    const to = ring[index];
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      isInside = !isInside;
  }
  return isInside;
}

/** Gives each hole to the smallest outline around it. */
function nestRings(rings: readonly Point[][]): Polygon[] {
  const measured = rings.map((ring) => ({ ring, area: areaOfRing(ring), bounds: boundsOf(ring), polygon: [ring] }));
  const outlines = measured.filter(({ area }) => area > 0).sort((first, second) => first.area - second.area);
  for (const hole of measured.filter(({ area }) => area < 0)) {
    outlines
      .find(({ ring, bounds }) => contains(bounds, hole.bounds) && encloses(ring, hole.ring[0]))
      ?.polygon.push(hole.ring);
  }
  return outlines.map(({ polygon }) => polygon).reverse();
}

/**
 * Each label's polygons inside a box, largest first. The box's sides must not be whole numbers, so that no point of
 * the partition lies on one.
 */
export function polygonsIn(box: Box, boundaries: readonly Boundary[], loneLabel: () => number): Map<number, Polygon[]> {
  const inside = boundaries.flatMap(({ line, right, left }) =>
    clipLine(box, line).map((part) => ({ line: part, right, left })),
  );
  const linesOf = new Map<number, Point[][]>();
  for (const { line, right, left } of inside) {
    addToGroup(linesOf, right, line);
    addToGroup(linesOf, left, line.toReversed());
  }
  for (const [label, line] of traceSides(box, inside, loneLabel)) addToGroup(linesOf, label, line);
  return new Map(Array.from(linesOf, ([label, lines]) => [label, nestRings(joinRings(lines))]));
}
