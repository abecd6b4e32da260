import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Subject, TradeRow } from '../../core/almanac/story.ts';
import type { EventKind } from '../../core/simulation/annals.ts';
import { capitalize, formatNumber } from '../../core/wording.ts';
import { useConsult, useYear } from '../regions/consult.ts';
import { useApp } from '../store.ts';
import { EventLine, goToEvent } from './event-line.tsx';
import { SeriesChart } from './series-chart.tsx';

/** A state's story leaves out the doings of its single towns and armies, which the chronicle can still be filtered for. */
const STATE_KINDS: readonly EventKind[] = [
  'war',
  'treaty',
  'secession',
  'union',
  'fall',
  'reign',
  'capital',
  'alliance',
  'rivalry',
  'famine',
];

function formatLoads(loads: number): string {
  return loads < 0.5 ? '' : formatNumber(loads);
}

function TradeTable({ rows }: { rows: TradeRow[] }): ReactElement {
  return (
    <table className="trade">
      <caption className="heading">Trade, in cartloads a year</caption>
      <thead>
        <tr>
          {['Good', 'Makes', 'Sells', 'Buys', 'Price'].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ good, made, sold, price, partner }) => (
          <tr key={good} title={partner && `Mostly ${sold > 0 ? 'to' : 'from'} ${partner}`}>
            <th>{capitalize(good)}</th>
            <td>{formatLoads(made)}</td>
            <td>{formatLoads(sold)}</td>
            <td>{formatLoads(-sold)}</td>
            <td>{formatNumber(price, 1)}×</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The charts, the trade and the events of a town or a state. */
export function StoryView({ subject }: { subject: Subject }): ReactElement {
  const year = useYear();
  const series = useConsult('series', [subject]);
  const trade = useConsult('trade', [year, subject]);
  const entries = useApp((state) => state.chronicle?.entries)?.filter(({ kind, towns, states, isGreat }) =>
    subject.kind === 'town'
      ? towns.includes(subject.id)
      : states.includes(subject.id) && (isGreat || STATE_KINDS.includes(kind)),
  );
  return (
    <div className="story">
      {series && series.years.length > 1 && (
        <>
          <SeriesChart title="People" years={series.years} values={series.population} year={year} />
          <SeriesChart title="Wealth a head" years={series.years} values={series.wealth} year={year} />
        </>
      )}
      {trade && trade.length > 0 && <TradeTable rows={trade} />}
      <div>
        <h3 className="heading">Story</h3>
        {entries?.length === 0 && <p className="muted">The chronicle has nothing to tell of it.</p>}
        {entries?.map((entry) => (
          <Button
            key={entry.id}
            className={entry.year > year ? 'event future' : 'event'}
            onPress={() => goToEvent(entry)}
          >
            <EventLine entry={entry} />
          </Button>
        ))}
      </div>
    </div>
  );
}
