import { type Units, unitFor } from '../../units.ts';
import type { Legend } from '../legend.ts';

/** A ramp's title ends in its unit. Its colours stay, and its stops are given to two figures in the user's unit. */
export function legendIn(legend: Legend, units: Units): Legend {
  const [name, metric] = legend.title.split(', ');
  const { symbol, size } = unitFor(metric, units);
  if (legend.kind !== 'ramp' || size === 1) return legend;
  const ramp = legend.ramp.map(([value, color]) => [Number((value / size).toPrecision(2)), color] as const);
  return { kind: 'ramp', title: `${name}, ${symbol}`, ramp };
}
