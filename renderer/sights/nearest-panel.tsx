import { ArrowUp, Copy, Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, Radio, RadioGroup, VisuallyHidden } from 'react-aria-components';
import { type LayerWorld, levelOf, type Place } from '../../core/minecraft/layer-world.ts';
import { isStructureKind, SIGHTS, type Sight, type SightKind, titleOf } from '../../core/minecraft/sights/kinds.ts';
import { bearingTo, directionTo, distanceTo, searchReach } from '../../core/minecraft/sights/nearest.ts';
import { spawnOf } from '../../core/minecraft/sights/spawn.ts';
import { kindsIn } from '../../core/minecraft/sights/versions.ts';
import { formatNumber } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { optionsOf } from '../controls/options.ts';
import { shell } from '../engine.ts';
import { middleOf } from '../layers/actions.ts';
import { copyTeleport, visitSight } from '../layers/places.ts';
import { useApp } from '../store.ts';
import { SightIcon } from './sight-icon.tsx';
import { useNearest } from './use-nearest.ts';

type Origin = 'player' | 'spawn' | 'middle';

const COUNTS = optionsOf([1, 3, 10], (count) => `${count} of each`);
/** What players look for most comes first. The rest keep their order. */
const FIRST_KINDS: readonly SightKind[] = ['stronghold', 'village'];

function initialsOf(direction: string): string {
  return direction.replace(/(\w)\w*-?/g, '$1').toUpperCase();
}

function SightRow({ sight, from }: { sight: Sight; from: Place }): ReactElement {
  const isChosen = useApp(({ picked }) => JSON.stringify(picked?.sight) === JSON.stringify(sight));
  const [distance, direction] = [distanceTo(sight, from), directionTo(sight, from)];
  const name = `${titleOf(sight)} at ${sight.x}, ${sight.z}`;
  return (
    <li className="row">
      <Button className="sight-row grow" aria-current={isChosen} onPress={() => visitSight(sight)}>
        <VisuallyHidden elementType="span">{name},</VisuallyHidden>
        <span className="distance">{formatNumber(distance)}</span>
        <VisuallyHidden elementType="span">blocks {direction}</VisuallyHidden>
        <ArrowUp
          size={13}
          aria-hidden
          style={{ rotate: `${bearingTo(sight, from)}turn`, opacity: Math.sign(distance) }}
        />
        <span className="direction" aria-hidden>
          {initialsOf(direction)}
        </span>
        <span className="muted grow" aria-hidden>
          {sight.x}, {sight.z}
        </span>
      </Button>
      <IconButton icon={Copy} label={`Copy /tp for ${name}`} onPress={() => copyTeleport(sight)} />
    </li>
  );
}

function KindList({ kind, sights, from }: { kind: SightKind; sights?: Sight[]; from: Place }): ReactElement {
  const title = kind === 'spawn' && sights ? titleOf(sights[0]) : SIGHTS[kind].plural;
  return (
    <section className="nearest" aria-label={title} aria-busy={!sights}>
      <h3 className="row">
        <SightIcon kind={kind} />
        {title}
      </h3>
      {!sights && <p className="muted">Searching…</p>}
      {sights?.length === 0 && isStructureKind(kind) && (
        <p className="muted">None within {formatNumber(searchReach(kind))} blocks.</p>
      )}
      <ul>
        {sights?.map((sight) => (
          <SightRow key={`${sight.x} ${sight.z}`} sight={sight} from={from} />
        ))}
      </ul>
    </section>
  );
}

function currentMiddle({ view }: LayerWorld): Place {
  const frame = useApp.getState().restingFrame;
  return frame ? middleOf(frame) : { x: Math.floor(view.x), z: Math.floor(view.z) };
}

interface OriginProps {
  world: LayerWorld;
  origin: Origin;
  from: Place;
  onChange(origin: Origin): void;
}

function OriginFields({ world, origin, from: { x, z }, onChange }: OriginProps): ReactElement {
  return (
    <>
      <RadioGroup
        className="segments"
        aria-label="Nearest to"
        orientation="horizontal"
        value={origin}
        onChange={(chosen) => onChange(chosen as Origin)}
      >
        {levelOf(world)?.player && <Radio value="player">Player</Radio>}
        <Radio value="spawn">Spawn</Radio>
        <Radio value="middle">Middle</Radio>
      </RadioGroup>
      <p className="muted">
        Blocks from {x}, {z}
        {origin === 'spawn' && spawnOf(world).isEstimate && ' (estimate)'}.{' '}
        {origin === 'middle' && (
          <Button className="link" onPress={() => onChange(origin)}>
            Use the map's middle now
          </Button>
        )}
      </p>
    </>
  );
}

/** The map's middle is taken when it is asked for, or going to one of the list would change the list. */
export function NearestPanel({ world }: { world: LayerWorld }): ReactElement {
  const [player, spawn] = [levelOf(world)?.player, spawnOf(world)];
  const [chosen, setOrigin] = useState<Origin>('player');
  const [middle, setMiddle] = useState(() => currentMiddle(world));
  const [count, setCount] = useState(3);
  const origin = chosen === 'player' && !player ? 'spawn' : chosen;
  const { x, z } = { player, spawn, middle }[origin] as Place;
  const from = { x, z };
  const nearest = useNearest(world, from, count);
  const others = kindsIn(world.game.version).filter(isStructureKind);
  const kinds = [...new Set<SightKind>([...FIRST_KINDS, ...others, 'spawn'])];
  const choose = (next: Origin): void => {
    setOrigin(next);
    setMiddle(currentMiddle(world));
  };
  const save = (): void =>
    shell.ask({ type: 'save-small', kind: 'nearest', sights: kinds.flatMap((kind) => nearest[kind] ?? []), from });
  return (
    <>
      <section className="fields">
        <h2 className="heading">Nearest to</h2>
        <OriginFields world={world} origin={origin} from={from} onChange={choose} />
        <div className="row">
          <Choice label="How many" hidesLabel options={COUNTS} value={count} onChange={setCount} />
          <Button className="button" isDisabled={kinds.some((kind) => !nearest[kind])} onPress={save}>
            <Download size={15} aria-hidden />
            CSV…
          </Button>
        </div>
      </section>
      <div className="fields">
        {kinds.map((kind) => (
          <KindList key={kind} kind={kind} sights={nearest[kind]} from={from} />
        ))}
      </div>
    </>
  );
}
