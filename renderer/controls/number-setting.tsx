import { type ReactElement, useState } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { clamp } from '../../core/geometry/scalar.ts';
import type { NumberParameter } from '../../core/regions/stage.ts';
import { NumberInput } from './number-input.tsx';

interface Props {
  parameter: Omit<NumberParameter, 'default'>;
  value: number;
  /** Reports while the slider moves, for what is cheap enough to follow it. */
  isLive?: boolean;
  onChange(value: number): void;
}

/** A range that spans this factor or more gets a logarithmic slider, or its low end could not be set. */
const WIDE_RANGE = 100;
const LOG_POSITIONS = 60;

interface Track {
  minValue: number;
  maxValue: number;
  step: number;
  toPosition(value: number): number;
  toValue(position: number): number;
}

function trackOf({ minimum, maximum, step }: Props['parameter']): Track {
  if (minimum <= 0 || maximum / minimum < WIDE_RANGE)
    return { minValue: minimum, maxValue: maximum, step, toPosition: Number, toValue: Number };
  const perPosition = Math.log(maximum / minimum) / LOG_POSITIONS;
  return {
    minValue: 0,
    maxValue: LOG_POSITIONS,
    step: 1,
    toPosition: (value) => Math.log(value / minimum) / perPosition,
    toValue: (position) => clamp(Number((minimum * Math.exp(position * perPosition)).toPrecision(2)), minimum, maximum),
  };
}

/** A slider with its number beside it. It reports when the slider is let go. */
export function NumberSetting({ parameter, value, isLive, onChange }: Props): ReactElement {
  const { title, help, unit, minimum, maximum, type } = parameter;
  const [dragged, setDragged] = useState<number>();
  const { toPosition, toValue, ...range } = trackOf(parameter);
  const drag = (position: number): void => {
    setDragged(position);
    if (isLive) onChange(toValue(position));
  };
  // A press that does not move the thumb must not round a typed value to the slider's step.
  const letGo = (position: number): void => {
    if (dragged !== undefined || Math.abs(position - toPosition(value)) >= range.step / 2) onChange(toValue(position));
    setDragged(undefined);
  };
  return (
    <div className="setting" title={help}>
      <NumberInput
        label={title}
        unit={unit ?? ''}
        value={dragged === undefined ? value : toValue(dragged)}
        least={minimum}
        most={maximum}
        decimals={type === 'integer' ? 0 : 2}
        onChange={onChange}
      />
      <Slider
        {...range}
        className="slider"
        aria-label={`${title} slider`}
        value={dragged ?? toPosition(value)}
        onChange={drag}
        onChangeEnd={letGo}
      >
        <SliderTrack className="track">
          <SliderThumb className="thumb" />
        </SliderTrack>
      </Slider>
    </div>
  );
}
