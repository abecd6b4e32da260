import type { MapSize } from '../../geometry/mesh.ts';
import type { Point } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import type { LayersSource, Source } from '../source.ts';

/** A map's sides are whole km, so its shape can be this far from its source's without any margin being meant. */
const SHAPE_TOLERANCE = 1.01;
/** The game's finest map of biomes has cells of this many blocks, and a coarser sample is its north-west such cell. */
const BLOCKS_PER_BIOME_CELL = 4;

/** Takes km to shares of a source's width and height. They are outside 0 to 1 in the margins, which are sea. */
export type Placement = (xKm: number, yKm: number) => Point;

/** How many times the source's width and height the map's are. A source is never stretched: it lies in the middle, as large as fits. */
function excessOver({ widthKm, heightKm }: MapSize, source: Source): number[] {
  const shape = source.kind === 'layers' ? source.area.width / source.area.height : source.columns / source.rows;
  const excess = widthKm / heightKm / shape;
  return [excess, 1 / excess].map((times) => (times > SHAPE_TOLERANCE ? times : 1));
}

export function placeSource(size: MapSize, source: Source): Placement {
  const { widthKm, heightKm } = size;
  const [across, down] = excessOver(size, source);
  return (xKm, yKm) => ({ x: 0.5 + (xKm / widthKm - 0.5) * across, y: 0.5 + (yKm / heightKm - 0.5) * down });
}

/** Where a block lies on the map, in km. */
export function placeBlock(size: MapSize, source: LayersSource, { x, z }: { x: number; z: number }): Point {
  const { area } = source;
  const [across, down] = excessOver(size, source);
  return {
    x: size.widthKm * (0.5 + ((x - area.x) / area.width - 0.5) / across),
    y: size.heightKm * (0.5 + ((z - area.z) / area.height - 0.5) / down),
  };
}

export function isInMargin({ x, y }: Point): boolean {
  return x < 0 || x > 1 || y < 0 || y > 1;
}

/** With their fractions. */
export function blocksAt({ area }: LayersSource, { x, y }: Point): { x: number; z: number } {
  return { x: area.x + x * area.width, z: area.z + y * area.height };
}

/** The game's id of the biome of the nearest sample. */
export function gameBiomeAt(source: LayersSource, place: Point): number {
  const { area, blocksPerSample, columns, rows, biomes } = source;
  const lead = (blocksPerSample - Math.min(blocksPerSample, BLOCKS_PER_BIOME_CELL)) / 2;
  const { x, z } = blocksAt(source, place);
  const column = Math.floor((x + lead) / blocksPerSample) - Math.floor(area.x / blocksPerSample);
  const row = Math.floor((z + lead) / blocksPerSample) - Math.floor(area.z / blocksPerSample);
  return biomes[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)];
}
