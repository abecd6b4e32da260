import { Pause, Play, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ProgressBar } from 'react-aria-components';
import type { SearchStatus } from '../../core/minecraft/search/order.ts';
import { LAST_SEED } from '../../core/minecraft/search/search.ts';
import { capitalize, formatNumber } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { ConfirmButton } from '../controls/confirm-button.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { engine } from '../engine.ts';
import { manageSearches, openSearchForm, toggleSearches } from './actions.ts';
import { describeQuery } from './describe.ts';
import { Results } from './results.tsx';
import { chosenOf, useSearches } from './state.ts';

const LONGEST_TITLE = 60;

function titleOf({ order }: SearchStatus): string {
  const text = `${order.rules.version}: ${describeQuery(order.query)}`;
  return text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE)}…` : text;
}

function describeState({ state, next, seedsPerSecond }: SearchStatus): string {
  if (state === 'paused') return `Paused before seed ${next}`;
  if (state !== 'running') return capitalize(state);
  return seedsPerSecond === undefined ? 'Starting…' : `${formatNumber(seedsPerSecond)} seeds a second`;
}

function Standing(status: SearchStatus): ReactElement {
  const { order, next, found, fault } = status;
  const [from, to] = [BigInt(order.from), BigInt(order.to)];
  const percent = (100 * Number(next - from)) / Number(to - from + 1n);
  return (
    <>
      <p className="row spread">
        <strong>{formatNumber(found)} found</strong>
        <span className="muted">in {formatNumber(Number(next - from))} seeds</span>
      </p>
      {to < LAST_SEED && (
        <ProgressBar className="meter" aria-label="Share of the range searched" value={percent}>
          <div style={{ width: `${percent}%` }} />
        </ProgressBar>
      )}
      <p className="muted">{describeState(status)}</p>
      {fault && <p className="caution">{fault}</p>}
    </>
  );
}

function Controls({ id, state, found }: SearchStatus): ReactElement {
  const call = (name: 'pauseSearch' | 'resumeSearch' | 'cancelSearch' | 'deleteSearch'): Promise<void> =>
    manageSearches(() => engine()[name](id));
  const isRunning = state === 'running';
  if (!isRunning && state !== 'paused')
    return (
      <ConfirmButton
        label="Delete this search…"
        keep="Keep it"
        confirm={`Delete ${formatNumber(found)} found`}
        onConfirm={() => call('deleteSearch')}
      />
    );
  const Icon = isRunning ? Pause : Play;
  return (
    <div className="row">
      <Button className="button grow" onPress={() => call(isRunning ? 'pauseSearch' : 'resumeSearch')}>
        <Icon size={14} aria-hidden />
        {isRunning ? 'Pause' : 'Resume'}
      </Button>
      <Button className="button grow" onPress={() => call('cancelSearch')}>
        Cancel
      </Button>
    </div>
  );
}

export function SearchPanel(): ReactElement {
  const statuses = useSearches((state) => state.statuses);
  const chosen = useSearches(chosenOf);
  return (
    <aside className="dock searches" aria-label="Seed searches">
      <header className="row">
        <h2 className="grow">Seed search</h2>
        <Button className="button" onPress={openSearchForm}>
          <Plus size={13} aria-hidden />
          New search…
        </Button>
        <IconButton icon={X} label="Close the searches" onPress={toggleSearches} />
      </header>
      {chosen ? (
        <>
          <section className="fields">
            {statuses.length > 1 && (
              <Choice
                label="Search"
                hidesLabel
                options={statuses.toReversed().map((status) => ({ id: status.id, title: titleOf(status) }))}
                value={chosen.id}
                onChange={(chosenId) => useSearches.setState({ chosenId })}
              />
            )}
            <p className="query-text">
              {capitalize(describeQuery(chosen.order.query))}, in Java {chosen.order.rules.version}
            </p>
            <Standing {...chosen} />
            <Controls key={chosen.id} {...chosen} />
          </section>
          <Results key={chosen.id} {...chosen} />
        </>
      ) : (
        <p className="fields muted">There are no searches.</p>
      )}
    </aside>
  );
}
