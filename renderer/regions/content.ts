import { appearanceOf, type Look } from '../../core/cartography/look.ts';
import { type Lettering, placeLettering } from '../../core/cartography/scene/lettering.ts';
import { composeScene } from '../../core/cartography/scene.ts';
import type { Point } from '../../core/geometry/plane.ts';
import type { RegionSnapshot } from '../../core/protocol.ts';
import { engine } from '../engine.ts';
import type { Content } from '../map/content.ts';
import { measureText } from '../map/ink.ts';

/** The closest zoom shows a cell this wide, in points. Closer than that there is nothing more to see. */
const LARGEST_CELL_POINTS = 120;
const BACKDROP_PIXELS = 768;
/** How near the pointer must be to a river or a town's symbol, in points. */
const POINTER_REACH = 6;

export function regionContent({ id, chart }: RegionSnapshot, look: Look): Content {
  const { widthKm, heightKm } = chart;
  const appearance = appearanceOf(look);
  const extent = { left: 0, top: 0, right: widthKm, bottom: heightKm };
  let latest: { pointsPerUnit: number; lettering: Lettering } | undefined;
  const letteringAt = (pointsPerUnit: number): Lettering => {
    if (latest?.pointsPerUnit !== pointsPerUnit) {
      latest = { pointsPerUnit, lettering: placeLettering({ chart, appearance, pointsPerUnit, measure: measureText }) };
    }
    return latest.lettering;
  };
  const settlementAt = ({ x, y }: Point): number | undefined => {
    const scale = latest?.pointsPerUnit ?? 0;
    return latest?.lettering.symbols.find(
      (symbol) => Math.hypot(symbol.x - x * scale, symbol.y - y * scale) < symbol.radius + POINTER_REACH,
    )?.town.id;
  };
  return {
    id: `${widthKm} by ${heightKm}`,
    extent,
    mostScale: LARGEST_CELL_POINTS / chart.cellSpacingKm,
    paintGround: (frame) => engine().paintGround(id, look, frame),
    sceneOf: (frame) => composeScene(chart, appearance, letteringAt(frame.pointsPerUnit), frame),
    backdropOf: () => ({
      scale: { pointsPerUnit: BACKDROP_PIXELS / Math.max(widthKm, heightKm), pixelsPerPoint: 1 },
      box: extent,
    }),
    probe: (place, pointsPerUnit) => ({
      ...place,
      reachKm: POINTER_REACH / pointsPerUnit,
      settlement: settlementAt(place),
    }),
  };
}
