import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS, SIGHTS, type SightKind, showsAt } from '../../core/minecraft/sights/kinds.ts';
import { spawnOf } from '../../core/minecraft/sights/spawn.ts';
import { addedAfter } from '../../core/minecraft/sights/versions.ts';
import { Check } from '../controls/check.tsx';
import { changeView } from '../layers/actions.ts';
import { mapCamera, useCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';
import { SightIcon } from './sight-icon.tsx';

function SightSwitch({ world, kind }: { world: LayerWorld; kind: SightKind }): ReactElement {
  const { plural, farthest } = SIGHTS[kind];
  const { sights } = world.view;
  const added = addedAfter(world.game.version, kind);
  const isOn = !added && sights.includes(kind);
  const isTooFar = useCamera(({ pointsPerUnit }) => !showsAt(kind, 1 / pointsPerUnit));
  const change = (isSelected: boolean): void =>
    changeView({ sights: SIGHT_KINDS.filter((other) => (other === kind ? isSelected : sights.includes(other))) });
  return (
    <li className="row spread">
      <Check label={plural} icon={<SightIcon kind={kind} />} isSelected={isOn} isDisabled={!!added} onChange={change} />
      {added && <span className="muted">from {added}</span>}
      {kind === 'spawn' && spawnOf(world).isEstimate && <span className="muted">an estimate</span>}
      {isOn && isTooFar && (
        <Button
          className="link"
          aria-label={`Zoom in to see ${plural.toLowerCase()}`}
          onPress={() => mapCamera.current?.keepScale(1 / farthest, Number.POSITIVE_INFINITY)}
        >
          zoom in to see
        </Button>
      )}
    </li>
  );
}

export function SwitchesPanel({ world }: { world: LayerWorld }): ReactElement {
  const showsLayer = useApp((state) => state.focus.layer !== undefined);
  return (
    <section className="fields">
      <div className="row">
        <h2 className="heading grow">On the map</h2>
        <Button className="link" onPress={() => changeView({ sights: SIGHT_KINDS })}>
          All
        </Button>
        <span className="muted">·</span>
        <Button className="link" onPress={() => changeView({ sights: [] })}>
          None
        </Button>
      </div>
      {showsLayer && <p className="caution">Structures are hidden while a layer of the stack is shown.</p>}
      <ul className="sight-switches">
        {SIGHT_KINDS.map((kind) => (
          <SightSwitch key={kind} world={world} kind={kind} />
        ))}
      </ul>
      <p className="muted">
        Click an icon for its coordinates and /tp. Where icons crowd, the kind higher in this list is the one drawn.
      </p>
    </section>
  );
}
