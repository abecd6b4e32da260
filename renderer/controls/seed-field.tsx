import { Dice5 } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { Input } from 'react-aria-components';
import { parseSeed } from '../../core/random/seed.ts';
import { CommandIcon } from './command-button.tsx';

/** A seed is taken on Enter or on leaving the field. Escape, or emptying it, brings back the one that was there. */
export function SeedField({ seed, onChange }: { seed: string; onChange(seed: string): void }): ReactElement {
  const id = useId();
  const number = String(parseSeed(seed));
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const text = draft?.over === seed ? draft.text : seed;
  const commit = (): void => {
    if (text.trim() && text !== seed) onChange(text);
    setDraft(undefined);
  };
  return (
    <div className="seed">
      <label className="heading" htmlFor={id}>
        Seed
      </label>
      <div className="row">
        <Input
          id={id}
          placeholder="A number or any text"
          value={text}
          onChange={({ target }) => setDraft({ over: seed, text: target.value })}
          onBlur={commit}
          onKeyDown={({ key }) => {
            if (key === 'Enter') commit();
            if (key === 'Escape') setDraft(undefined);
          }}
        />
        <CommandIcon icon={Dice5} label="Roll a new seed" command="roll-seed" />
      </div>
      {number !== seed && <p slot="description">The same as {number}</p>}
    </div>
  );
}
