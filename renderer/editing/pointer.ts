import type { Probe } from '../../core/almanac/inspection.ts';
import type { Edit } from '../../core/editing/edits.ts';
import { keyOf, type Reference } from '../../core/editing/marks.ts';
import type { Point } from '../../core/geometry/plane.ts';
import type { Drag } from '../map/gestures.ts';
import { regionOf, showError, useApp } from '../store.ts';
import { makeEdit } from './actions.ts';
import { startStroke } from './brushing.ts';
import { chooseTool, isBrush, useTools } from './tools.ts';

// What the pointer does on the map while the Edit panel is open.

function dragTo(start: Point, editFor: (place: Point) => Edit): Drag {
  let place = start;
  const cancel = (): void => useTools.setState({ trail: [] });
  return {
    move(to: Point): void {
      place = to;
      useTools.setState({ trail: [start, to] });
    },
    end(hasMoved: boolean): boolean {
      cancel();
      if (hasMoved) void makeEdit(editFor(place));
      return hasMoved;
    },
    cancel,
  };
}

/** A brush paints. The select tool drags a town, a pin or a name, and anywhere else the map pans. */
export function grabWithTool(probe: Probe): Drag | undefined {
  const { tool, moving } = useTools.getState();
  const { town, label, placard } = probe;
  if (isBrush(tool)) return startStroke(tool, probe);
  if (tool !== 'select' || moving) return undefined;
  if (town !== undefined) return dragTo(probe, ({ x, y }) => ({ type: 'move', target: 'settlement', id: town, x, y }));
  if (!label) return undefined;
  return dragTo(probe, ({ x, y }) => ({ type: placard === undefined ? 'place-label' : 'move', ...label, x, y }));
}

/** Puts a thing in the inspector, ready to be named. */
function offerToName(probe: Probe, reference: Reference): void {
  useApp.setState({ picked: probe, showsInspector: true, storyOf: null });
  useTools.setState({ editing: keyOf(reference), naming: keyOf(reference) });
}

async function add(tool: 'town' | 'state' | 'pin' | 'label', { x, y }: Point): Promise<void> {
  const edits = {
    town: { type: 'add-settlement', x, y },
    state: { type: 'add-state', x, y },
    pin: { type: 'add-pin', x, y, name: 'New pin' },
    label: { type: 'add-label', x, y, name: 'New label', size: useTools.getState().labelSize },
  } as const;
  if (!(await makeEdit(edits[tool]))) return;
  const { towns = [], realms = [], placards = [] } = regionOf(useApp.getState())?.latest.chart ?? {};
  const newest = (things: { id: number }[]): number => Math.max(...things.map(({ id }) => id));
  const probe = { x, y, reachKm: 0 };
  if (tool === 'town') offerToName(probe, { target: 'settlement', id: newest(towns) });
  else if (tool === 'state') offerToName(probe, { target: 'state', id: newest(realms) });
  else offerToName({ ...probe, placard: newest(placards) }, { target: tool, id: newest(placards) });
}

function layRoad({ town, x, y }: Probe): void {
  const { roadFrom } = useTools.getState();
  if (town === undefined) showError('A road runs from one town to another. Click a town.');
  else if (roadFrom === undefined) useTools.setState({ roadFrom: town, trail: [{ x, y }] });
  else {
    chooseTool('road');
    void makeEdit({ type: 'add-road', from: roadFrom, to: town });
  }
}

async function moveTo({ target, id }: Reference, { x, y }: Point): Promise<void> {
  chooseTool('select');
  const { picked } = useApp.getState();
  if (await makeEdit({ type: 'move', target, id, x, y })) useApp.setState({ picked: picked && { ...picked, x, y } });
}

/** Whether the tool took the click. No place means Escape, which puts the tool down. */
export function clickWithTool(probe: Probe | null): boolean {
  const { tool, moving } = useTools.getState();
  if (tool === 'select' && !moving) return false;
  if (!probe) chooseTool('select');
  else if (moving) void moveTo(moving, probe);
  else if (isBrush(tool)) startStroke(tool, probe)?.end(false);
  else if (tool === 'road') layRoad(probe);
  else if (tool !== 'select') void add(tool, probe);
  return true;
}
