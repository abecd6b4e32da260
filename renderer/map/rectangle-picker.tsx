import { type PointerEvent, type ReactElement, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { type Box, boundsOf, type Point } from '../../core/geometry/plane.ts';
import { placeAt } from './camera.ts';
import { useCamera } from './remote.ts';
import { useCornerKeys } from './use-corner-keys.ts';

/** A shorter drag is taken for a slip. */
const LEAST_POINTS = 8;

function pointOf({ nativeEvent }: PointerEvent): Point {
  return { x: nativeEvent.offsetX, y: nativeEvent.offsetY };
}

interface PromptProps {
  text: string;
  onTakeView(): void;
  onCancel(): void;
}

function Prompt({ text, onTakeView, onCancel }: PromptProps): ReactElement {
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && onCancel();
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [onCancel]);
  return (
    <div className="notices">
      <div className="card notice" role="status">
        <p>{text}</p>
        <Button className="button" onPress={onTakeView}>
          All in view
        </Button>
        <Button className="button" onPress={() => onCancel()}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

/** Lies over the map until a rectangle is dragged on it, which it gives in the map's units. Cancelling gives none. */
export function RectanglePicker({ prompt, onPick }: { prompt: string; onPick(box?: Box): void }): ReactElement {
  const [corners, setCorners] = useState<Point[]>([]);
  const box = corners.length > 0 ? boundsOf(corners) : undefined;
  const start = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    setCorners([pointOf(event)]);
  };
  const finish = (dragged: Point[]): void => {
    setCorners([]);
    const { left, top, right, bottom } = boundsOf(dragged);
    if (Math.min(right - left, bottom - top) >= LEAST_POINTS)
      onPick(boundsOf(dragged.map((corner) => placeAt(useCamera.getState(), corner))));
  };
  const element = useCornerKeys(setCorners, finish);
  const takeView = (): void => {
    const { clientWidth, clientHeight } = element.current as HTMLElement;
    finish([
      { x: 0, y: 0 },
      { x: clientWidth, y: clientHeight },
    ]);
  };
  return (
    <>
      <div
        ref={element}
        className="picker"
        role="application"
        aria-label={prompt}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys set its corners, so it takes the focus.
        tabIndex={0}
        onPointerDown={start}
        onPointerMove={(event) => box && setCorners([corners[0], pointOf(event)])}
        onPointerUp={() => box && finish(corners)}
      >
        {box && (
          <div style={{ left: box.left, top: box.top, width: box.right - box.left, height: box.bottom - box.top }} />
        )}
      </div>
      <Prompt text={prompt} onTakeView={takeView} onCancel={onPick} />
    </>
  );
}
