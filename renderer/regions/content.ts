import type { Probe } from '../../core/almanac/inspection.ts';
import type { Draft } from '../../core/cartography/draft.ts';
import { appearanceOf, groundKeyOf } from '../../core/cartography/look.ts';
import type { Lettering } from '../../core/cartography/scene/lettering.ts';
import { isTownMark } from '../../core/cartography/scene/symbols.ts';
import { type ComposedMap, composeMap } from '../../core/cartography/scene.ts';
import { findTravellers } from '../../core/cartography/travellers.ts';
import { type Box, boxAround, overlaps, type Point } from '../../core/geometry/plane.ts';
import { engine } from '../engine.ts';
import type { Content } from '../map/content.ts';
import { measureText } from '../map/ink.ts';
import type { Shown } from '../store.ts';

/** The closest zoom shows a cell this wide, in points. Closer than that there is nothing more to see. */
const LARGEST_CELL_POINTS = 120;
const BACKDROP_PIXELS = 768;
/** How near the pointer must be to a river or a town's symbol, in points. */
const POINTER_REACH = 6;

/** What a point of the lettering belongs to. */
function probeLettering({ symbols, placards, labels }: Lettering, point: Point): Partial<Probe> {
  const isUnder = ({ boxes }: { boxes: Box[] }): boolean => boxes.some((box) => overlaps(box, boxAround(point, 2)));
  const placard = placards.find(isUnder)?.placard;
  if (placard)
    return { x: placard.x, y: placard.y, placard: placard.id, label: { target: placard.target, id: placard.id } };
  const mark = symbols.find(({ x, y, radius }) => Math.hypot(x - point.x, y - point.y) < radius + POINTER_REACH)?.mark;
  if (mark) return { x: mark.x, y: mark.y, [isTownMark(mark) ? 'town' : 'landmark']: mark.id };
  const label = Object.values(labels).flat().find(isUnder)?.owner;
  return { label };
}

/** With `lines`, it shows a stroke that is still being painted. The states' tints are cut to the old shores, so they wait. */
export function regionContent(
  { snapshot: { landId, originId }, look, view, land }: Shown,
  lines?: Draft['lines'],
): Content {
  const chart = { ...land, ...view.chart, ...lines, ...(lines && { realms: [] }) };
  const { widthKm, heightKm } = chart;
  // The window has its own scale bar and legend, which stay in view.
  const whole = appearanceOf(look);
  const appearance = { ...whole, layers: new Set([...whole.layers].filter((layer) => layer !== 'scale-bar')) };
  const extent = { left: 0, top: 0, right: widthKm, bottom: heightKm };
  let latest: (ComposedMap & { pointsPerUnit: number }) | undefined;
  const mapAt = (pointsPerUnit: number): ComposedMap => {
    if (latest?.pointsPerUnit !== pointsPerUnit)
      latest = {
        pointsPerUnit,
        ...composeMap({ chart, appearance, pointsPerUnit, measure: measureText, area: extent, legends: [] }),
      };
    return latest;
  };
  return {
    id: `${widthKm} by ${heightKm}`,
    groundId: `${landId} ${view.groundEra}`,
    lineageId: `${originId} ${groundKeyOf(look)}`,
    isSlow: true,
    extent,
    mostScale: LARGEST_CELL_POINTS / chart.cellSpacingKm,
    paintGround: (frame) => engine().paintGround(landId, look, frame),
    scenesOf: (frame) => mapAt(frame.pointsPerUnit).layers.map(({ sceneIn }) => sceneIn(frame)),
    backdropOf: () => ({
      scale: { pointsPerUnit: BACKDROP_PIXELS / Math.max(widthKm, heightKm), pixelsPerPoint: 1 },
      box: extent,
    }),
    probe: (place, pointsPerUnit) => ({
      ...place,
      reachKm: POINTER_REACH / pointsPerUnit,
      ...(latest &&
        probeLettering(latest.lettering, { x: place.x * latest.pointsPerUnit, y: place.y * latest.pointsPerUnit })),
    }),
    travellersAt: (pointsPerUnit, seconds) => findTravellers(chart, chart.cellSpacingKm * pointsPerUnit, seconds),
  };
}
