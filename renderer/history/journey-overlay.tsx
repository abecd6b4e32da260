import type { ReactElement } from 'react';
import { onScreen, polylineOf } from '../map/camera.ts';
import { useCamera } from '../map/remote.ts';
import { useJourney } from './journey.ts';

/** The route or the ruler, over the map. */
export function JourneyOverlay(): ReactElement {
  const { tool, stops, legs } = useJourney();
  const camera = useCamera();
  const drawn = tool === 'ruler' ? [{ kind: 'ruler', line: stops }] : legs;
  const lines = drawn.map(({ kind, line }) => ({ kind, points: polylineOf(camera, line) }));
  return (
    <svg className="overlay journey" role="img" aria-label="The journey">
      {lines.map(({ kind, points }) => (
        <g key={points}>
          <polyline className="casing" points={points} />
          <polyline className={kind} points={points} />
        </g>
      ))}
      {stops
        .map((stop) => onScreen(camera, stop))
        .map(({ x, y }, index) => (
          <circle key={index} cx={x} cy={y} r={5} />
        ))}
    </svg>
  );
}
