import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { cssColor } from '../../core/cartography/color.ts';
import type { Share } from '../../core/cartography/layer-map/legend.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { formatNumber } from '../../core/wording.ts';
import { engine } from '../engine.ts';
import { LegendCard } from '../panels/legend-card.tsx';
import { useApp } from '../store.ts';
import { useAnswer } from '../use-answer.ts';
import { changeFocus } from './actions.ts';

/** Counting takes a thread from the tiles, so it waits for a drag to pause. */
const PAUSE_MS = 150;

/** While there is nothing to ask, the last question stands. */
function useSettled<Value extends { ask: unknown }>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => value.ask && setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** What the view holds, with each one's share. A click picks one out on the map. */
export function ShareLegend({ world: { game, stack } }: { world: LayerWorld }): ReactElement | null {
  const frame = useApp((state) => state.restingFrame);
  const layer = useApp((state) => state.focus.layer);
  const highlight = useApp((state) => state.focus.highlight);
  const question = useMemo(
    () => ({ ask: frame && ((): Promise<Share[]> => engine().countShares({ game, stack }, layer, frame)) }),
    [game, stack, layer, frame],
  );
  const settled = useSettled(question);
  const shares = useAnswer(settled.ask);
  if (!shares) return null;
  // A highlight that has left the view stays listed, so that it can be switched off.
  const isListed = highlight === undefined || shares.some(({ title }) => title === highlight);
  const listed = isListed ? shares : [{ title: highlight, color: 0, share: 0 }, ...shares];
  return (
    <LegendCard title="In view">
      <ul className="swatches shares" aria-busy={settled !== question}>
        {listed.map(({ title, color, share }) => (
          <li key={title}>
            <ToggleButton
              isSelected={title === highlight}
              onChange={(isOn) => changeFocus({ highlight: isOn ? title : undefined })}
            >
              <span className="swatch" style={{ background: cssColor(color) }} />
              <span className="grow">{title}</span>
              <span className="muted">{share > 0 && share < 0.001 ? '<0.1' : formatNumber(100 * share, 1)}%</span>
            </ToggleButton>
          </li>
        ))}
      </ul>
    </LegendCard>
  );
}
