import { PinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Card } from '../../core/regions/inspection.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useApp } from '../store.ts';
import { useInspection } from './use-inspection.ts';

function CardView({ card: { kind, title, text, facts } }: { card: Card }): ReactElement {
  return (
    <section>
      <p className="heading">{kind}</p>
      <h2>{title}</h2>
      {text && <p className="muted">{text}</p>}
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** While it follows the pointer it lets the pointer through, so that the map beneath it can be inspected too. */
export function Inspector(): ReactElement {
  const pinned = useApp((state) => state.pinned);
  const inspection = useInspection(useApp((state) => state.pinned ?? state.pointed));
  return (
    <aside className={pinned ? 'card inspector' : 'card inspector following'} aria-label="Inspector">
      {pinned && (
        <IconButton icon={PinOff} label="Follow the pointer" onPress={() => useApp.setState({ pinned: null })} />
      )}
      {inspection?.cards.map((card) => <CardView key={card.kind} card={card} />) ?? (
        <p className="muted">Point at the map to inspect it. Click to keep a place here.</p>
      )}
    </aside>
  );
}
