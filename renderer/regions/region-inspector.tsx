import type { ReactElement } from 'react';
import { CardView, InspectorCard } from '../panels/inspector-card.tsx';
import { useApp } from '../store.ts';
import { useInspection } from './use-inspection.ts';

export function RegionInspector(): ReactElement {
  const inspection = useInspection(useApp((state) => state.pinned ?? state.pointed));
  return (
    <InspectorCard>
      {inspection?.cards.map((card) => (
        <CardView key={card.kind} card={card} />
      ))}
    </InspectorCard>
  );
}
