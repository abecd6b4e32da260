import { isSought } from '../../core/almanac/inspection.ts';
import type { Edit } from '../../core/editing/edits.ts';
import { keyOf, type Reference } from '../../core/editing/marks.ts';
import type { Direction } from '../../core/editing/steps.ts';
import { engine } from '../engine.ts';
import { changeLook } from '../regions/actions.ts';
import { consult } from '../regions/consult.ts';
import { regionOf, showError, showNews, useApp } from '../store.ts';
import { useTools } from './tools.ts';

/** More repairs than this are counted and not told. */
const MOST_NOTES = 4;

/** An edit belongs to the latest year, so that is what the map must show. */
export function showLatestYear(): void {
  const { look } = useApp.getState();
  useApp.setState({ isPlaying: false });
  if (look.year !== undefined || look.stage !== undefined) changeLook({ year: undefined, stage: undefined });
}

/** Says what had to be repaired, or why the edit was refused. Whether it was made. */
export async function makeEdit(edit: Edit, sittingId?: string): Promise<boolean> {
  showLatestYear();
  useApp.setState({ notice: null });
  performance.mark('edit-asked');
  try {
    const notes = await engine().edit(edit, sittingId);
    const rest = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
    if (notes.length > 0) showNews([...notes.slice(0, MOST_NOTES), ...rest].join(' '));
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

/** It says what was undone or redone, since that may be out of sight. */
export function takeStep(direction: Direction): void {
  const { snapshot, steps: before } = useApp.getState();
  if (!snapshot) return;
  useApp.setState({ notice: null });
  const tell = (): void => {
    const { steps } = useApp.getState();
    if (steps !== before) showNews(direction === 'undo' ? `Undone: ${steps.redo}` : `Redone: ${steps.undo}`);
  };
  engine().takeStep(direction).then(tell, showError);
}

/** Opens a thing's editor, ready for its name to be typed. */
function startNaming(reference: Reference): void {
  useApp.setState({ showsInspector: true, notice: null });
  useTools.setState({ editing: keyOf(reference), naming: keyOf(reference) });
}

/** Starts renaming what was sought, or else the first thing, at the place that the inspector keeps. */
export async function renamePicked(): Promise<void> {
  showLatestYear();
  const { picked } = useApp.getState();
  const region = regionOf(useApp.getState());
  const inspection = picked && region && (await consult(region.id, 'inspect', region.recipe.years, picked));
  const things = inspection?.cards.flatMap(({ references }) => references) ?? [];
  const first = things.find((thing) => picked && isSought(picked, thing)) ?? things[0];
  // The last edit may have arrived while the question was on its way.
  if (region !== regionOf(useApp.getState())) await renamePicked();
  else if (first) startNaming(first);
  else showError('Pick something with a name first, on the map or in a table.');
}
