import type { ReactElement } from 'react';
import type { Summary } from '../../core/regions/summary.ts';
import { formatNumber } from '../../core/wording.ts';
import { useApp } from '../store.ts';
import { useInspection } from './use-inspection.ts';

function describe({ widthKm, heightKm, cells, landPercent, rivers, settlements, states }: Summary): string {
  const count = (number: number, noun: string): string => `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
  const size = `${formatNumber(widthKm)} × ${formatNumber(heightKm)} km`;
  return [
    size,
    count(cells, 'cell'),
    `${Math.round(landPercent)}% land`,
    count(rivers, 'river'),
    count(settlements, 'town'),
    count(states, 'state'),
  ].join(' · ');
}

function Position(): ReactElement | null {
  const pointed = useApp((state) => state.pointed);
  const latitude = useInspection(pointed)?.latitude;
  if (!pointed || latitude === undefined) return null;
  return (
    <span>
      {formatNumber(pointed.x)} km east, {formatNumber(pointed.y)} km south · {formatNumber(Math.abs(latitude), 1)}°{' '}
      {latitude < 0 ? 'S' : 'N'}
    </span>
  );
}

export function StatusBar(): ReactElement {
  const summary = useApp((state) => state.snapshot?.summary);
  return (
    <footer className="status-bar">
      <span>{summary && describe(summary)}</span>
      <Position />
    </footer>
  );
}
