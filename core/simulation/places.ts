import { cellSpacingKm, distanceKm, findCell, neighborsOf } from '../geometry/mesh.ts';
import { cosine, sine } from '../geometry/scalar.ts';
import { between } from '../random/random.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { NONE, SEA, type World } from '../regions/world.ts';
import type { Age } from './age.ts';
import type { Landmark, Town } from './gauges.ts';
import { isInhabited, type Moment, provinceAt } from './moment.ts';
import { refer } from './phrases.ts';
import { byFallingSize } from './townships.ts';

const LEAST_ROOM_CELLS = 1.6;

/** The named river that runs through each cell, or `NONE`. */
export function riversOfCells({ mesh, rivers }: World): Int32Array {
  const riverOf = new Int32Array(mesh.cellCount).fill(NONE);
  for (const { id, cells } of rivers) for (let index = 0; index < cells.length - 1; index++) riverOf[cells[index]] = id;
  return riverOf;
}

export function touchesSea({ mesh, surface }: World, cell: number): boolean {
  return neighborsOf(mesh, cell).some((neighbor) => surface[neighbor] === SEA);
}

/** The nearest town that passes a test; by default, the nearest inhabited one. */
export function nearestTown(
  { world, towns }: Moment,
  cell: number,
  test: (town: Town) => boolean = isInhabited,
): Town | undefined {
  let nearest: Town | undefined;
  let leastKm = Number.POSITIVE_INFINITY;
  for (const town of towns) {
    const km = distanceKm(world.mesh, cell, town.cell);
    if (km >= leastKm || !test(town)) continue;
    nearest = town;
    leastKm = km;
  }
  return nearest;
}

/** Whether any of some places lies within so many town spacings of a cell. */
export function isNear(
  { world, spacingKm }: Moment,
  cell: number,
  places: readonly { cell: number }[],
  spacings: number,
): boolean {
  return places.some((place) => distanceKm(world.mesh, cell, place.cell) < spacings * spacingKm);
}

/** The inhabited towns within so many town spacings of one, itself included, largest first. */
export function townsAround(moment: Moment, heart: Town, spacings: number): Town[] {
  const isReached = (town: Town): boolean => isInhabited(town) && isNear(moment, town.cell, [heart], spacings);
  return moment.towns.filter(isReached).sort(byFallingSize);
}

/** Whether a cell is clear of every town and ruin by so many town spacings, and by a cell's width at least, and has no temple. */
export function hasRoom(moment: Moment, cell: number, spacings: number): boolean {
  if (keptLandmarks(moment, 'temple').some((temple) => temple.cell === cell)) return false;
  const leastSpacings = (LEAST_ROOM_CELLS * cellSpacingKm(moment.world.mesh)) / moment.spacingKm;
  return !isNear(moment, cell, moment.towns, Math.max(spacings, leastSpacings));
}

/** A cell in any direction from another, between two distances in town spacings. */
export function wander({ world: { mesh }, random, spacingKm }: Age, from: number, least: number, most: number): number {
  const bearing = 360 * random();
  const km = spacingKm * between(random, least, most);
  return findCell(mesh, mesh.siteX[from] + km * cosine(bearing), mesh.siteY[from] + km * sine(bearing), from);
}

export function keptLandmarks({ landmarks }: Moment, kind: Landmark['kind']): Landmark[] {
  return landmarks.filter((landmark) => landmark.kind === kind && landmark.isKept);
}

/** The language of the people who first settled a cell, which outlasts conquest; in the wild, that of the nearest people. */
export function languageAt(moment: Moment, cell: number): number {
  const isSettled = (place: { cell: number }): boolean => provinceAt(moment, place.cell) !== NONE;
  const home = isSettled({ cell }) ? cell : nearestTown(moment, cell, isSettled)?.cell;
  return home === undefined ? 0 : moment.states[moment.provinces[provinceAt(moment, home)].homeland].language;
}

/** A word in the local language. Landmarks end as rivers do, so that none sounds like a town. */
export function coinLandmarkName(age: Age, cell: number): string {
  return age.coin(languageAt(age, cell), 'waterEndings');
}

/** `the Hanab Range`, or else `the steppe`. */
export function countryAt({ tractOf, biome }: World, cell: number): string {
  return `the ${tractOf[cell] === NONE ? BIOMES[biome[cell]].title.toLowerCase() : refer.feature(tractOf[cell])}`;
}
