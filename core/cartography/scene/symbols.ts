import type { Point } from '../../geometry/plane.ts';
import type { Town } from '../chart.ts';
import type { Style } from '../style.ts';
import type { Path } from './marks.ts';

export interface TownSymbol extends Point {
  town: Town;
  radius: number;
}

export function symbolRadius({ isCapital, population }: Town): number {
  return isCapital ? 5.4 : Math.min(4, 1.9 + Math.sqrt(population) / 70);
}

/** A closed figure whose corners take the radii in turn, starting at the top. */
export function figure({ x, y }: Point, corners: number, radii: readonly number[]): number[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  }).flat();
}

/** A ring for a farm town, a ring with a dot for a port, a diamond for a mine, and a star in a ring for a capital. */
export function symbolPaths(symbols: readonly TownSymbol[], { fill, outline, capital }: Style['town']): Path[] {
  const bodies = symbols.map((symbol) =>
    symbol.town.kind === 'mine' && !symbol.town.isCapital
      ? figure(symbol, 4, [1.2 * symbol.radius])
      : figure(symbol, 20, [symbol.radius]),
  );
  const ports = symbols.filter(({ town }) => town.kind === 'port' && !town.isCapital);
  const capitals = symbols.filter(({ town }) => town.isCapital);
  return [
    { lines: bodies, fill, stroke: { color: outline, width: 1 } },
    { lines: ports.map((symbol) => figure(symbol, 12, [0.42 * symbol.radius])), fill: outline },
    {
      lines: capitals.map((symbol) => figure(symbol, 10, [0.86 * symbol.radius, 0.36 * symbol.radius])),
      fill: capital,
    },
  ];
}
