import { siteOf } from '../../geometry/mesh.ts';
import { type Crossing, traceOutlines } from '../../geometry/outlines.ts';
import { type Point, partWay, smoothLine } from '../../geometry/plane.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAND, type World } from '../../regions/world.ts';
import { type Curve, createCurve } from '../curve.ts';
import type { ShoreFinder } from './shores.ts';

export const BORDER_WIGGLE: readonly number[] = [0.14, 0.14, 0.1];

/** The stretches of a ring that face one neighbour, each with the crossing before and after it. */
function splitByNeighbor({ stateOf }: World, ring: Crossing[]): Crossing[][] {
  const facing = (index: number): number => stateOf[ring[index % ring.length].outside];
  const first = ring.findIndex((_, index) => facing(index) !== facing(index + 1));
  if (first < 0) return [[ring[ring.length - 1], ...ring, ring[0]]];
  const stretches: Crossing[][] = [];
  for (let start = first + 1, end = start; start <= first + ring.length; start = end) {
    while (end <= first + ring.length && facing(end) === facing(start)) end++;
    stretches.push(Array.from({ length: end - start + 2 }, (_, index) => ring[(start - 1 + index) % ring.length]));
  }
  return stretches;
}

/** Where a border ends: on the shore, at the map's edge, or where three states meet. */
function endPoint({ mesh, surface }: World, last: Crossing, beyond: Crossing, findShore: ShoreFinder): Point {
  if (surface[beyond.outside] !== LAND) return findShore(beyond.inside, beyond.outside);
  const middle = partWay(siteOf(mesh, last.inside), siteOf(mesh, last.outside), 0.5);
  if (beyond.outside !== beyond.inside) {
    const third = beyond.inside === last.inside ? beyond.outside : beyond.inside;
    return partWay(middle, siteOf(mesh, third), 1 / 3);
  }
  const { x, y } = middle;
  const isSide = Math.min(x, mesh.widthKm - x) < Math.min(y, mesh.heightKm - y);
  return isSide
    ? { x: x < mesh.widthKm / 2 ? 0 : mesh.widthKm, y }
    : { x, y: y < mesh.heightKm / 2 ? 0 : mesh.heightKm };
}

/** Each border between two states, once. Where it runs beside a river, it is drawn on the river. */
export function chartBorders(world: World, findShore: ShoreFinder, courseOf: Map<number, Point>): Curve[] {
  const { mesh, stateOf, dischargeM3s } = world;
  const riverM3s = riverDischargeM3s(mesh);
  const pointOf = ({ inside, outside }: Crossing): Point => {
    const wetter = dischargeM3s[inside] > dischargeM3s[outside] ? inside : outside;
    const onRiver = dischargeM3s[wetter] >= riverM3s ? courseOf.get(wetter) : undefined;
    return onRiver ?? partWay(siteOf(mesh, inside), siteOf(mesh, outside), 0.5);
  };
  return traceOutlines(mesh, stateOf)
    .flatMap((ring) => splitByNeighbor(world, ring))
    .filter((stretch) => stateOf[stretch[1].outside] > stateOf[stretch[1].inside])
    .map((stretch) => {
      const last = stretch.length - 1;
      const middle = [...new Set(stretch.slice(1, last).map(pointOf))];
      const start = endPoint(world, stretch[1], stretch[0], findShore);
      const end = endPoint(world, stretch[last - 1], stretch[last], findShore);
      return createCurve(smoothLine([start, ...middle, end], 0.45));
    });
}
