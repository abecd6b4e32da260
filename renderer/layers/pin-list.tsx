import { Crosshair, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { LONGEST_PIN_NAME, type Pin } from '../../core/minecraft/layer-world.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { NameInput } from '../editing/text-fields.tsx';
import { useNaming } from '../editing/use-naming.ts';
import { removePin, renamePin } from './actions.ts';
import { goTo } from './places.ts';

function PinRow({ pin }: { pin: Pin }): ReactElement {
  const input = useNaming({ target: 'pin', id: pin.id });
  return (
    <li className="row">
      <NameInput
        ref={input}
        className="grow"
        aria-label={`Pin at ${pin.x}, ${pin.z}`}
        value={pin.name}
        maxLength={LONGEST_PIN_NAME}
        write={(name, sittingId) => renamePin(pin.id, name, sittingId)}
      />
      <IconButton icon={Crosshair} label={`Go to ${pin.name}`} onPress={() => goTo(pin)} />
      <IconButton icon={X} label={`Remove ${pin.name}`} onPress={() => removePin(pin.id)} />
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
