import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Input, Label, Text, TextField } from 'react-aria-components';
import { parseSeed } from '../../core/random/seed.ts';
import { changeSeed, runCommand } from '../actions.ts';
import { IconButton } from '../controls/icon-button.tsx';

export function SeedField({ seed }: { seed: string }): ReactElement {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft?.trim()) changeSeed(draft);
    setDraft(undefined);
  };
  const number = String(parseSeed(seed));
  return (
    <TextField
      className="seed"
      value={draft ?? seed}
      onChange={setDraft}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(undefined);
      }}
    >
      <Label className="heading">Seed</Label>
      <div className="row">
        <Input placeholder="A number or any text" />
        <IconButton icon={Dices} label="Roll a new seed" onPress={() => runCommand('roll-seed')} />
      </div>
      {number !== seed && <Text slot="description">The same as {number}</Text>}
    </TextField>
  );
}
