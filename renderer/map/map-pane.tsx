import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Probe } from '../../core/almanac/inspection.ts';
import { messageOf } from '../../core/input-error.ts';
import { clickWithTool, grabWithTool } from '../editing/pointer.ts';
import { useTools } from '../editing/tools.ts';
import { addStop } from '../history/journey.ts';
import { layerContent } from '../layers/content.ts';
import { regionContent } from '../regions/content.ts';
import { useScouting } from '../sights/scouting.ts';
import { isEditOpen, isJourneyOpen, showError, useApp } from '../store.ts';
import type { Drag } from './gestures.ts';
import { MapView } from './map-view.ts';
import { mapCamera } from './remote.ts';

function pick(probe: Probe | null): void {
  if (isJourneyOpen(useApp.getState())) addStop(probe);
  else if (!(isEditOpen(useApp.getState()) && clickWithTool(probe))) useApp.setState({ picked: probe });
}

function grab(probe: Probe): Drag | undefined {
  return isEditOpen(useApp.getState()) ? grabWithTool(probe) : undefined;
}

export function MapPane(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<MapView>();
  const layers = useApp((state) => (state.snapshot?.kind === 'layers' ? state.snapshot : null));
  const focus = useApp((state) => state.focus);
  const chosen = useApp((state) => state.picked?.sight);
  const arrivals = useScouting((state) => state.arrivals);
  const shown = useApp((state) => state.shown);
  const draftLines = useTools(({ draft }) => (draft?.landId === shown?.snapshot.landId ? draft?.lines : undefined));
  useEffect(() => {
    MapView.create(element.current as HTMLElement, { pick, grab }).then(setView, (error) =>
      showError(`The map cannot be drawn. ${messageOf(error)}`),
    );
    element.current?.focus();
  }, []);
  // The content reads the structures that have arrived, so it is shown again when more do.
  useEffect(() => {
    mapCamera.current = view;
    if (layers) view?.show(layerContent(layers, focus, chosen));
  }, [view, layers, focus, chosen, arrivals]);
  useEffect(() => {
    if (shown) view?.show(regionContent(shown, draftLines));
  }, [view, shown, draftLines]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is moved with the keys, so it takes the focus.
  return <div ref={element} className="map" role="application" aria-label="Map" aria-busy tabIndex={0} />;
}
