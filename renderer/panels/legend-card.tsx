import { type ReactElement, type ReactNode, useState } from 'react';

/** As in the style sheet for small windows. */
const ROOMY_WINDOW_POINTS = 1100;

/** It folds to its title, and starts so in a small window, since it lies over the map. */
export function LegendCard({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [startsOpen] = useState(() => innerWidth >= ROOMY_WINDOW_POINTS);
  return (
    <aside className="card legend" aria-label="Legend">
      <details open={startsOpen}>
        <summary className="heading">{title}</summary>
        {children}
      </details>
    </aside>
  );
}
