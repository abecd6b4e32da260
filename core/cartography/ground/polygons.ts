import { cellSpacingKm, distanceKm, findCell, type Mesh } from '../../geometry/mesh.ts';
import { clamp, smoothstep } from '../../geometry/scalar.ts';
import { mixColors } from '../color.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import type { Coat } from './coat.ts';

const EDGE_COLOR = 0x1d2730;
const EDGE_POINTS = 0.8;

/** The nearest side of the cell in hand. */
interface Side {
  neighbor: number;
  distanceKm: number;
}

function findNearestSide(mesh: Mesh, cell: number, x: number, y: number, side: Side): void {
  const { siteX, siteY, neighborStart, neighbors } = mesh;
  const own = (siteX[cell] - x) ** 2 + (siteY[cell] - y) ** 2;
  side.distanceKm = Number.POSITIVE_INFINITY;
  for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
    const neighbor = neighbors[slot];
    if (neighbor === cell) continue;
    const toBisector =
      ((siteX[neighbor] - x) ** 2 + (siteY[neighbor] - y) ** 2 - own) / (2 * distanceKm(mesh, cell, neighbor));
    if (toBisector < side.distanceKm) {
      side.distanceKm = toBisector;
      side.neighbor = neighbor;
    }
  }
}

/** Each Voronoi polygon in its flat colour, as RGBA rows. Edges appear once the cells are large enough to show them. */
export function paintPolygons(mesh: Mesh, { isLand, landColor, waterColor }: Coat, frame: Frame): Uint8ClampedArray {
  const scale = pixelsPerUnit(frame);
  const edgeOpacity = 0.3 * smoothstep(2, 14, cellSpacingKm(mesh) * frame.pointsPerUnit);
  const edgeReach = (EDGE_POINTS * frame.pixelsPerPoint) / 2 + 0.5;
  const colorOf = (cell: number): number => (isLand[cell] ? landColor[cell] : waterColor[cell]);
  const pixels = new Uint8ClampedArray(4 * frame.width * frame.height).fill(255);
  const side = { neighbor: 0, distanceKm: 0.5 };
  let rowStartCell = 0;
  for (let row = 0, index = 0; row < frame.height; row++) {
    const y = (frame.top + row + 0.5) / scale;
    for (let column = 0, cell = rowStartCell; column < frame.width; column++, index += 4) {
      const x = (frame.left + column + 0.5) / scale;
      cell = findCell(mesh, x, y, cell);
      if (column === 0) rowStartCell = cell;
      findNearestSide(mesh, cell, x, y, side);
      const sidePixels = side.distanceKm * scale;
      const fill = mixColors(colorOf(cell), colorOf(side.neighbor), clamp(0.5 - sidePixels, 0, 0.5));
      const color = mixColors(fill, EDGE_COLOR, edgeOpacity * clamp(edgeReach - sidePixels, 0, 1));
      pixels[index] = color >> 16;
      pixels[index + 1] = (color >> 8) & 255;
      pixels[index + 2] = color & 255;
    }
  }
  return pixels;
}
