import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { DEFAULT_VERSION } from '../../core/minecraft/game.ts';
import type { SearchOrder, SearchStatus } from '../../core/minecraft/search/order.ts';
import { QUERY_PRESETS } from '../../core/minecraft/search/presets.ts';
import { LAST_SEED } from '../../core/minecraft/search/search.ts';

interface Searches {
  /** Oldest first. */
  statuses: SearchStatus[];
  chosenId?: string;
  /** What the form holds. It outlives the form, so that closing that by accident loses nothing. */
  draft: SearchOrder;
  isDraftChanged?: boolean;
}

export const useSearches: UseBoundStore<StoreApi<Searches>> = create<Searches>(() => ({
  statuses: [],
  draft: {
    rules: { version: DEFAULT_VERSION, worldType: 'default' },
    query: Object.values(QUERY_PRESETS)[0],
    from: '1',
    to: String(LAST_SEED),
    pauseAfter: 1000,
  },
}));

export function chosenOf({ statuses, chosenId }: Searches): SearchStatus | undefined {
  return statuses.find(({ id }) => id === chosenId) ?? statuses.at(-1);
}

export function changeDraft(changes: Partial<SearchOrder>): void {
  useSearches.setState(({ draft }) => ({ draft: { ...draft, ...changes }, isDraftChanged: true }));
}

export function noteStatus(status: SearchStatus): void {
  useSearches.setState(({ statuses }) => ({
    statuses: statuses.some(({ id }) => id === status.id)
      ? statuses.map((other) => (other.id === status.id ? status : other))
      : [...statuses, status],
  }));
}
