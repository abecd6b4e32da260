import { formatNumber, KM_PER_MILE } from './wording.ts';

/** Kilometres go with metres, and miles with feet. A world itself is always metric. */
export type Units = 'km' | 'miles';

interface Unit {
  symbol: string;
  /** In the metric unit that it stands for. */
  size: number;
}

const METRES_PER_FOOT = 0.3048;
const IMPERIAL: Readonly<Record<string, Unit>> = {
  km: { symbol: 'mi', size: KM_PER_MILE },
  'km²': { symbol: 'mi²', size: KM_PER_MILE * KM_PER_MILE },
  m: { symbol: 'ft', size: METRES_PER_FOOT },
  'm³/s': { symbol: 'ft³/s', size: METRES_PER_FOOT * METRES_PER_FOOT * METRES_PER_FOOT },
};
/** A measure that is a whole fact, or that stands where the world's own sentences put one. A name is left alone. */
const MEASURE = /(?<=^| of | at |, )(−?\d[\d,]*) (km²|km|m³\/s|m)(?=$|[.,]| joins )/g;

/** What is shown in place of a metric unit. Any other, such as pixels, stays as it is. */
export function unitFor(metric: string, units: Units): Unit {
  return (units === 'miles' && IMPERIAL[metric]) || { symbol: metric, size: 1 };
}

export function formatMeasure(value: number, metric: string, units: Units, decimals: number = 0): string {
  const { symbol, size } = unitFor(metric, units);
  return `${formatNumber(value / size, decimals)} ${symbol}`;
}

export function formatExtent(widthKm: number, heightKm: number, units: Units): string {
  return `${formatNumber(widthKm / unitFor('km', units).size)} × ${formatMeasure(heightKm, 'km', units)}`;
}

export function formatPosition({ x, y }: { x: number; y: number }, units: Units): string {
  return `${formatMeasure(x, 'km', units)} east, ${formatMeasure(y, 'km', units)} south`;
}

/** A world's sentences are saved with it, in metric, so their measures are converted as they are shown. */
export function restate(text: string, units: Units): string {
  return text.replace(MEASURE, (_whole, figure: string, metric: string) =>
    formatMeasure(Number(figure.replace('−', '-').replaceAll(',', '')), metric, units),
  );
}
