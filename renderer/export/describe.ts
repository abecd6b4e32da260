import { pictureFrame } from '../../core/cartography/picture.ts';
import { areaOf, EXPORT_FORMATS, type RegionExport } from '../../core/formats/export-formats.ts';
import { PICTURE_PRESETS } from '../../core/formats/picture-presets.ts';
import { planPixels } from '../../core/formats/raster/pixel-grid.ts';
import { gridSpan } from '../../core/geometry/grid.ts';
import type { MapSize } from '../../core/geometry/mesh.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { formatExtent, formatMeasure } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import type { ExportChoices } from './choices.ts';

const CM_PER_INCH = 2.54;

function describeTiles({ look }: RegionExport, area: Box): string {
  const { left, top, right, bottom } = gridSpan(look.grid, area);
  return `${formatNumber(right - left)} × ${formatNumber(bottom - top)} tiles`;
}

function describeRaster(request: RegionExport, area: Box): string {
  const { width, height, kmPerPixel, isPadded } = planPixels(request, area);
  const each = formatMeasure(1000 * kmPerPixel, 'm', request.look.units);
  const padding = isPadded ? ' Sea is added to make it square.' : '';
  return `${formatNumber(width)} × ${formatNumber(height)} pixels, each ${each} across.${padding}`;
}

function describePicture(request: RegionExport, map: MapSize): string {
  const { width, height } = pictureFrame(map, request);
  const { dpi, look } = request;
  const pixels = `${formatNumber(width)} × ${formatNumber(height)} pixels`;
  if (!dpi) return pixels;
  const [perInch, symbol] = look.units === 'km' ? [CM_PER_INCH, 'cm'] : [1, 'in'];
  const printed = [width, height].map((side) => formatNumber((side * perInch) / dpi, 1)).join(' × ');
  return `${pixels}, ${printed} ${symbol}`;
}

/** A sentence on how much of the map an export covers, and how large it will be. */
export function describeSize(request: RegionExport, map: MapSize, { picturePreset }: ExportChoices): string {
  const area = areaOf(request, map);
  const extent = formatExtent(area.right - area.left, area.bottom - area.top, request.look.units);
  const { family } = EXPORT_FORMATS[request.format];
  if (family === 'raster') return `${extent} in ${describeRaster(request, area)}`;
  const hasTiles = family === 'picture' ? PICTURE_PRESETS[picturePreset]?.gridPixels : family === 'tiles';
  const size = family === 'picture' ? `${extent} in ${describePicture(request, map)}` : extent;
  return hasTiles ? `${size}, ${describeTiles(request, area)}.` : `${size}.`;
}
