import type { ReactElement } from 'react';
import type { Card } from '../../core/almanac/card.ts';
import type { Subject } from '../../core/almanac/story.ts';
import { isLore, keyOf } from '../../core/editing/marks.ts';
import { UnfoldLink } from '../controls/unfold-link.tsx';
import { deferred } from '../deferred.tsx';
import { CardView, InspectorCard } from '../panels/inspector-card.tsx';
import { useApp } from '../store.ts';
import { useConsult, useYear } from './consult.ts';

const StoryView = deferred(async () => (await import('../history/story-view.tsx')).StoryView);
const ThingEditors = deferred(async () => (await import('../editing/thing-editor.tsx')).ThingEditors);

/** One story is open at a time, and the choice of a town's or a state's carries over to the next place. */
function StoryFold({ subject }: { subject: Subject }): ReactElement {
  const isOpen = useApp((state) => state.storyOf === subject.kind);
  return (
    <>
      <UnfoldLink
        label="Story and trade"
        isOpen={isOpen}
        onPress={() => useApp.setState({ storyOf: isOpen ? null : subject.kind })}
      />
      {isOpen && <StoryView key={subject.id} subject={subject} />}
    </>
  );
}

/** A place has one card of each kind, which stays as the pointer moves. Lore may have several. */
function keyOfCard({ subject, kind, references: [first] }: Card): string {
  return first && isLore(first.target) ? keyOf(first) : (subject?.kind ?? kind);
}

export function RegionInspector(): ReactElement {
  const probe = useApp((state) => state.picked ?? state.pointed);
  const isPicked = useApp((state) => state.picked !== null);
  const year = useYear();
  const inspection = useConsult('inspect', probe && [year, probe]);
  return (
    <InspectorCard>
      {inspection?.cards.map((card) => (
        <CardView key={keyOfCard(card)} card={card}>
          {isPicked && <ThingEditors references={card.references} />}
          {isPicked && card.subject && <StoryFold subject={card.subject} />}
        </CardView>
      ))}
    </InspectorCard>
  );
}
