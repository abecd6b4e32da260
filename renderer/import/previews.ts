import { mixColors } from '../../core/cartography/color.ts';
import { paletteOf } from '../../core/cartography/layer-map/legend.ts';
import { sampleRaster } from '../../core/geometry/raster.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import { type ImageScale, metresOfLevel } from '../../core/regions/imported/image-heights.ts';
import { type ImageSource, type LayersSource, TOP_LEVEL } from '../../core/regions/source.ts';
import { imageOf } from '../canvas.ts';
import { PREVIEW_SIZE } from '../controls/preview-layout.tsx';

/** Colours by rising metres. */
const TINTS = [
  [-4000, 0x2f5f8f],
  [0, 0x9cc6df],
  [0, 0x7fa86b],
  [700, 0xc9c68b],
  [2200, 0xa5805a],
  [4000, 0xd9d2ca],
  [6000, 0xffffff],
];
/** A sketch has no heights yet, so its land and sea are drawn at these. */
const SKETCH_M = { land: 150, sea: -600 };
/** A rise of this much from one pixel to the next is lit in full, and no slope is lit or shaded by more than the share. */
const FULL_LIGHT_M = 700;
const MOST_SHADE = 0.35;

function tintOf(metres: number): number {
  const above = TINTS.findIndex(([limit]) => metres <= limit);
  if (above < 1) return TINTS[above === 0 ? 0 : TINTS.length - 1][1];
  const [[fromM, from], [toM, to]] = [TINTS[above - 1], TINTS[above]];
  return mixColors(from, to, (metres - fromM) / (toM - fromM));
}

export function previewImage(source: ImageSource, scale: ImageScale): { image: ImageData; landShare: number } {
  const { columns, rows, levels, kind } = source;
  const step = Math.max(columns / PREVIEW_SIZE.width, rows / PREVIEW_SIZE.height);
  const [width, height] = [columns, rows].map((side) => Math.ceil(side / step));
  const raster = { columns, rows, stepKm: 1 };
  const heightsM = new Float32Array(width * height).map((_, pixel) => {
    const [x, y] = [((pixel % width) + 0.5) * step, (Math.floor(pixel / width) + 0.5) * step];
    const level = sampleRaster(raster, levels, x - 0.5, y - 0.5);
    if (kind === 'image') return metresOfLevel(scale, level);
    return level > TOP_LEVEL / 2 ? SKETCH_M.land : SKETCH_M.sea;
  });
  const image = imageOf(width, height, (pixel) => {
    const metres = heightsM[pixel];
    if (metres <= 0 || pixel <= width || pixel % width === 0) return tintOf(metres);
    const light = clamp((metres - Math.max(0, heightsM[pixel - width - 1])) / FULL_LIGHT_M, -MOST_SHADE, MOST_SHADE);
    return mixColors(tintOf(metres), light > 0 ? 0xffffff : 0, Math.abs(light));
  });
  return { image, landShare: heightsM.filter((metres) => metres > 0).length / heightsM.length };
}

export function previewLayers({ columns, rows, biomes }: LayersSource): ImageData {
  const palette = paletteOf('biome');
  return imageOf(columns, rows, (pixel) => palette[biomes[pixel]]);
}
