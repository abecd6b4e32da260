import type { Probe } from '../../core/almanac/inspection.ts';
import { mapCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';

/** Close enough that every town is on the map, in points between towns. */
const VISITING_SPACING_POINTS = 75;

/** Brings a place to the middle of the map and keeps it in the inspector: a town from close by, or a state from where the map is. */
export function visit(place: Omit<Probe, 'reachKm'>, isClose: boolean = true): void {
  const { x, y, town, landmark, placard, lore, sought } = place;
  const spacingKm = useApp.getState().shown?.view.chart.townSpacingKm;
  if (spacingKm && isClose) mapCamera.current?.keepScale(VISITING_SPACING_POINTS / spacingKm, Number.POSITIVE_INFINITY);
  mapCamera.current?.goTo({ x, y });
  useApp.setState({
    picked: { x, y, town, landmark, placard, lore, sought, reachKm: 0 },
    storyOf: isClose ? 'town' : 'state',
  });
}
