import { boxAround } from '../../geometry/plane.ts';
import { length } from '../../geometry/scalar.ts';
import { COMPASS } from '../../regions/weather/winds.ts';
import { BORDER_BLOCKS, type Place, type Source } from '../layer-world.ts';
import type { StructureKind } from '../structures/rules.ts';
import type { Sight } from './kinds.ts';
import { type PlotBook, plotBlocks } from './plots.ts';

/** Some worlds have none of a kind, so a search must end: after about 250 plots. */
const REACH_PLOTS = 8;
/** Plots are remembered, so small steps cost nothing and stop the search sooner. */
const STEPS = 32;

export function distanceTo(place: Place, from: Place): number {
  return length(place.x - from.x, place.z - from.z);
}

/** In turns clockwise from north, which is toward smaller z. */
export function bearingTo(place: Place, from: Place): number {
  return Math.atan2(place.x - from.x, from.z - place.z) / (2 * Math.PI);
}

/** One of eight points of the compass, such as `north-west`, or nothing for the same place. */
export function directionTo(place: Place, from: Place): string {
  if (distanceTo(place, from) === 0) return '';
  const points = Object.keys(COMPASS);
  return points.at(Math.round(bearingTo(place, from) * points.length)) as string;
}

/** How far a search goes, in blocks. Strongholds are found from anywhere. */
export function searchReach(kind: StructureKind): number {
  return kind === 'stronghold' ? 4 * BORDER_BLOCKS : REACH_PLOTS * plotBlocks(kind);
}

/** Up to `count`, nearest first. Only what lies in the circle inside the searched square counts, so none nearer is missed. */
export function findNearestSights(
  book: PlotBook,
  source: Source,
  kind: StructureKind,
  from: Place,
  count: number,
): Sight[] {
  let found: Sight[] = [];
  for (let step = 1; step <= STEPS && found.length < count; step++) {
    const radius = (searchReach(kind) * step) / STEPS;
    found = book
      .sightsIn(kind, boxAround({ x: from.x, y: from.z }, radius + 1), source)
      .filter((sight) => distanceTo(sight, from) <= radius);
  }
  return found.sort((first, second) => distanceTo(first, from) - distanceTo(second, from)).slice(0, count);
}
