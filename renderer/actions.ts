import type { Look } from '../core/cartography/look.ts';
import { messageOf } from '../core/input-error.ts';
import type { ViewCommand } from '../core/protocol.ts';
import { rollSeed } from '../core/random/seed.ts';
import { changeRecipe, createRecipe } from '../core/regions/recipe.ts';
import { STAGES } from '../core/regions/stages.ts';
import type { Recipe, Settings } from '../core/regions/world.ts';
import { engine } from './engine.ts';
import { recipeOf, useApp } from './store.ts';

export function showError(error: unknown): void {
  useApp.setState({ notice: { tone: 'error', text: messageOf(error) } });
}

async function regenerate(change: (recipe: Recipe) => Recipe): Promise<void> {
  const current = recipeOf(useApp.getState());
  let wanted: Recipe | undefined;
  try {
    wanted = current && change(current);
    if (!wanted || JSON.stringify(wanted) === JSON.stringify(current)) return;
    useApp.setState({ wanted, notice: null });
    await engine().generate(wanted);
  } catch (error) {
    showError(error);
  }
  if (useApp.getState().wanted === wanted) useApp.setState({ wanted: null });
}

export function changeSettings(changes: Settings): void {
  void regenerate((recipe) => changeRecipe(recipe, changes));
}

export function changeSeed(seed: string): void {
  void regenerate(({ settings }) => createRecipe(seed, settings));
}

/** Keeps the seed and the template, which are chosen apart from the folded settings. */
export function resetSettings(): void {
  void regenerate(({ seed, settings }) => createRecipe(seed, { template: settings.template }));
}

export function changeLook(changes: Partial<Look>): void {
  useApp.setState(({ look }) => ({ look: { ...look, ...changes } }));
}

/** Commands for the map's camera, which the map listens for. */
export const cameraCommands: EventTarget = new EventTarget();

export function runCommand(command: ViewCommand): void {
  const state = useApp.getState();
  if (command === 'export') useApp.setState({ showsExport: state.snapshot !== null });
  else if (command === 'roll-seed') changeSeed(rollSeed());
  else if (command === 'toggle-settings') useApp.setState({ showsSettings: !state.showsSettings });
  else if (command === 'toggle-inspector') useApp.setState({ showsInspector: !state.showsInspector });
  else if (command === 'toggle-stages') changeLook({ stage: state.look.stage ? undefined : STAGES[0].id });
  else cameraCommands.dispatchEvent(new Event(command));
}
