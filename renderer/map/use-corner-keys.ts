import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { Point } from '../../core/geometry/plane.ts';
import { listenToCrosshair } from './crosshair.ts';
import type { Drag } from './gestures.ts';

const HINT = 'Arrows aim · Enter sets each corner · Esc cancels';

/** Gives an element the focus, and lets the keys drag a rectangle on it. */
export function useCornerKeys(
  onMove: (corners: Point[]) => void,
  onFinish: (corners: Point[]) => void,
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const grab = useEffectEvent((first: Point): Drag => {
    let corners = [first];
    return {
      move(second: Point): void {
        corners = [first, second];
        onMove(corners);
      },
      end(): boolean {
        onFinish(corners);
        return true;
      },
      cancel: () => onMove([]),
    };
  });
  useEffect(() => {
    listenToCrosshair(element.current as HTMLElement, { grab: (point) => grab(point) }, HINT);
    element.current?.focus();
  }, []);
  return element;
}
