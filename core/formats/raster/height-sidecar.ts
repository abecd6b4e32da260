import type { GameEngine, RegionExport } from '../export-formats.ts';
import { GREATEST_VALUE, type HeightScale, metresOfValue } from './height-scale.ts';
import { describePixels, type PixelGrid } from './pixel-grid.ts';

/** The keyword of the PNG text chunk that holds `describeHeights`. */
export const HEIGHTS_KEYWORD = 'Terrane';

/** What follows an export's stem in the name of its sidecar. */
export const HEIGHTS_SUFFIX = '.heights.json';

const CM_PER_METRE = 100;
/** At a Z scale of 1, Unreal puts this value at the landscape's own height, and so many values make a cm. */
const UNREAL_MIDDLE_VALUE = 32_768;
const UNREAL_VALUES_PER_CM = 128;
/** Unity's terrain settings take no more than these, in metres. */
const UNITY_WIDEST = 100_000;
const UNITY_TALLEST = 10_000;
/** Minecraft's levels from 1.18 on. */
const MINECRAFT = { lowest: -64, water: 62, highest: 319 } as const;

/** Seven figures are all that the engines' fields keep. */
function typed(value: number): number {
  return Number(value.toPrecision(7));
}

/** An engine makes each pixel a vertex, so its terrain is one pixel narrower than the picture. */
function sideMetres(pixels: number, { kmPerPixel }: PixelGrid): number {
  return (pixels - 1) * kmPerPixel * 1000;
}

function forUnreal(grid: PixelGrid, { metresPerValue, seaLevelValue }: HeightScale): object {
  const metresPerPixel = 1000 * grid.kmPerPixel;
  const shrunk = (times: number): object => {
    const cmPerValue = (CM_PER_METRE * metresPerValue) / times;
    const across = typed((CM_PER_METRE * metresPerPixel) / times);
    return {
      scale: { x: across, y: across, z: typed(cmPerValue * UNREAL_VALUES_PER_CM) },
      locationZ: typed((UNREAL_MIDDLE_VALUE - seaLevelValue) * cmPerValue),
    };
  };
  return {
    how: 'Landscape mode, Import from File. Type one set of Scale and Location Z; the sea is then at Z = 0.',
    trueSize: shrunk(1),
    oneMetrePerPixel: shrunk(metresPerPixel),
  };
}

function forUnity(grid: PixelGrid, scale: HeightScale): object {
  const [x, y, z] = [
    sideMetres(grid.width, grid),
    GREATEST_VALUE * scale.metresPerValue,
    sideMetres(grid.height, grid),
  ];
  const shrunk = (times: number): object => ({
    shrunkTimes: typed(times),
    terrainSize: { x: typed(x / times), y: typed(y / times), z: typed(z / times) },
    positionY: typed(metresOfValue(scale, 0) / times),
  });
  const leastTimes = Math.max(1, x / UNITY_WIDEST, z / UNITY_WIDEST, y / UNITY_TALLEST);
  return {
    how: 'Terrain Settings, Import Raw. Type one Terrain Size, and its Position Y; the sea is then at Y = 0.',
    depth: 'Bit 16',
    resolution: grid.width,
    byteOrder: 'Windows',
    // Unity reads the south row first.
    flipVertically: true,
    largest: shrunk(leastTimes),
    oneMetrePerPixel: shrunk(1000 * grid.kmPerPixel),
  };
}

/** The steepest straight mapping that keeps the sea at Minecraft's own level and both ends inside its world. */
function forWorldPainter(_grid: PixelGrid, { metresPerValue, seaLevelValue }: HeightScale): object {
  const { lowest, water, highest } = MINECRAFT;
  const landValues = GREATEST_VALUE - seaLevelValue;
  const blocksPerValue = Math.min((water - lowest) / seaLevelValue, (highest - water) / landValues);
  // Levels are whole numbers, and so the ends are the values that fall on whole levels. That keeps the coast exact.
  const [below, above] = [seaLevelValue, landValues].map((values) => Math.floor(values * blocksPerValue + 1e-9));
  return {
    how: 'File, Import new world, From height map. Type the low and high ends of the mapping, and the water level.',
    scalePercent: 100,
    fromImage: {
      low: Math.round(seaLevelValue - below / blocksPerValue),
      high: Math.round(seaLevelValue + above / blocksPerValue),
    },
    toMinecraft: { low: water - below, high: water + above },
    waterLevel: water,
    buildLimits: { lower: lowest, upper: highest + 1 },
    metresPerBlockUp: typed(metresPerValue / blocksPerValue),
  };
}

const ENGINE_SETTINGS: Readonly<Record<GameEngine, (grid: PixelGrid, scale: HeightScale) => object>> = {
  unreal: forUnreal,
  unity: forUnity,
  worldpainter: forWorldPainter,
};

/** All that is needed to turn the pixels back into land. */
export function describeHeights(grid: PixelGrid, scale: HeightScale): object {
  return {
    ...describePixels(grid),
    metresAt0: metresOfValue(scale, 0),
    metresAt65535: metresOfValue(scale, GREATEST_VALUE),
    seaLevelValue: scale.seaLevelValue,
  };
}

export function heightSidecar(
  { format, engine }: Pick<RegionExport, 'format' | 'engine'>,
  grid: PixelGrid,
  scale: HeightScale,
): object {
  return {
    ...describeHeights(grid, scale),
    firstRow: 'north',
    ...(format === 'raw' && { byteOrder: 'little-endian' }),
    ...(engine && { [engine]: ENGINE_SETTINGS[engine](grid, scale) }),
  };
}
