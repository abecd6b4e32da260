import { cellSpacingKm, findCell, siteOf } from '../geometry/mesh.ts';
import type { Point } from '../geometry/plane.ts';
import { NO_NODE } from '../geometry/search.ts';
import { InputError } from '../input-error.ts';
import { LAND, type World } from '../regions/world.ts';
import { type Moment, momentOf, stateAt } from '../simulation/moment.ts';
import { Works } from '../simulation/network/works.ts';
import { isLocking, referencesOf, withIds } from './anchors.ts';
import { applyEdit } from './apply.ts';
import { entriesOf } from './catalogue.ts';
import type { Anchor, Deed, Edit, EditOf } from './edits.ts';
import { findHeir, type Heirs, type Sought } from './heirs.ts';
import { isLore, keyOf } from './marks.ts';
import { createHabitability, findRoom } from './mend/towns.ts';
import { townNear } from './tools/states.ts';

// Carries one edit over to a world that has been made anew, where its things may have other ids, or be missing.

/** A town whose place is now water looks this far for land. */
const SHORE_SPACINGS = 2;

/** A world that edits are being carried to. */
interface Carrier {
  world: World;
  heirs: Heirs;
}

function apply(carrier: Carrier, edit: Edit): void {
  carrier.world = applyEdit(carrier.world, edit).world;
}

/** The place itself if a town can stand there, or else the nearest where one can. */
function roomNear(moment: Moment, { x, y }: Point): Point {
  const { world, spacingKm } = moment;
  const [works, isHabitable, start] = [new Works(moment), createHabitability(world), findCell(world.mesh, x, y)];
  if (isHabitable(start) && !works.townAt.has(start)) return { x, y };
  const cell = findRoom({ world, works }, start, SHORE_SPACINGS * spacingKm, isHabitable);
  if (cell === NO_NODE) throw new InputError('Its place is now far out at sea.');
  return siteOf(world.mesh, cell);
}

/** A world made anew tends to use the same names again, for other things. One that has the name of the user's gets another. */
function claimName(carrier: Carrier, name: string): void {
  const moment = momentOf(carrier.world);
  for (const { target, id } of [...entriesOf(moment, 'settlement'), ...entriesOf(moment, 'state')].filter(
    (entry) => entry.name === name && !(keyOf(entry) in moment.world.marks.tags),
  ))
    apply(carrier, { type: 'rename', target, id, inEveryYear: true });
}

function remakeTown(carrier: Carrier, { name, population, ...place }: Omit<EditOf<'add-settlement'>, 'type'>): number {
  const { x, y } = roomNear(momentOf(carrier.world), place);
  const id = carrier.world.history.annals.towns.length;
  apply(carrier, { type: 'add-settlement', x, y, name, ...(population !== undefined && { population }) });
  return id;
}

function paintTerritory(carrier: Carrier, id: number, { points, spacingKm }: NonNullable<Anchor['territory']>): void {
  const [[x, y], ...path] = points;
  // On the same cells each point finds its own. On finer ones it must cover those around it too.
  const radiusKm = cellSpacingKm(carrier.world.mesh) < 0.99 * spacingKm ? 0.85 * spacingKm : 0.01;
  apply(carrier, { type: 'paint-state', id, x, y, path, isDotted: true, radiusKm });
}

function remakeState(carrier: Carrier, { name, ...place }: Point & { name?: string }): number {
  const { mesh, surface, history } = carrier.world;
  const moment = momentOf(carrier.world);
  const hasSeat = surface[findCell(mesh, place.x, place.y)] === LAND || townNear(moment, place);
  const { x, y } = hasSeat ? place : roomNear(moment, place);
  const id = history.annals.states.length;
  apply(carrier, { type: 'add-state', x, y, name });
  return id;
}

/** Whether a state holds just the land that it did. */
function holds(moment: Moment, id: number, { points }: NonNullable<Anchor['territory']>): boolean {
  let cell = 0;
  return points.every(([x, y]) => {
    cell = findCell(moment.world.mesh, x, y, cell);
    return stateAt(moment, cell) === id;
  });
}

/** The id of the anchor's thing, which is made again if it is a town or a state and is missing. */
function resolve(carrier: Carrier, edit: Edit, sought: Sought): number {
  const { target, id, anchor } = sought;
  if (target === 'pin' || target === 'label' || target === 'map') return id;
  const found = findHeir(momentOf(carrier.world), carrier.heirs, sought);
  if (isLore(target) && !found) throw new InputError(`The new history has no such ${target}.`);
  if (edit.type === 'remove' && !found)
    throw new InputError('It is not there to remove, and later years may bring it back.');
  const keepsName = (target === 'settlement' || target === 'state') && (isLocking(edit) || !found);
  if (keepsName && found?.name !== anchor.name) {
    claimName(carrier, anchor.name);
    if (found) apply(carrier, { type: 'rename', target, id: found.id, name: anchor.name });
  }
  if (target === 'state') {
    const state = found?.id ?? remakeState(carrier, anchor);
    if (anchor.territory && !holds(momentOf(carrier.world), state, anchor.territory))
      paintTerritory(carrier, state, anchor.territory);
    return state;
  }
  if (found) return found.id;
  if (anchor.kind === 'town') return remakeTown(carrier, anchor);
  throw new InputError(`There is no ${anchor.kind} in its place.`);
}

/** Adds to `heirs`. Throws an `InputError` that says why, if the world has no place for the edit. */
export function carryDeed(world: World, { year, edit, anchors }: Deed, heirs: Heirs): World {
  const carrier = { world, heirs };
  const references = referencesOf(edit);
  const ids = references.map((reference, index) =>
    resolve(carrier, edit, { ...reference, anchor: anchors[index], year }),
  );
  if (edit.type === 'add-settlement') remakeTown(carrier, edit);
  else if (edit.type === 'add-state') remakeState(carrier, edit);
  else apply(carrier, withIds(edit, ids));
  for (const [index, reference] of references.entries()) heirs.set(keyOf(reference), { ...reference, id: ids[index] });
  return carrier.world;
}
