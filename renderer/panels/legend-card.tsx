import type { ReactElement, ReactNode } from 'react';

/** It folds to its title, since it lies over the map. */
export function LegendCard({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <aside className="card legend" aria-label="Legend">
      <details open>
        <summary className="heading">{title}</summary>
        {children}
      </details>
    </aside>
  );
}
