import { listMembers } from '../../geometry/clusters.ts';
import { distanceKm } from '../../geometry/mesh.ts';
import { type Found, findFeatures } from '../../regions/features.ts';
import { mineralsStage } from '../../regions/minerals.ts';
import { runStage } from '../../regions/pipeline.ts';
import type { Feature, FeatureKind, River } from '../../regions/things.ts';
import { NONE, type World } from '../../regions/world.ts';
import { riversOfCells } from '../../simulation/places.ts';

// Rivers and features are found afresh on changed ground. Each takes over the id, and so the name, of the one that it
// has most in common with. One that has no successor keeps its place in the list, with no cells.

/** A feature can turn into another of its family and keep its name. */
const FAMILIES: Partial<Record<FeatureKind, FeatureKind>> = {
  continent: 'island',
  ocean: 'sea',
  gulf: 'sea',
  'salt-lake': 'lake',
};

function familyOf({ kind }: Feature): FeatureKind {
  return FAMILIES[kind] ?? kind;
}

interface Likeness {
  fresh: number;
  old: number;
  score: number;
}

/** Pairs the likeliest first, and numbers those left over from `oldCount`. Gives each fresh thing's id. */
function inherit(likenesses: Likeness[], freshCount: number, oldCount: number): number[] {
  const ids = new Array<number>(freshCount).fill(NONE);
  const taken = new Set<number>();
  likenesses.sort(
    (first, second) => second.score - first.score || first.old - second.old || first.fresh - second.fresh,
  );
  for (const { fresh, old } of likenesses) {
    if (ids[fresh] !== NONE || taken.has(old)) continue;
    ids[fresh] = old;
    taken.add(old);
  }
  let next = oldCount;
  return ids.map((id) => (id === NONE ? next++ : id));
}

/** How many cells each fresh thing shares with each old one. */
function overlaps(freshOf: Int32Array, oldOf: Int32Array, oldCount: number): Likeness[] {
  const counts = new Map<number, number>();
  for (let cell = 0, run = 1; cell < freshOf.length; cell += run) {
    for (run = 1; freshOf[cell + run] === freshOf[cell] && oldOf[cell + run] === oldOf[cell];) run++;
    if (freshOf[cell] === NONE || oldOf[cell] === NONE) continue;
    const pair = freshOf[cell] * oldCount + oldOf[cell];
    counts.set(pair, (counts.get(pair) ?? 0) + run);
  }
  return Array.from(counts, ([pair, score]) => ({ fresh: Math.floor(pair / oldCount), old: pair % oldCount, score }));
}

/** A river that has left its bed altogether is known by its mouth, if that is within reach of the old one. */
function succeedRivers(before: World, after: World, reachKm: number): River[] {
  const shared = overlaps(riversOfCells(after), riversOfCells(before), before.rivers.length);
  const [kept, heirs] = [new Set(shared.map(({ old }) => old)), new Set(shared.map(({ fresh }) => fresh))];
  const lost = before.rivers.filter(({ id, cells }) => cells.length > 0 && !kept.has(id));
  const nearby = after.rivers
    .filter(({ id }) => !heirs.has(id))
    .flatMap(({ id: fresh, cells }) =>
      lost.map((old) => {
        const apartKm = distanceKm(after.mesh, cells[cells.length - 1], old.cells[old.cells.length - 1]);
        return { fresh, old: old.id, score: 1 - apartKm / reachKm };
      }),
    )
    .filter(({ score }) => score > 0);
  const ids = inherit([...shared, ...nearby], after.rivers.length, before.rivers.length);
  const rivers = before.rivers.map(({ id }): River => ({ id, cells: [] }));
  for (const { id, cells } of after.rivers) rivers[ids[id]] = { id: ids[id], cells };
  return rivers;
}

function seasOf({ features, bodyOf }: World): Found[] {
  const members = listMembers(bodyOf, features.length);
  return features
    .filter((feature) => familyOf(feature) === 'sea' && feature.areaKm2 > 0)
    .map(({ id, kind, cell }) => ({ kind, cell, cells: members[id] }));
}

function succeedFeatures(before: World, after: World): Pick<World, 'features' | 'bodyOf' | 'tractOf'> {
  const found = findFeatures(after, after.coastDistanceKm === before.coastDistanceKm ? seasOf(before) : undefined);
  const shared = (['bodyOf', 'tractOf'] as const)
    .flatMap((column) => overlaps(found[column], before[column], before.features.length))
    .filter(({ fresh, old }) => familyOf(found.features[fresh]) === familyOf(before.features[old]));
  const ids = inherit(shared, found.features.length, before.features.length);
  const features = before.features.map((feature) => ({ ...feature, areaKm2: 0 }));
  for (const feature of found.features) features[ids[feature.id]] = { ...feature, id: ids[feature.id] };
  const renumbered = (column: Int32Array): Int32Array => column.map((id) => (id === NONE ? NONE : ids[id]));
  return { features, bodyOf: renumbered(found.bodyOf), tractOf: renumbered(found.tractOf) };
}

/** The changed ground with its minerals, and its rivers and features under their old ids. New ones have no name yet. */
export function succeed(before: World, after: World, radiusKm: number): World {
  const isSameCoast = after.surface.every((kind, cell) => kind === before.surface[cell]);
  return {
    ...after,
    ...(!isSameCoast && runStage(mineralsStage, after)),
    ...succeedFeatures(before, after),
    rivers: after.rivers === before.rivers ? before.rivers : succeedRivers(before, after, 2 * radiusKm),
  };
}
