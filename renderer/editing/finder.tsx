import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Input, ListBox, ListBoxItem, SearchField } from 'react-aria-components';
import type { Probe } from '../../core/almanac/inspection.ts';
import type { Entry } from '../../core/editing/catalogue.ts';
import { isLore, keyOf, type Target } from '../../core/editing/marks.ts';
import { visit } from '../history/places.ts';
import { useConsult, useYear } from '../regions/consult.ts';
import { chooseTool, useTools } from './tools.ts';

/** The field of a probe that names each sort of thing. The others are found by their place. */
const PROBE_FIELDS: Partial<Record<Target, keyof Probe>> = {
  settlement: 'town',
  landmark: 'landmark',
  pin: 'placard',
  label: 'placard',
};

function goTo({ target, id, x, y }: Entry): void {
  const field = PROBE_FIELDS[target];
  chooseTool('select');
  const sought = { target, id };
  if (isLore(target)) visit({ x, y, lore: [sought] }, false);
  else visit({ x, y, sought, ...(field && { [field]: id }) }, target !== 'state' && target !== 'feature');
}

/** Finds anything by its name or its note. */
export function Finder(): ReactElement {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const isFinding = useTools((state) => state.isFinding);
  const year = useYear();
  const found = useConsult('find', text.trim() ? [year, text] : null) ?? [];
  useEffect(() => {
    if (isFinding) input.current?.select();
    useTools.setState({ isFinding: false });
  }, [isFinding]);
  return (
    <div className="finder">
      <SearchField
        aria-label="Find by name"
        value={text}
        onChange={setText}
        onSubmit={() => found[0] && goTo(found[0])}
      >
        <Input ref={input} placeholder="Find by name" />
      </SearchField>
      {text.trim() && (
        <ListBox aria-label="Found" renderEmptyState={() => <p className="muted">Nothing has that name.</p>}>
          {found.map((entry) => (
            <ListBoxItem key={keyOf(entry)} textValue={entry.name} onAction={() => goTo(entry)}>
              <span>{entry.name}</span>
              <span className="muted">{entry.kind.replace('-', ' ')}</span>
            </ListBoxItem>
          ))}
        </ListBox>
      )}
    </div>
  );
}
