import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Card } from '../../core/almanac/card.ts';
import { restate } from '../../core/units.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useApp, useUnits } from '../store.ts';

export function CardView({
  card: { kind, title, text, facts },
  children,
}: {
  card: Omit<Card, 'references'>;
  children?: ReactNode;
}): ReactElement {
  const units = useUnits();
  return (
    <section>
      <p className="heading">{kind}</p>
      <h2>{title}</h2>
      {text && <p className="muted">{restate(text, units)}</p>}
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{restate(value, units)}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}

/** While it follows the pointer it lets the pointer through, so that the map beneath it can be inspected too. */
export function InspectorCard({ children }: { children?: ReactNode }): ReactElement {
  const place = useApp(({ picked }) => picked && `${picked.x} ${picked.y}`);
  const isPicked = place !== null;
  const element = useRef<HTMLElement>(null);
  // Another place is read from its name down.
  useEffect(() => {
    if (place) element.current?.scrollTo(0, 0);
  }, [place]);
  return (
    <aside ref={element} className={isPicked ? 'card inspector' : 'card inspector following'} aria-label="Inspector">
      {isPicked && <IconButton icon={X} label="Follow the pointer" onPress={() => useApp.setState({ picked: null })} />}
      {children ?? <p className="muted">Point at the map to inspect it. Click to keep a place here.</p>}
    </aside>
  );
}
