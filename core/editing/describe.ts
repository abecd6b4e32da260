import type { LayerWorld } from '../minecraft/layer-world.ts';
import { PARAMETERS, REROLLS } from '../regions/recipe.ts';
import type { Recipe } from '../regions/world.ts';
import { capitalize } from '../wording.ts';
import { differenceOf } from './difference.ts';
import { type Deed, type EditOf, isBrushEdit } from './edits.ts';

function describeAnnotation({ note, isSecret, isLocked }: EditOf<'annotate'>, name: string): string {
  const changes = [
    note !== undefined && `write a note on ${name}`,
    isSecret !== undefined && `make ${name} ${isSecret ? 'secret' : 'known'}`,
    isLocked !== undefined && `${isLocked ? 'lock' : 'unlock'} ${name}`,
  ];
  return capitalize(changes.filter(Boolean).join(' and ') || `mark ${name}`);
}

/** A few words for an edit: `Rename Asa to Bel`. */
export function describeDeed({ edit, anchors }: Deed): string {
  const [name, other] = anchors.map((anchor) => anchor.name);
  if (isBrushEdit(edit)) return `${capitalize(edit.type)} brush`;
  switch (edit.type) {
    case 'paint-biome':
      return 'Paint a biome';
    case 'paint-state':
      return `Paint the border of ${name}`;
    case 'add-road':
      return `Add a road from ${name} to ${other}`;
    case 'settle':
      return 'Settle the empty land';
    case 'rename':
      return `Rename ${name} to ${edit.name}`;
    case 'move':
    case 'remove':
      return `${capitalize(edit.type)} ${name}`;
    case 'annotate':
      return describeAnnotation(edit, name);
    case 'place-label':
      return `${edit.isHidden ? 'Hide' : 'Place'} the label of ${name}`;
    default:
      return `Add ${edit.name}`;
  }
}

/** A few words for a change of recipe. */
export function describeRecipe(old: Recipe, recipe: Recipe): string {
  if (old.seed !== recipe.seed) return 'New seed';
  const rolled = [...REROLLS].find(([id]) => old.rolls?.[id] !== recipe.rolls?.[id]);
  const changed = [...PARAMETERS].find(([key]) => old.settings[key] !== recipe.settings[key]);
  if (rolled) return rolled[1];
  if (changed) return `Change ${changed[1].title.toLowerCase()}`;
  return `${recipe.years < old.years ? 'End history in' : 'Run history to'} year ${recipe.years}`;
}

/** A few words for a change to a layer world. */
export function describeLayerChange(old: LayerWorld, world: LayerWorld): string {
  if (old.game.seed !== world.game.seed) return 'New seed';
  if (differenceOf(old.game, world.game)) return 'Change the version or world type';
  if (differenceOf(old.stack, world.stack)) return 'Change the layers';
  if (old.pins.length === world.pins.length) return 'Change a pin';
  return old.pins.length < world.pins.length ? 'Add a pin' : 'Remove a pin';
}
