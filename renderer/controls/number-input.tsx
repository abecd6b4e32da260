import type { ReactElement } from 'react';
import { Input, Label, NumberField } from 'react-aria-components';
import { clamp } from '../../core/geometry/scalar.ts';
import { unitFor } from '../../core/units.ts';
import { useUnits } from '../store.ts';

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  decimals?: number;
  /** An empty unit keeps its room, so that a column of fields lines up. Values are metric, whatever is shown. */
  unit?: string;
  hidesLabel?: boolean;
  onChange(value: number): void;
}

/** A number that is taken on Enter or on leaving the field. Emptying the field changes nothing. */
export function NumberInput({
  label,
  value,
  least,
  most,
  decimals = 0,
  unit,
  hidesLabel,
  onChange,
}: Props): ReactElement {
  const { symbol, size } = unitFor(unit ?? '', useUnits());
  const shown = (metric: number): number => (size === 1 ? metric : Number((metric / size).toFixed(decimals)));
  const take = (typed: number): void => {
    if (Number.isNaN(typed)) return;
    const metric = clamp(typed * size, least ?? -Infinity, most ?? Infinity);
    onChange(decimals === 0 ? Math.round(metric) : metric);
  };
  return (
    <NumberField
      className="number"
      value={shown(value)}
      minValue={least && shown(least)}
      maxValue={most && shown(most)}
      formatOptions={{ maximumFractionDigits: decimals, useGrouping: unit !== undefined }}
      onChange={take}
      aria-label={hidesLabel ? label : undefined}
      isWheelDisabled
    >
      {!hidesLabel && <Label>{label}</Label>}
      <Input />
      {unit !== undefined && <span className="unit">{symbol}</span>}
    </NumberField>
  );
}
