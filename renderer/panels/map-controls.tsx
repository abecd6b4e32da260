import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { paintScene } from '../../core/cartography/canvas-painter.ts';
import { cssColor } from '../../core/cartography/color.ts';
import { scaleBar } from '../../core/cartography/furniture/scale-bar.ts';
import { STYLES } from '../../core/cartography/styles.ts';
import { penOf } from '../canvas.ts';
import { CommandIcon } from '../controls/command-button.tsx';
import { measureText } from '../map/ink.ts';
import { useCamera } from '../map/remote.ts';
import { useApp } from '../store.ts';

function ScaleBar({ pointsPerUnit }: { pointsPerUnit: number }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isLayered = useApp((state) => state.snapshot?.kind === 'layers');
  const style = useApp((state) => (isLayered ? STYLES.atlas : state.look.style));
  const unit = useApp((state) => (isLayered ? 'blocks' : state.look.units));
  const bar = useMemo(() => scaleBar(style, pointsPerUnit, unit, measureText), [style, pointsPerUnit, unit]);
  const { width, height } = bar;
  useEffect(() => {
    const pen = penOf(canvas.current);
    if (!pen) return;
    pen.canvas.width = bar.width * devicePixelRatio;
    pen.canvas.height = bar.height * devicePixelRatio;
    paintScene(pen, bar.draw({ x: 0, y: 0 }), { left: 0, top: 0, pixelsPerPoint: devicePixelRatio });
  }, [bar]);
  return (
    <canvas
      ref={canvas}
      className="scale-bar"
      style={{ width, height, background: cssColor(style.inks.paper) }}
      role="img"
      aria-label="Scale bar"
    />
  );
}

export function MapControls(): ReactElement {
  const isLayered = useApp((state) => state.snapshot?.kind === 'layers');
  const hasScaleBar = useApp((state) => isLayered || state.look.style.layers['scale-bar']);
  const pointsPerUnit = useCamera((camera) => camera.pointsPerUnit);
  return (
    <>
      {hasScaleBar && pointsPerUnit > 0 && <ScaleBar pointsPerUnit={pointsPerUnit} />}
      <div className="card zoom">
        <CommandIcon icon={Minus} label="Zoom out" command="zoom-out" />
        <CommandIcon icon={Plus} label="Zoom in" command="zoom-in" />
        <CommandIcon icon={Maximize} label={isLayered ? 'Back to the start' : 'Whole map'} command="zoom-to-fit" />
      </div>
    </>
  );
}
