import { boxAround, grow, overlaps, type Point } from '../../geometry/plane.ts';
import { CHUNK_BLOCKS } from '../../minecraft/coordinates.ts';
import { BORDER_BLOCKS, type LayerWorld, levelOf, type Place } from '../../minecraft/layer-world.ts';
import { type Sight, type SightKind, titleOf } from '../../minecraft/sights/kinds.ts';
import type { Color } from '../color.ts';
import { type Frame, frameBox } from '../frame.ts';
import type { Label, MeasureText, Path, Scene } from '../scene/marks.ts';
import { createRoom } from '../scene/room.ts';
import { placePaths, polygon } from '../scene/shapes.ts';
import { setStraight } from '../scene/typesetting.ts';
import type { Stroke, TextStyle } from '../style.ts';
import { ICON_RADIUS, iconPaths } from './icon-art.ts';
import { drawIcons, drawSlimeChunks, placeIcons, pointOf, type SightSupply } from './icons.ts';

/** A named place, which is never thinned out. It is drawn as its icon if it has one, and else as a dot. */
export interface Marker extends Place {
  name: string;
  icon?: SightKind;
  color?: Color;
}

export interface Overlay {
  markers: Marker[];
  hasChunkGrid: boolean;
  /** The side of the bold grid's squares, if there is one. */
  regionGridBlocks?: number;
  sights: SightSupply;
}

export const MARKER_COLORS = { player: 0x1c7ed6, pin: 0xe03131, found: 0xf59f00 };

/** A grid finer than this, in points, would hide the map. */
const FINEST_GRID = 6;
const CHUNK_LINE: Stroke = { color: 0x777777, width: 1, opacity: 0.55 };
const REGION_LINES: readonly Stroke[] = [
  { color: 0xffffff, width: 3, opacity: 0.75 },
  { color: 0x000000, width: 1, opacity: 0.9 },
];
const BORDER: Stroke = { color: 0xe03131, width: 6 };
const MARKER_RIM: Stroke = { color: 0xffffff, width: 2 };
const MARKER_RADIUS = 6;
const NAME_SIZE = 15;
export const NAME: TextStyle = {
  family: 'alegreya',
  face: 'bold',
  smallest: NAME_SIZE,
  largest: NAME_SIZE,
  color: 0xffffff,
  halo: { color: 0x14161a, width: 3.5, opacity: 0.9 },
};

export function markerOfSight(sight: Sight): Marker {
  return { x: sight.x, z: sight.z, name: titleOf(sight), icon: sight.kind };
}

/** The player and the pins. */
export function markersOf(world: LayerWorld): Marker[] {
  const level = levelOf(world);
  return [
    ...(level?.player ? [{ ...level.player, name: 'Player', color: MARKER_COLORS.player }] : []),
    ...world.pins.map((pin) => ({ ...pin, color: MARKER_COLORS.pin })),
  ];
}

function gridLines(frame: Frame, blocks: number): number[][] {
  const spacing = blocks * frame.pointsPerUnit;
  if (spacing < FINEST_GRID) return [];
  const { left, top, right, bottom } = grow(frameBox(frame, frame.pixelsPerPoint), 2);
  // Half a point in, so that a line one point wide covers whole pixels.
  const places = (from: number, to: number): number[] =>
    Array.from(
      { length: Math.floor(to / spacing) - Math.ceil(from / spacing) + 1 },
      (_, index) => Math.round((Math.ceil(from / spacing) + index) * spacing) + 0.5,
    );
  return [
    ...places(left, right).map((x) => [x, top, x, bottom]),
    ...places(top, bottom).map((y) => [left, y, right, y]),
  ];
}

/** Each name goes above its marker or, if another is there, below. One with no room waits for a closer view. */
function labelMarkers(markers: readonly (Marker & { point: Point })[], measure: MeasureText): Label[] {
  const room = createRoom(boxAround({ x: 0, y: 0 }, Number.POSITIVE_INFINITY));
  return markers.flatMap(({ name, icon, point: { x, y } }) => {
    const lift = (icon ? ICON_RADIUS : MARKER_RADIUS) + 0.7 * NAME_SIZE;
    const width = measure(name, NAME) * NAME_SIZE;
    const label = [y - lift, y + lift]
      .map((middle) => setStraight(name, NAME, NAME_SIZE, width, { x, y: middle }))
      .find(({ boxes }) => room.isFree(boxes));
    room.take(label?.boxes ?? []);
    return label ?? [];
  });
}

/** Whichever sides of the world's border cross a frame. */
function borderLines(frame: Frame): number[][] {
  const { left, top, right, bottom } = grow(frameBox(frame, frame.pixelsPerPoint), BORDER.width);
  const edges = [-1, 1].map((side) => side * BORDER_BLOCKS * frame.pointsPerUnit);
  return [
    ...edges.filter((x) => x > left && x < right).map((x) => [x, top, x, bottom]),
    ...edges.filter((y) => y > top && y < bottom).map((y) => [left, y, right, y]),
  ];
}

/** The grids, the border, the structures and the markers within a frame. */
export function overlayScene(
  { markers, hasChunkGrid, regionGridBlocks, sights }: Overlay,
  frame: Frame,
  measure: MeasureText,
): Scene {
  const reach = grow(frameBox(frame, frame.pixelsPerPoint), NAME_SIZE);
  const paths: Path[] = drawSlimeChunks(sights, reach, frame.pointsPerUnit);
  if (hasChunkGrid) paths.push({ lines: gridLines(frame, CHUNK_BLOCKS), stroke: CHUNK_LINE });
  if (regionGridBlocks)
    paths.push(...REGION_LINES.map((stroke) => ({ lines: gridLines(frame, regionGridBlocks), stroke })));
  paths.push({ lines: borderLines(frame), stroke: BORDER });
  paths.push(...drawIcons(placeIcons(sights, frameBox(frame, frame.pixelsPerPoint), frame.pointsPerUnit)));
  const placed = markers.map((marker) => ({ ...marker, point: pointOf(marker, frame.pointsPerUnit) }));
  // The first has the first choice of room for its name, and is drawn on top.
  for (const { point, color, icon } of placed.toReversed()) {
    if (!overlaps(reach, boxAround(point, MARKER_RADIUS))) continue;
    if (icon) paths.push(...placePaths(iconPaths(icon), point));
    else paths.push({ lines: [polygon(point, 20, [MARKER_RADIUS])], fill: color, stroke: MARKER_RIM });
  }
  return { paths, labels: labelMarkers(placed, measure).filter(({ boxes }) => overlaps(reach, boxes[0])) };
}
