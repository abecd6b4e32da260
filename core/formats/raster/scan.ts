import type { Point } from '../../geometry/plane.ts';
import { type GridBand, rowFrom, yOfRow } from './pixel-grid.ts';

/** Where a line passes a row of pixels. */
export interface Passing<Source> {
  xKm: number;
  isSouthward: boolean;
  source: Source;
}

/** For each row of a band, where some lines in km pass it, from west to east. */
export function scanLines<Source extends { line: readonly Point[] }>(
  band: GridBand,
  sources: Iterable<Source>,
): Passing<Source>[][] {
  const passings = Array.from({ length: band.rows }, (): Passing<Source>[] => []);
  for (const source of sources) {
    const { line } = source;
    for (let index = 1; index < line.length; index++) {
      const from = line[index - 1];
      const to = line[index];
      const end = rowFrom(band, Math.max(from.y, to.y));
      for (let row = rowFrom(band, Math.min(from.y, to.y)); row < end; row++) {
        const xKm = from.x + ((yOfRow(band, row) - from.y) * (to.x - from.x)) / (to.y - from.y);
        passings[row].push({ xKm, isSouthward: to.y > from.y, source });
      }
    }
  }
  return passings.map((row) => row.sort((first, second) => first.xKm - second.xKm));
}
