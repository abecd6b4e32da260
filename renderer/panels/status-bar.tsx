import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Probe } from '../../core/almanac/inspection.ts';
import type { Summary } from '../../core/almanac/summary.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { parseSeed } from '../../core/random/seed.ts';
import { formatExtent, formatPosition, type Units } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { runCommand } from '../commands.ts';
import { Hint } from '../controls/hint.tsx';
import { deferred } from '../deferred.tsx';
import { useConsult, useYear } from '../regions/consult.ts';
import { toggleSearches } from '../search/actions.ts';
import { useSearches } from '../search/state.ts';
import { useScouting } from '../sights/scouting.ts';
import { useApp, useUnits } from '../store.ts';

const BlockPosition = deferred(async () => (await import('../layers/block-inspector.tsx')).BlockPosition);

function describeRegionWorld(summary: Summary, units: Units): string {
  const { widthKm, heightKm, cells, landPercent, rivers, settlements, states, population } = summary;
  const count = (number: number, noun: string): string => `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
  return [
    formatExtent(widthKm, heightKm, units),
    count(cells, 'cell'),
    `${Math.round(landPercent)}% land`,
    count(rivers, 'river'),
    count(settlements, 'town'),
    count(states, 'state'),
    `${formatNumber(population)} people`,
  ].join(' · ');
}

function describeLayerWorld({ game, stack }: LayerWorld): string {
  const origin = stack
    ? 'Edited stack, not Minecraft'
    : `Minecraft Java Edition ${game.version} · ${game.worldType.replace('-', ' ')}`;
  return `${origin} · seed ${parseSeed(game.seed)}`;
}

function RegionPosition({ pointed }: { pointed: Probe }): ReactElement | null {
  const latitude = useConsult('inspect', [useYear(), pointed])?.latitude;
  const units = useUnits();
  if (latitude === undefined) return null;
  return (
    <span>
      {formatPosition(pointed, units)} · {formatNumber(Math.abs(latitude), 1)}° {latitude < 0 ? 'S' : 'N'}
    </span>
  );
}

function UnitsSwitch(): ReactElement {
  const [shown, other] = useUnits() === 'km' ? ['km, m', 'miles and feet'] : ['mi, ft', 'kilometres and metres'];
  return (
    <Hint text={`Switch to ${other}`} command="switch-units">
      <Button className="link" aria-label={`${shown}: switch to ${other}`} onPress={() => runCommand('switch-units')}>
        {shown}
      </Button>
    </Hint>
  );
}

/** A search goes on while its panel is closed, and would else be a mystery to whoever hears the fan. */
function RunningSearch(): ReactElement | null {
  const found = useSearches(({ statuses }) => statuses.find(({ state }) => state === 'running')?.found);
  const showsSearches = useApp((state) => state.showsSearches);
  if (showsSearches || found === undefined) return null;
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
  const units = useUnits();
  const Position = snapshot?.kind === 'layers' ? BlockPosition : RegionPosition;
  return (
    <footer className="status-bar">
      <span className="summary">
        {snapshot?.kind === 'layers'
          ? describeLayerWorld(snapshot.world)
          : summary && describeRegionWorld(summary, units)}
      </span>
      {isScouting && (
        <span className="grow" aria-busy>
          Finding structures…
        </span>
      )}
      <RunningSearch />
      {pointed && <Position pointed={pointed} />}
      {snapshot?.kind === 'region' && <UnitsSwitch />}
    </footer>
  );
}
