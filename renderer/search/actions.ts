import type { SearchOrder } from '../../core/minecraft/search/order.ts';
import { engine } from '../engine.ts';
import { toggleLayers } from '../layers/actions.ts';
import { layerWorldOf, showError, useApp } from '../store.ts';
import { chosenOf, useSearches } from './state.ts';

/** Asks the engine for something, and then how all the searches stand. */
export async function manageSearches(action?: () => Promise<unknown>): Promise<void> {
  try {
    await action?.();
    useSearches.setState({ statuses: await engine().listSearches() });
  } catch (error) {
    showError(error);
  }
}

/** Unless it was left half filled, the form starts from the search that is shown or, before there is any, from the open world's version. */
export function openSearchForm(): void {
  const shown = chosenOf(useSearches.getState())?.order;
  const game = layerWorldOf(useApp.getState())?.game;
  if (!useSearches.getState().isDraftChanged)
    useSearches.setState(({ draft }) => ({ draft: shown ?? { ...draft, rules: game ?? draft.rules } }));
  useApp.setState({ dialog: 'search' });
}

/** It takes the place of the stack's panel. */
function showPanel(): void {
  if (useApp.getState().showsLayers) toggleLayers();
  useApp.setState({ showsSearches: true });
}

export async function toggleSearches(): Promise<void> {
  if (useApp.getState().showsSearches) return useApp.setState({ showsSearches: false });
  await manageSearches();
  if (useSearches.getState().statuses.length === 0) openSearchForm();
  else showPanel();
}

export function startSearch(order: SearchOrder): Promise<void> {
  return manageSearches(async () => {
    useSearches.setState({ chosenId: await engine().startSearch(order), isDraftChanged: false });
    showPanel();
  });
}
