import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Game } from '../../core/minecraft/game.ts';
import { createLayerWorld, type LayerWorld } from '../../core/minecraft/layer-world.ts';
import type { SearchStatus } from '../../core/minecraft/search/order.ts';
import { type Query, structuresOf } from '../../core/minecraft/search/query.ts';
import { formatNumber } from '../../core/wording.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { engine, shell } from '../engine.ts';
import { layerWorldOf, useApp } from '../store.ts';
import { useAnswer } from '../use-answer.ts';
import { manageSearches } from './actions.ts';
import { Thumbnail } from './thumbnail.tsx';

/** Only one page is ever in the window, however many results there are. */
const PAGE_SEEDS = 24;

function Result({ game, query }: { game: Game; query: Query }): ReactElement {
  const isOpen = useApp((state) => layerWorldOf(state)?.game.seed === game.seed);
  return (
    <Button
      className="result"
      aria-current={isOpen}
      aria-label={`Open seed ${game.seed}`}
      onPress={() => shell.ask({ type: 'create', blueprint: worldToShow(game, query) })}
    >
      <Thumbnail game={game} query={query} />
      {game.seed}
    </Button>
  );
}

/** Whatever the query asked for is switched on. */
function worldToShow(game: Game, query: Query): LayerWorld {
  const world = createLayerWorld({ game });
  return { ...world, view: { ...world.view, sights: [...new Set([...world.view.sights, ...structuresOf(query)])] } };
}

export function Results({ id, order, found }: SearchStatus): ReactElement {
  const [page, setPage] = useState(1);
  const pageCount = Math.max(1, Math.ceil(found / PAGE_SEEDS));
  const [start, end] = [(page - 1) * PAGE_SEEDS, Math.min(found, page * PAGE_SEEDS)];
  const seeds = useAnswer(useCallback(() => engine().seedsOfSearch(id, start, end), [id, start, end]));
  const save = async (): Promise<void> =>
    shell.ask({ type: 'save-small', kind: 'seeds', seeds: await engine().seedsOfSearch(id, 0, found) });
  return (
    <>
      <div key={page} className="results">
        {seeds?.map((seed) => (
          <Result key={seed} game={{ ...order.rules, seed }} query={order.query} />
        ))}
      </div>
      <footer className="row">
        <IconButton
          icon={ChevronLeft}
          label="Earlier results"
          isDisabled={page === 1}
          onPress={() => setPage(page - 1)}
        />
        <NumberInput label="Page" value={page} least={1} most={pageCount} onChange={setPage} />
        <span className="muted">of {formatNumber(pageCount)}</span>
        <IconButton
          icon={ChevronRight}
          label="Later results"
          isDisabled={page === pageCount}
          onPress={() => setPage(page + 1)}
        />
        <span className="grow" />
        <IconButton
          icon={Download}
          label="Save the seeds as text"
          isDisabled={found === 0}
          onPress={() => manageSearches(save)}
        />
      </footer>
    </>
  );
}
