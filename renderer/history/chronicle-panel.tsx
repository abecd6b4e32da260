import { type ReactElement, useMemo } from 'react';
import { Input, ListBox, ListBoxItem, ListLayout, SearchField, useFilter, Virtualizer } from 'react-aria-components';
import type { Chronicle, ChronicleEntry } from '../../core/almanac/chronicle.ts';
import { NONE } from '../../core/regions/world.ts';
import type { EventKind } from '../../core/simulation/annals.ts';
import { formatNumber } from '../../core/wording.ts';
import { Check } from '../controls/check.tsx';
import { Choice } from '../controls/choice.tsx';
import { byTitle, optionsIn } from '../controls/options.ts';
import { useApp } from '../store.ts';
import { useLastingState } from '../use-lasting-state.ts';
import { EventLine, goToEvent } from './event-line.tsx';

const TOPICS = {
  all: { title: 'All events', kinds: undefined },
  war: { title: 'War and peace', kinds: ['war', 'battle', 'conquest', 'treaty', 'fall'] },
  states: { title: 'Rise and fall', kinds: ['secession', 'union', 'fall'] },
  courts: { title: 'Courts and pacts', kinds: ['reign', 'capital', 'rivalry', 'alliance'] },
  towns: { title: 'Towns and ruins', kinds: ['settlement', 'city', 'ruin'] },
  trade: { title: 'Roads and trade', kinds: ['road', 'harbour', 'landmark', 'trade'] },
  disasters: { title: 'Disasters', kinds: ['famine', 'flood', 'plague'] },
} satisfies Record<string, { title: string; kinds?: EventKind[] }>;

const ALL_STATES = { id: NONE, title: 'All states' };
const LAYOUT = { estimatedRowHeight: 64 };
const UNREAD: Chronicle = { entries: [], stateNames: [] };

interface Filter {
  text: string;
  topic: keyof typeof TOPICS;
  state: number;
  isGreatOnly: boolean;
}

const NO_FILTER: Filter = { text: '', topic: 'all', state: ALL_STATES.id, isGreatOnly: false };

function useMatching(entries: ChronicleEntry[], { text, topic, state, isGreatOnly }: Filter): ChronicleEntry[] {
  const { contains } = useFilter({ sensitivity: 'base' });
  return useMemo(() => {
    const kinds: EventKind[] | undefined = TOPICS[topic].kinds;
    const words = text.split(/\s+/).filter(Boolean);
    return entries.filter(
      (entry) =>
        (entry.isGreat || !isGreatOnly) &&
        (kinds?.includes(entry.kind) ?? true) &&
        (state === ALL_STATES.id || entry.states.includes(state)) &&
        words.every((word) => contains(`${entry.year} ${entry.kind} ${entry.text} ${entry.cause}`, word)),
    );
  }, [entries, text, topic, state, isGreatOnly, contains]);
}

function EventList({ entries, whenEmpty }: { entries: ChronicleEntry[]; whenEmpty: string }): ReactElement {
  return (
    <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
      <ListBox
        className="fill"
        aria-label="Chronicle"
        items={entries}
        renderEmptyState={() => <p className="muted">{whenEmpty}</p>}
      >
        {(entry) => (
          <ListBoxItem className="event" textValue={entry.text} onAction={() => goToEvent(entry)}>
            <EventLine entry={entry} />
          </ListBoxItem>
        )}
      </ListBox>
    </Virtualizer>
  );
}

export function ChroniclePanel(): ReactElement {
  const { entries, stateNames } = useApp((app) => app.chronicle ?? UNREAD);
  const [chosen, setFilter] = useLastingState('chronicle filter', NO_FILTER);
  const change = (changes: Partial<Filter>): void => setFilter({ ...chosen, ...changes });
  // The chosen state may belong to a world that is gone.
  const filter = chosen.state in stateNames ? chosen : { ...chosen, state: ALL_STATES.id };
  const states = [ALL_STATES, ...stateNames.map((title, id) => ({ id, title })).sort(byTitle)];
  const found = useMatching(entries, filter);
  return (
    <>
      <div className="fields">
        <SearchField
          className="search"
          aria-label="Search the chronicle"
          value={filter.text}
          onChange={(text) => change({ text })}
        >
          <Input placeholder="Search for a name, a year or a word" />
        </SearchField>
        <div className="row">
          <Choice
            label="Kind of event"
            hidesLabel
            options={optionsIn(TOPICS)}
            value={filter.topic}
            onChange={(topic) => change({ topic })}
          />
          <Choice
            label="State"
            hidesLabel
            options={states}
            value={filter.state}
            onChange={(state) => change({ state })}
          />
        </div>
        <div className="row spread">
          <Check
            label="Great events only"
            isSelected={filter.isGreatOnly}
            onChange={(isGreatOnly) => change({ isGreatOnly })}
          />
          <span className="muted" role="status">
            {formatNumber(found.length)} of {formatNumber(entries.length)}
          </span>
        </div>
      </div>
      <EventList
        entries={found}
        whenEmpty={entries.length > 0 ? 'No event matches.' : 'Nothing has happened yet. Run the history further.'}
      />
    </>
  );
}
