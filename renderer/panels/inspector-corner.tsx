import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Point } from '../../core/geometry/plane.ts';
import type { Camera } from '../map/camera.ts';
import { onScreen } from '../map/camera.ts';
import { useCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';

/** From the map's edge: the card, its margin, and room for the ring around a place, in points. */
const COVERED_POINTS = 290;
/** A place that a list has brought to the middle is there only to within so many points. */
const MIDDLE_POINTS = 2;

/** On a narrow map both corners may cover a place, and then the farther one is taken. */
function isUnderRightCorner(place: Point, camera: Camera, mapWidth: number): boolean {
  const fromEdge = mapWidth - onScreen(camera, place).x;
  return fromEdge >= 0 && fromEdge < Math.min(COVERED_POINTS, mapWidth / 2 - MIDDLE_POINTS);
}

/** Holds the inspector at the map's top right, or at its top left while it would hide the place that it keeps. */
export function InspectorCorner({ children }: { children: ReactNode }): ReactElement {
  const picked = useApp((state) => state.picked);
  const element = useRef<HTMLDivElement>(null);
  const [mapWidth, setMapWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setMapWidth(contentRect.width));
    observer.observe(element.current?.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const isAside = useCamera((camera) => picked !== null && isUnderRightCorner(picked, camera, mapWidth));
  return (
    <div ref={element} className={isAside ? 'corner top-left' : 'corner top-right'}>
      {children}
    </div>
  );
}
