import { findCell } from '../geometry/mesh.ts';
import type { Point } from '../geometry/plane.ts';
import { length } from '../geometry/scalar.ts';
import { InputError } from '../input-error.ts';
import { type Moment, stateAt } from '../simulation/moment.ts';
import { type Entry, entriesOf } from './catalogue.ts';
import type { Anchor } from './edits.ts';
import { isLore, keyOf, type Reference, type Target } from './marks.ts';

// A thing's heir is what takes its edits in a world that has been made anew. No two things have the same one.

/** How far from its anchor a thing may be found, in town spacings. */
const REACH_SPACINGS: Partial<Record<Target, number>> = {
  settlement: 0.3,
  landmark: 0.3,
  road: 0.3,
  river: 1,
  feature: 3,
};

/** By `keyOf` a thing of the old world: what its earlier edits went to. */
export type Heirs = Map<string, Reference>;

/** A thing of the old world, as one edit knew it. */
export interface Sought extends Reference {
  anchor: Anchor;
  /** It is after the new world's last year if history is now shorter. */
  year: number;
}

function nearest(entries: Entry[], { x, y }: Point, reachKm: number = Number.POSITIVE_INFINITY): Entry | undefined {
  const awayKm = (entry: Entry): number => length(entry.x - x, entry.y - y);
  return entries.filter((entry) => awayKm(entry) <= reachKm).sort((first, second) => awayKm(first) - awayKm(second))[0];
}

function isMarked({ world }: Moment, thing: Reference): boolean {
  return keyOf(thing) in world.marks.tags;
}

function holderAt(moment: Moment, { x, y }: Point): number {
  return stateAt(moment, findCell(moment.world.mesh, x, y));
}

/** The thing of the anchor's name or else, among those that the user has not made their own, the one in its place. */
function findPlace(moment: Moment, free: Entry[], { target, anchor }: Sought): Entry | undefined {
  const alike = free.filter(({ kind }) => kind === anchor.kind);
  const reachKm = (REACH_SPACINGS[target] ?? Number.POSITIVE_INFINITY) * moment.spacingKm;
  const namesakes = alike.filter(({ name }) => name === anchor.name);
  // What an edit has founded is marked, and may have had to move far.
  const founded = namesakes.filter((entry) => isMarked(moment, entry));
  const same = nearest(founded, anchor) ?? nearest(namesakes, anchor, reachKm);
  if (same || anchor.territory) return same;
  const unmarked = alike.filter((entry) => !isMarked(moment, entry));
  if (target !== 'state') return nearest(unmarked, anchor, reachKm);
  return unmarked.find(({ id }) => id === holderAt(moment, anchor));
}

/** The lore of the anchor's name or else, for a language or a ruler who reigns in that year, that of the state in its place. */
function findLore(moment: Moment, free: Entry[], { id, anchor, year }: Sought): Entry | undefined {
  const namesakes = free.filter(({ name }) => name === anchor.name);
  const alike = namesakes.filter(({ kind }) => kind === anchor.kind);
  const state = moment.states[holderAt(moment, anchor)];
  const inPlace: Record<string, number | undefined> = {
    ruler: year === moment.year ? state?.ruler : undefined,
    language: state?.language,
  };
  return (
    namesakes.find((entry) => entry.id === id) ??
    nearest(alike, anchor) ??
    free.find((entry) => entry.id === inPlace[anchor.kind])
  );
}

/** A thing's marks are never parted, or a secret might leave the name that it hides. So an edit is refused once a marked heir is gone. */
export function findHeir(moment: Moment, heirs: Heirs, sought: Sought): Entry | undefined {
  const { target, anchor } = sought;
  const entries = entriesOf(moment, target);
  const earlier = heirs.get(keyOf(sought));
  const heir = entries.find(({ id }) => id === earlier?.id);
  const isBound = earlier && isMarked(moment, earlier);
  if (isBound && !heir) throw new InputError(`In the new history it is gone by year ${moment.year}.`);
  if (isBound || heir?.kind === anchor.kind) return heir;
  const taken = new Set(Array.from(heirs.values(), keyOf));
  const free = entries.filter((entry) => !taken.has(keyOf(entry)));
  const itself = free.find(
    ({ id, name, kind, x, y }) =>
      id === sought.id && name === anchor.name && kind === anchor.kind && x === anchor.x && y === anchor.y,
  );
  return itself ?? (isLore(target) ? findLore : findPlace)(moment, free, sought);
}
