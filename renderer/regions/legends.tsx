import { type ReactElement, useEffect, useRef } from 'react';
import { paintScene } from '../../core/cartography/canvas-painter.ts';
import { cssColor, type Ramp } from '../../core/cartography/color.ts';
import { legendIn } from '../../core/cartography/furniture/legend-units.ts';
import { type Legend, SWATCH_WIDTH, type Swatch } from '../../core/cartography/legend.ts';
import { capitalize, formatNumber } from '../../core/wording.ts';
import { penOf } from '../canvas.ts';
import { LegendCard } from '../panels/legend-card.tsx';
import { useApp } from '../store.ts';
import { useConsult } from './consult.ts';

/** The stops are spaced evenly, whatever their values, so that every one can be labelled. */
function RampKey({ ramp }: { ramp: Ramp }): ReactElement {
  const colors = ramp.map(([, color]) => cssColor(color)).join(', ');
  return (
    <>
      <div className="ramp" style={{ background: `linear-gradient(to right, ${colors})` }} />
      <div className="ticks">
        {ramp.map(([value]) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </div>
    </>
  );
}

function Sample({ swatch: { paths, height } }: { swatch: Swatch }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = penOf(canvas.current);
    if (!pen) return;
    Object.assign(pen.canvas, { width: SWATCH_WIDTH * devicePixelRatio, height: height * devicePixelRatio });
    paintScene(
      pen,
      { paths, labels: [] },
      { left: -pen.canvas.width / 2, top: -pen.canvas.height / 2, pixelsPerPoint: devicePixelRatio },
    );
  }, [paths, height]);
  return <canvas ref={canvas} className="sample" style={{ width: SWATCH_WIDTH, height }} />;
}

function LegendView({ legend }: { legend: Legend }): ReactElement {
  return (
    <section>
      <h2>{legend.title}</h2>
      {legend.kind === 'ramp' ? (
        <RampKey ramp={legend.ramp} />
      ) : (
        <ul className="swatches">
          {legend.swatches.map((swatch) => (
            <li key={swatch.title}>
              <Sample swatch={swatch} />
              {capitalize(swatch.title)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Legends(): ReactElement | null {
  const look = useApp((state) => state.shown?.look);
  const legends = useConsult('legends', look ? [look] : null);
  if (!look || !legends?.length) return null;
  return (
    <LegendCard title="Legend">
      {legends.map((legend) => (
        <LegendView key={legend.title} legend={legendIn(legend, look.units)} />
      ))}
    </LegendCard>
  );
}
