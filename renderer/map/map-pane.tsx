import { type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/input-error.ts';
import { layerContent } from '../layers/content.ts';
import { regionContent } from '../regions/content.ts';
import { showError, useApp } from '../store.ts';
import { MapView } from './map-view.ts';
import { mapCamera } from './remote.ts';

export function MapPane(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<MapView>();
  const snapshot = useApp((state) => state.snapshot);
  const look = useApp((state) => state.look);
  const focus = useApp((state) => state.focus);
  useEffect(() => {
    MapView.create(element.current as HTMLElement).then(setView, (error) =>
      showError(`The map cannot be drawn. ${messageOf(error)}`),
    );
    element.current?.focus();
  }, []);
  useEffect(() => {
    mapCamera.current = view;
    if (snapshot)
      view?.show(snapshot.kind === 'region' ? regionContent(snapshot, look) : layerContent(snapshot, focus));
  }, [view, snapshot, look, focus]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is moved with the keys, so it takes the focus.
  return <div ref={element} className="map" role="application" aria-label="Map" aria-busy tabIndex={0} />;
}
