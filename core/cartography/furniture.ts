import { type Box, grow, overlaps, type Point } from '../geometry/plane.ts';
import { clamp, mix } from '../geometry/scalar.ts';
import { coverAt } from './chart/terrain.ts';
import { cartouche } from './furniture/cartouche.ts';
import { compassRose } from './furniture/compass.ts';
import { legendBox } from './furniture/legend-box.ts';
import { legendIn } from './furniture/legend-units.ts';
import { boxAt, type Piece, scaledPiece } from './furniture/piece.ts';
import { scaleBar } from './furniture/scale-bar.ts';
import type { MapLayer } from './layers.ts';
import type { Legend } from './legend.ts';
import type { Appearance } from './look.ts';
import type { MeasureText, Scene } from './scene/marks.ts';
import { boxLine } from './scene/shapes.ts';
import type { Chart } from './year-chart.ts';

export interface FurnitureRequest {
  chart: Chart;
  appearance: Appearance;
  pointsPerUnit: number;
  measure: MeasureText;
  legends: readonly Legend[];
}

export interface Placed {
  layer: MapLayer;
  box: Box;
  scene: Scene;
}

const MARGIN = 14;
/** No piece takes more than this share of the map's width or height. */
const MOST_SHARE = 0.62;
/** On a map smaller than a square of this side, the title and the compass shrink. */
const FULL_ORNAMENT_POINTS = 1200;
/** A scale bar that must stand on land is set on a plate. */
const PLATE_OPACITY = 0.8;
/** Samples of the ground are this far apart, which no island worth a name slips between. */
const SAMPLE_POINTS = 8;
/** A piece keeps this far from the shore. */
const SEA_ROOM = 6;
/** Places are tried at this many steps of the slack each way. */
const STEPS = 24;
/** A piece is made smaller before it is set on land. */
const SHRINKINGS = [1, 0.85, 0.7];
/** What each fault of a place is as bad as covering, in shares of the piece that lie on land. */
const COSTS = { sideFromFavourite: 0.004, offCorner: 0.004, offEdge: 0.012, shrinking: 0.06 };
/** As shares of the room across and down. */
const FAVOURITE_PLACES: Partial<Record<MapLayer, Point>> = {
  cartouche: { x: 0, y: 0 },
  legend: { x: 1, y: 1 },
  'scale-bar': { x: 0, y: 1 },
  compass: { x: 1, y: 0 },
};

interface Stand {
  piece: Piece;
  box: Box;
  /** How poor it is, land aside. */
  cost: number;
}

/** It stops counting once it has passed `most`. */
function landShare({ chart: { terrain }, pointsPerUnit }: FurnitureRequest, box: Box, most: number): number {
  const { left, top, right, bottom } = box;
  const [columns, rows] = [right - left, bottom - top].map((side) => 1 + Math.ceil(side / SAMPLE_POINTS));
  let land = 0;
  for (let sample = 0; sample < columns * rows && land <= most * columns * rows; sample++) {
    const x = mix(left, right, (sample % columns) / (columns - 1));
    const y = mix(top, bottom, Math.floor(sample / columns) / (rows - 1));
    if (coverAt(terrain, x / pointsPerUnit, y / pointsPerUnit) !== 'water') land++;
  }
  return land / (columns * rows);
}

/** Every place and size that a piece might have, the most becoming first. */
function standsOf(layer: MapLayer, whole: Piece, room: Box): Stand[] {
  const favourite = FAVOURITE_PLACES[layer] as Point;
  const [width, height] = [room.right - room.left, room.bottom - room.top];
  const stands: Stand[] = [];
  for (const factor of whole.isToScale ? [1] : SHRINKINGS) {
    const piece = factor === 1 ? whole : scaledPiece(whole, factor);
    if (piece.width > MOST_SHARE * width || piece.height > MOST_SHARE * height) continue;
    for (let step = 0; step < (STEPS + 1) * (STEPS + 1); step++) {
      const [x, y] = [(step % (STEPS + 1)) / STEPS, Math.floor(step / (STEPS + 1)) / STEPS];
      const edges = Number(x % 1 === 0) + Number(y % 1 === 0);
      const cost =
        COSTS.sideFromFavourite * Math.hypot(x - favourite.x, y - favourite.y) +
        [COSTS.offEdge, COSTS.offCorner, 0][edges] +
        COSTS.shrinking * (1 - factor);
      const corner = { x: room.left + x * (width - piece.width), y: room.top + y * (height - piece.height) };
      stands.push({ piece, box: boxAt(corner, piece), cost });
    }
  }
  return stands.sort((first, second) => first.cost - second.cost);
}

/** Land only adds to a cost, so the search ends at the first stand that is worse than the best even without it. */
function bestOf(stands: Stand[], request: FurnitureRequest): Stand | undefined {
  let best: Stand | undefined;
  for (const stand of stands) {
    if (best && stand.cost >= best.cost) break;
    const cost = stand.cost + landShare(request, grow(stand.box, SEA_ROOM), best ? best.cost - stand.cost : 1);
    if (!best || cost < best.cost) best = { ...stand, cost };
  }
  return best;
}

/** In the order in which they choose their places. */
function piecesOf(
  { chart, appearance, pointsPerUnit, measure, legends }: FurnitureRequest,
  ornament: number,
): [MapLayer, Piece][] {
  const { style, layers, units, title } = appearance;
  const { year } = chart;
  const pieces: [MapLayer, Piece][] = [];
  if (layers.has('legend') && legends.length > 0) {
    const converted = legends.map((legend) => legendIn(legend, units));
    pieces.push(['legend', legendBox(style, converted, measure)]);
  }
  if (layers.has('cartouche')) {
    const subtitle = year === 0 ? 'at the founding' : `in the year ${year}`;
    pieces.push(['cartouche', scaledPiece(cartouche(style, title || chart.title, subtitle, measure), ornament)]);
  }
  if (layers.has('scale-bar')) pieces.push(['scale-bar', scaleBar(style, pointsPerUnit, units, measure)]);
  if (layers.has('compass')) pieces.push(['compass', scaledPiece(compassRose(style, measure), ornament)]);
  return pieces;
}

/** Stands each piece on open water in an area in points, by choice at its edge. One that has no room is left out. */
export function placeFurniture(request: FurnitureRequest, area: Box): Placed[] {
  const room = grow(area, -MARGIN);
  const [width, height] = [room.right - room.left, room.bottom - room.top];
  const placed: Placed[] = [];
  for (const [layer, whole] of piecesOf(request, clamp(Math.sqrt(width * height) / FULL_ORNAMENT_POINTS, 0.6, 1))) {
    const isFree = ({ box }: Stand): boolean => !placed.some((other) => overlaps(grow(other.box, 4), box));
    const best = bestOf(standsOf(layer, whole, room).filter(isFree), request);
    if (!best) continue;
    const { piece, box } = best;
    const needsPlate = layer === 'scale-bar' && landShare(request, box, 0) > 0;
    const plate = {
      lines: needsPlate ? [boxLine(box)] : [],
      fill: request.appearance.style.inks.paper,
      fillOpacity: PLATE_OPACITY,
    };
    const { paths, labels } = piece.draw({ x: box.left, y: box.top });
    placed.push({ layer, box, scene: { paths: [plate, ...paths], labels } });
  }
  return placed;
}
