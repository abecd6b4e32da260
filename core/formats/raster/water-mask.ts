import type { Survey } from '../../cartography/chart.ts';
import { grow, type Point } from '../../geometry/plane.ts';
import { clamp, length } from '../../geometry/scalar.ts';
import { riverDischargeM3s } from '../../regions/water.ts';
import { LAND } from '../../regions/world.ts';
import {
  boxOfBand,
  columnFrom,
  type GridBand,
  type MaskSampler,
  type PixelGrid,
  paddingKmAt,
  rowFrom,
  xOfColumn,
  yOfRow,
} from './pixel-grid.ts';
import { coverBand, createWaters } from './waters.ts';

const WET = 255;
/** A channel widens as the square root of its discharge (Leopold and Maddock). This is a few times life, to show on a map. */
const RIVER_KM_PER_ROOT_M3S = 0.02;
/** The least that keeps a river's pixels joined by their sides. */
const LEAST_RIVER_RADIUS_PIXELS = 0.71;

function strokeSegment(mask: Uint8Array, band: GridBand, from: Point, to: Point, radiusKm: number): void {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const firstColumn = columnFrom(band, Math.min(from.x, to.x) - radiusKm);
  const endColumn = columnFrom(band, Math.max(from.x, to.x) + radiusKm);
  const endRow = rowFrom(band, Math.max(from.y, to.y) + radiusKm);
  for (let row = rowFrom(band, Math.min(from.y, to.y) - radiusKm); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const x = xOfColumn(band, column);
      const y = yOfRow(band, row);
      const share = clamp(((x - from.x) * east + (y - from.y) * south) / (east * east + south * south), 0, 1);
      const isWet = length(x - from.x - share * east, y - from.y - share * south) <= radiusKm;
      if (isWet && paddingKmAt(band, x, y) === 0) mask[row * band.width + column] = WET;
    }
  }
}

/** 255 for sea, lakes and rivers, and 0 for dry land. */
export function createWaterSampler(survey: Survey, grid: PixelGrid): MaskSampler {
  const { mesh, recipe, dischargeM3s } = survey.world;
  const waters = createWaters(survey, grid);
  const riverM3s = riverDischargeM3s(mesh, Number(recipe.settings.rivers));
  const radiusKmOf = (m3s: number): number =>
    Math.max((RIVER_KM_PER_ROOT_M3S * Math.sqrt(m3s)) / 2, LEAST_RIVER_RADIUS_PIXELS * grid.kmPerPixel);
  const widestKm = radiusKmOf(dischargeM3s.reduce((most, m3s) => Math.max(most, m3s)));
  return (band) => {
    const mask = coverBand(survey, waters, band).surface.map((kind) => (kind === LAND ? 0 : WET));
    for (const { line, flow } of waters.streamsIn(grow(boxOfBand(band), widestKm))) {
      if (flow < 1) continue;
      for (let index = 1; index < line.length; index++)
        strokeSegment(mask, band, line[index - 1], line[index], radiusKmOf(flow * riverM3s));
    }
    return mask;
  };
}
