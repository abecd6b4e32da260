import { Dices } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { parseSeed } from '../../core/random/seed.ts';
import { runCommand } from '../commands.ts';
import { IconButton } from './icon-button.tsx';
import { TextInput } from './text-input.tsx';

export function SeedField({ seed, onChange }: { seed: string; onChange(seed: string): void }): ReactElement {
  const id = useId();
  const number = String(parseSeed(seed));
  return (
    <div className="seed">
      <label className="heading" htmlFor={id}>
        Seed
      </label>
      <div className="row">
        <TextInput id={id} placeholder="A number or any text" value={seed} onCommit={onChange} />
        <IconButton icon={Dices} label="Roll a new seed" command="roll-seed" onPress={() => runCommand('roll-seed')} />
      </div>
      {number !== seed && <p slot="description">The same as {number}</p>}
    </div>
  );
}
