import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Probe } from '../../core/almanac/inspection.ts';
import type { Summary } from '../../core/almanac/summary.ts';
import { CHUNK_BLOCKS, REGION_BLOCKS } from '../../core/minecraft/coordinates.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { parseSeed } from '../../core/random/seed.ts';
import { formatNumber } from '../../core/wording.ts';
import { blockOf, formatCell } from '../layers/block-inspector.tsx';
import { useConsult, useYear } from '../regions/consult.ts';
import { toggleSearches } from '../search/actions.ts';
import { useSearches } from '../search/state.ts';
import { useScouting } from '../sights/scouting.ts';
import { useApp } from '../store.ts';

function describeRegions({
  widthKm,
  heightKm,
  cells,
  landPercent,
  rivers,
  settlements,
  states,
  population,
}: Summary): string {
  const count = (number: number, noun: string): string => `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
  const size = `${formatNumber(widthKm)} × ${formatNumber(heightKm)} km`;
  return [
    size,
    count(cells, 'cell'),
    `${Math.round(landPercent)}% land`,
    count(rivers, 'river'),
    count(settlements, 'town'),
    count(states, 'state'),
    `${formatNumber(population)} people`,
  ].join(' · ');
}

function describeLayers({ game, stack }: LayerWorld): string {
  const origin = stack
    ? 'Edited stack, not Minecraft'
    : `Minecraft Java Edition ${game.version} · ${game.worldType.replace('-', ' ')}`;
  return `${origin} · seed ${parseSeed(game.seed)}`;
}

function RegionPosition({ pointed }: { pointed: Probe }): ReactElement | null {
  const latitude = useConsult('inspect', [useYear(), pointed])?.latitude;
  if (latitude === undefined) return null;
  return (
    <span>
      {formatNumber(pointed.x)} km east, {formatNumber(pointed.y)} km south · {formatNumber(Math.abs(latitude), 1)}°{' '}
      {latitude < 0 ? 'S' : 'N'}
    </span>
  );
}

function BlockPosition({ pointed }: { pointed: Probe }): ReactElement {
  const block = blockOf(pointed);
  return (
    <span>
      Block {formatCell(block, 1)} · chunk {formatCell(block, CHUNK_BLOCKS)} · region {formatCell(block, REGION_BLOCKS)}
    </span>
  );
}

/** A search goes on while its panel is closed, and would else be a mystery to whoever hears the fan. */
function RunningSearch(): ReactElement | null {
  const found = useSearches(({ statuses }) => statuses.find(({ state }) => state === 'running')?.found);
  if (useApp((state) => state.showsSearches) || found === undefined) return null;
  return (
    <Button className="link" onPress={toggleSearches}>
      Searching for seeds: {formatNumber(found)} found
    </Button>
  );
}

export function StatusBar(): ReactElement {
  const snapshot = useApp((state) => state.snapshot);
  const summary = useApp((state) => state.shown?.view.summary);
  const pointed = useApp((state) => state.pointed);
  const isScouting = useScouting((state) => state.isBusy);
  const Position = snapshot?.kind === 'layers' ? BlockPosition : RegionPosition;
  return (
    <footer className="status-bar">
      <span>{snapshot?.kind === 'layers' ? describeLayers(snapshot.world) : summary && describeRegions(summary)}</span>
      {isScouting && (
        <span className="grow" aria-busy>
          Finding structures…
        </span>
      )}
      <RunningSearch />
      {pointed && <Position pointed={pointed} />}
    </footer>
  );
}
