import { applyEdits, type Outcome } from '../../core/editing/apply.ts';
import type { Edit } from '../../core/editing/edits.ts';
import { remakeWorld, replan } from '../../core/editing/remake.ts';
import type { MapSize } from '../../core/geometry/mesh.ts';
import { rollSeed } from '../../core/random/seed.ts';
import { sizeOfShape } from '../../core/regions/imported/map-size.ts';
import { type GenerateOptions, generateWorld } from '../../core/regions/pipeline.ts';
import { changeRecipe, createRecipe, PARAMETERS, readNumber, rollAgain } from '../../core/regions/recipe.ts';
import type { Source } from '../../core/regions/source.ts';
import type { NumberParameter } from '../../core/regions/stage.ts';
import type { Settings, World } from '../../core/regions/world.ts';
import { OptionError } from './option-error.ts';

/** Terrain from outside, with the settings that suit it. An atlas brings its own seed, and its pins as edits. */
export interface Imported {
  source: Source;
  settings: Settings;
  seed?: string;
  editsFor?(size: MapSize): Edit[];
}

export interface RecipeOptions {
  seed?: string;
  years?: number;
  settings?: Settings;
}

export interface RemakeOptions {
  /** Those to change. */
  settings?: Settings;
  /** What to roll again: `minerals`, `settlements`, `states`, `names` or `history`. */
  reroll?: string[];
  /** Go on even if that leaves no place for some earlier edit. */
  discard?: boolean;
}

export type ProgressListener = Pick<GenerateOptions, 'onStage' | 'onYear'>;

/** Where the user gives one side of the map, the other follows from the source's shape. */
function settingsOver(suited: Settings, given: Settings): Settings {
  const shape = Number(suited.widthKm) / Number(suited.heightKm);
  const side = ['widthKm', 'heightKm'].find((key) => key in given);
  if (!side) return { ...suited, ...given };
  const sideKm = readNumber(side, PARAMETERS.get(side) as NumberParameter, given[side]);
  return { ...suited, ...sizeOfShape(shape, side === 'widthKm' ? sideKm : sideKm * shape), ...given };
}

export function createWorld(options: RecipeOptions, imported?: Imported, listener?: ProgressListener): World {
  const { years, settings = {} } = options;
  const seed = imported?.seed ?? options.seed ?? rollSeed();
  const recipe = createRecipe(seed, imported ? settingsOver(imported.settings, settings) : settings, years);
  const world = generateWorld(recipe, { ...listener, source: imported?.source });
  return applyEdits(world, imported?.editsFor?.(world.mesh) ?? []).world;
}

export function runFurther(world: World, moreYears: number, listener?: ProgressListener): World {
  const { seed, settings, years, rolls } = world.recipe;
  return generateWorld(createRecipe(seed, settings, years + moreYears, rolls), { ...listener, previous: world });
}

/** Makes a world again under a changed recipe, with its edits. */
export function remake(world: World, { settings = {}, reroll = [], discard }: RemakeOptions): Outcome {
  const recipe = reroll.reduce(rollAgain, changeRecipe(world.recipe, settings));
  const { world: remade, discarded } = remakeWorld(replan(world, recipe), { previous: world });
  if (discarded.length > 0 && !discard) {
    throw new OptionError(
      (spell) => `This would discard some edits. Add ${spell('discard')} to go on.\n  ${discarded.join('\n  ')}`,
    );
  }
  return { world: remade, notes: discarded.map((text) => `Discarded: ${text}`) };
}
