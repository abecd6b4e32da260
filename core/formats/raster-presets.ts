import type { GameEngine, RegionExport } from './export-formats.ts';

export interface RasterPreset extends Pick<RegionExport, 'widthPixels' | 'isSquare' | 'engine'> {
  title: string;
}

function squares(engine: GameEngine, title: string, sides: number[]): [string, RasterPreset][] {
  return sides.map((side) => [
    `${engine}-${side}`,
    { title: `${title}, ${side}`, engine, widthPixels: side, isSquare: true },
  ]);
}

/** The sizes that each engine's terrain takes. */
export const RASTER_PRESETS: Readonly<Record<string, RasterPreset>> = Object.fromEntries([
  ...squares('unreal', 'Unreal', [1009, 2017, 4033, 8129]),
  ...squares('unity', 'Unity', [513, 1025, 2049, 4097]),
  ['worldpainter', { title: 'WorldPainter', engine: 'worldpainter', widthPixels: 4096 }],
]);
