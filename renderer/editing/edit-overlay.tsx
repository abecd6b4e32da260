import type { ReactElement } from 'react';
import { onScreen, polylineOf } from '../map/camera.ts';
import { useCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';
import { isBrush, useTools } from './tools.ts';

const TETHER_RING_POINTS = 6;

/** The brush's ring, and the trail of a border stroke, a drag or a new road. */
export function EditOverlay(): ReactElement {
  const { tool, trail, radiusPoints, roadFrom, moving } = useTools();
  const pointed = useApp((state) => state.pointed);
  const camera = useCamera();
  const line = roadFrom !== undefined && pointed ? [...trail, pointed] : trail;
  const points = polylineOf(camera, line);
  const end = line.at(-1) ?? (isBrush(tool) && pointed);
  const tip = end && onScreen(camera, end);
  return (
    <svg className={tool === 'select' && !moving ? 'overlay editing' : 'overlay editing aiming'} aria-hidden>
      {tool === 'border' && <polyline className="wash" points={points} strokeWidth={2 * radiusPoints} />}
      {!isBrush(tool) && <polyline className="tether" points={points} />}
      {tip && <circle cx={tip.x} cy={tip.y} r={isBrush(tool) ? radiusPoints : TETHER_RING_POINTS} />}
    </svg>
  );
}
