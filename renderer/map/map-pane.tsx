import { type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/input-error.ts';
import { cameraCommands, showError } from '../actions.ts';
import { useApp } from '../store.ts';
import { ZOOM_STEP } from './gestures.ts';
import { MapView } from './map-view.ts';

const ZOOM_COMMANDS = { 'zoom-in': ZOOM_STEP, 'zoom-out': 1 / ZOOM_STEP, 'zoom-to-fit': 0 };

async function openView(element: HTMLElement): Promise<MapView> {
  const view = await MapView.create(element);
  for (const [command, factor] of Object.entries(ZOOM_COMMANDS))
    cameraCommands.addEventListener(command, () => view.zoom(factor));
  return view;
}

export function MapPane(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<MapView>();
  const snapshot = useApp((state) => state.snapshot);
  const look = useApp((state) => state.look);
  useEffect(() => {
    openView(element.current as HTMLElement).then(setView, (error) =>
      showError(`The map cannot be drawn. ${messageOf(error)}`),
    );
    element.current?.focus();
  }, []);
  useEffect(() => {
    if (snapshot) view?.show(snapshot, look);
  }, [view, snapshot, look]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is moved with the keys, so it takes the focus.
  return <div ref={element} className="map" role="application" aria-label="Map" aria-busy tabIndex={0} />;
}
