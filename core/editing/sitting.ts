import { applyDifference } from './difference.ts';
import type { Step } from './steps.ts';

// A name or a note reaches the world at every pause in its typing, so that autosave has it. Yet one sitting at a field
// is one deed and one step: each new text is written on the world as the sitting found it, in place of the last.

export interface Start<World> {
  world: World;
  revisionId: string;
  sittingId?: string;
}

/** What a change is made on: the present, unless the change goes on with the sitting that made the last step. */
export function startOf<World>(present: Start<World>, last: Step | undefined): Start<World> {
  const { world, sittingId } = present;
  if (!sittingId || last?.sittingId !== sittingId || 'plan' in last.way) return present;
  return { world: applyDifference(world, last.way.difference), revisionId: last.revisionId, sittingId };
}
