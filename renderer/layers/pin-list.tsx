import { Crosshair, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { LONGEST_PIN_NAME, type Pin } from '../../core/minecraft/layer-world.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { TextInput } from '../controls/text-input.tsx';
import { changePins, goTo } from './actions.ts';

function PinRow({ pin }: { pin: Pin }): ReactElement {
  const rename = (name: string): void =>
    changePins((pins) => pins.map((other) => (other.id === pin.id ? { ...other, name } : other)));
  return (
    <li className="row">
      <TextInput
        className="grow"
        aria-label={`Pin at ${pin.x}, ${pin.z}`}
        value={pin.name}
        maxLength={LONGEST_PIN_NAME}
        onCommit={rename}
      />
      <IconButton icon={Crosshair} label={`Go to ${pin.name}`} onPress={() => goTo(pin)} />
      <IconButton
        icon={X}
        label={`Remove ${pin.name}`}
        onPress={() => changePins((pins) => pins.filter(({ id }) => id !== pin.id))}
      />
    </li>
  );
}

export function PinList({ pins }: { pins: readonly Pin[] }): ReactElement {
  return (
    <section className="fields">
      <h2 className="heading">Pins</h2>
      {pins.length === 0 && <p className="muted">Click the map, then Add pin.</p>}
      <ul className="fields">
        {pins.map((pin) => (
          <PinRow key={pin.id} pin={pin} />
        ))}
      </ul>
    </section>
  );
}
