import { type ReactElement, useMemo } from 'react';
import { cssColor, type Ramp } from '../../core/cartography/color.ts';
import type { Legend } from '../../core/cartography/view.ts';
import { capitalize, formatNumber } from '../../core/wording.ts';
import { engine } from '../engine.ts';
import { LegendCard } from '../panels/legend-card.tsx';
import { useApp } from '../store.ts';
import { useAnswer } from '../use-answer.ts';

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

function LegendView({ legend }: { legend: Legend }): ReactElement {
  return (
    <section>
      <h2>{legend.title}</h2>
      {legend.kind === 'ramp' ? (
        <RampKey ramp={legend.ramp} />
      ) : (
        <ul className="swatches">
          {legend.swatches.map(({ title, color }) => (
            <li key={title}>
              <span className="swatch" style={{ background: cssColor(color) }} />
              {capitalize(title)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Legends(): ReactElement | null {
  const look = useApp((state) => state.look);
  const snapshot = useApp((state) => state.snapshot);
  const legends = useAnswer(
    useMemo(() => snapshot && ((): Promise<Legend[]> => engine().legends(look)), [snapshot, look]),
  );
  if (!legends?.length) return null;
  return (
    <LegendCard title="Legend">
      {legends.map((legend) => (
        <LegendView key={legend.title} legend={legend} />
      ))}
    </LegendCard>
  );
}
