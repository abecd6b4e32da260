import { InputError, messageOf } from '../input-error.ts';
import type { World } from '../regions/world.ts';
import { type Moment, momentOf } from '../simulation/moment.ts';
import { formatNumber } from '../wording.ts';
import { anchorsOf } from './anchors.ts';
import { type Entry, entriesOf, entryOf } from './catalogue.ts';
import { checkEdit, type Edit, type EditOf, isBrushEdit, MOST_EDITS } from './edits.ts';
import { closeEra } from './eras.ts';
import { followGround, type GroundEdit } from './ground/follow.ts';
import { reachOf } from './ground/stroke.ts';
import { succeed } from './ground/succession.ts';
import { linkLore } from './lore.ts';
import { keyOf, type Marks, retag } from './marks.ts';
import { mend } from './mend.ts';
import { nameNewcomers, rename, rollName } from './tools/names.ts';
import { addPlacard, movePlacard, removePlacard } from './tools/placards.ts';
import { addRoad, bendRoad, removeRoad } from './tools/roads.ts';
import { settle } from './tools/settle.ts';
import { addState, moveCapital, paintState, removeState } from './tools/states.ts';
import { addTown, moveTown, removeTown } from './tools/towns.ts';
import { cellAt, openWorkshop, type Workshop } from './workshop.ts';

export interface Outcome {
  world: World;
  /** Sentences on what had to be done that the edit did not ask for. */
  notes: string[];
}

/** An edit whose name, if it needs one, has been given or rolled. */
type NamedEdit = Exclude<Edit, { type: 'rename' }> | (EditOf<'rename'> & { name: string });

function checkCount(edits: number): void {
  if (edits > MOST_EDITS) throw new InputError(`A world holds at most ${formatNumber(MOST_EDITS)} edits.`);
}

function withMarks(world: World, marks: Marks): Outcome {
  return { world: { ...world, marks }, notes: [] };
}

/** Opens the latest year, does some work on it, and mends what that broke. */
function rework(world: World, work: (shop: Workshop) => unknown, ground: World = world): Outcome {
  const shop = openWorkshop(world, ground);
  work(shop);
  mend(shop);
  return { world: shop.close(), notes: shop.notes };
}

/** Mending tells of the towns and rivers that a stroke takes. This tells of anything else that the user had marked. */
function tellLosses(before: World, after: World): string[] {
  const markedIn = (world: World): Entry[] =>
    (['landmark', 'feature'] as const)
      .filter((target) => Object.keys(world.marks.tags).some((key) => key.startsWith(target)))
      .flatMap((target) => entriesOf(momentOf(world), target))
      .filter((entry) => keyOf(entry) in world.marks.tags);
  const left = new Set(markedIn(after).map(keyOf));
  return markedIn(before)
    .filter((entry) => !left.has(keyOf(entry)))
    .map(({ name }) => `${name}, which you had edited, is gone.`);
}

function reshape(world: World, edit: GroundEdit): Outcome {
  const outcome = rework(world, nameNewcomers, succeed(world, followGround(world, edit), edit.radiusKm));
  return { ...outcome, notes: [...tellLosses(world, outcome.world), ...outcome.notes] };
}

function move(world: World, edit: EditOf<'move'>): Outcome {
  const { target, id } = edit;
  if (target === 'pin' || target === 'label') return withMarks(world, movePlacard(world.marks, edit));
  if (target === 'settlement') return rework(world, (shop) => moveTown(shop, shop.towns[id], edit));
  if (target === 'state') return rework(world, (shop) => moveCapital(shop, shop.states[id], edit));
  if (target === 'road') return rework(world, (shop) => bendRoad(shop, shop.routes[id], edit));
  throw new InputError(`A ${target} cannot be moved.`);
}

function remove(world: World, edit: EditOf<'remove'>): Outcome {
  const { target, id } = edit;
  if (target === 'pin' || target === 'label') return withMarks(world, removePlacard(world.marks, edit));
  if (target === 'settlement') return rework(world, (shop) => removeTown(shop, shop.towns[id]));
  if (target === 'state') return rework(world, (shop) => removeState(shop, shop.states[id]));
  if (target === 'road') return rework(world, (shop) => removeRoad(shop, shop.routes[id]));
  if (target === 'landmark')
    return rework(world, (shop) => Object.assign(shop.landmarks[id], { isKept: 0, isGone: 1 }));
  throw new InputError(`A ${target} cannot be removed.`);
}

/** Locking a state ends its wars, and unlocking it lets go of any land that it has no town in. */
function annotate(world: World, { type: _type, target, id, ...changes }: EditOf<'annotate'>): Outcome {
  if (changes.isLocked && target !== 'settlement' && target !== 'state')
    throw new InputError('Only a settlement or a state can be locked.');
  const outcome = withMarks(world, retag(world.marks, { target, id }, changes));
  return target === 'state' && 'isLocked' in changes ? rework(outcome.world, () => undefined) : outcome;
}

function placeLabel(world: World, { target, id, x, y, isHidden }: EditOf<'place-label'>): Outcome {
  if ((x === undefined) !== (y === undefined)) throw new InputError('A label needs both "x" and "y", or neither.');
  const labelAt = x === undefined || y === undefined ? undefined : { x, y };
  return withMarks(world, retag(world.marks, { target, id }, { labelAt, isLabelHidden: isHidden }));
}

function carryOut(world: World, edit: NamedEdit): Outcome {
  if (isBrushEdit(edit) || edit.type === 'paint-biome') return reshape(world, edit);
  switch (edit.type) {
    case 'paint-state':
      return rework(world, (shop) => paintState(shop, edit));
    case 'add-settlement':
      return rework(world, (shop) => addTown(shop, edit));
    case 'add-state':
      return rework(world, (shop) => addState(shop, edit));
    case 'add-road':
      return rework(world, (shop) => addRoad(shop, shop.towns[edit.from], shop.towns[edit.to]));
    case 'add-pin':
    case 'add-label':
      return withMarks(world, addPlacard(world.marks, edit));
    case 'settle':
      return rework(world, settle);
    case 'move':
      return move(world, edit);
    case 'remove':
      return remove(world, edit);
    case 'rename':
      return { world: rename(linkLore(world, edit), edit), notes: [] };
    case 'annotate':
      return annotate(linkLore(world, edit), edit);
    case 'place-label':
      return placeLabel(world, edit);
  }
}

/** A rolled name is written into the edit, so that it stays when the world is made anew. */
function withName(moment: Moment, edit: Edit): NamedEdit {
  if (edit.type === 'rename') return { ...edit, name: edit.name ?? rollName(moment, entryOf(moment, edit)) };
  if (edit.type !== 'add-settlement' && edit.type !== 'add-state') return edit;
  const target = edit.type === 'add-state' ? 'state' : 'settlement';
  return { ...edit, name: edit.name ?? rollName(moment, { ...edit, target, id: 0 }) };
}

/** Refuses a place that is off the map, as `cellAt` does. */
function checkPlace(world: World, edit: Edit): void {
  if (!('x' in edit) || edit.x === undefined || edit.y === undefined) return;
  // A stroke may start off the map, as long as it comes onto it.
  if ('radiusKm' in edit && reachOf(world.mesh, edit).cells.length > 0) return;
  cellAt(world, { x: edit.x, y: edit.y });
}

/** The world with one more edit in its latest year. A bad edit throws an `InputError`; the given world never changes. */
export function applyEdit(world: World, given: Edit): Outcome {
  const checked = checkEdit(given);
  checkPlace(world, checked);
  checkCount(world.deeds.length + 1);
  const moment = momentOf(world);
  const edit = withName(moment, checked);
  // Checking it again puts a rolled name among the fields where reading a file would, so a world saves the same twice.
  const deed = { year: moment.year, edit: checkEdit(edit), anchors: anchorsOf(moment, edit) };
  const outcome = carryOut(closeEra(world), edit);
  return { ...outcome, world: { ...outcome.world, deeds: [...world.deeds, deed] } };
}

/** Applies a list that someone may have typed. Every edit is read before any is made, and an error says which one it is. */
export function applyEdits(world: World, given: unknown): Outcome {
  if (!Array.isArray(given)) throw new InputError('The edits must be a JSON list, in square brackets.');
  checkCount(given.length);
  const numbered = <Result>(index: number, action: () => Result): Result => {
    try {
      return action();
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Edit ${index + 1}: ${messageOf(error)}`) : error;
    }
  };
  const edits = given.map((edit, index) => numbered(index, () => checkEdit(edit)));
  const outcome: Outcome = { world, notes: [] };
  for (const [index, edit] of edits.entries()) {
    const step = numbered(index, () => applyEdit(outcome.world, edit));
    outcome.world = step.world;
    outcome.notes.push(...step.notes);
  }
  return outcome;
}
