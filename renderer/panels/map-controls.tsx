import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { paintScene } from '../../core/cartography/canvas-painter.ts';
import { SCALE_BAR_SIZE, scaleBarScene } from '../../core/cartography/scene/scale-bar.ts';
import { STYLES } from '../../core/cartography/styles.ts';
import { runCommand } from '../actions.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useApp } from '../store.ts';

function ScaleBar(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointsPerKm = useApp((state) => state.pointsPerKm);
  const style = useApp((state) => state.look.style);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!pen || pointsPerKm === 0) return;
    pen.canvas.width = SCALE_BAR_SIZE.width * devicePixelRatio;
    pen.canvas.height = SCALE_BAR_SIZE.height * devicePixelRatio;
    paintScene(pen, scaleBarScene(STYLES[style], pointsPerKm, { x: 0, y: 0 }), {
      left: 0,
      top: 0,
      pixelsPerPoint: devicePixelRatio,
    });
  }, [pointsPerKm, style]);
  return <canvas ref={canvas} className="scale-bar" style={SCALE_BAR_SIZE} role="img" aria-label="Scale bar" />;
}

export function MapControls(): ReactElement {
  return (
    <>
      <ScaleBar />
      <div className="card zoom">
        <IconButton icon={Minus} label="Zoom out" onPress={() => runCommand('zoom-out')} />
        <IconButton icon={Plus} label="Zoom in" onPress={() => runCommand('zoom-in')} />
        <IconButton icon={Maximize} label="Whole map" onPress={() => runCommand('zoom-to-fit')} />
      </div>
    </>
  );
}
