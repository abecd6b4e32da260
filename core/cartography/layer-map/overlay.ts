import { boxAround, grow, overlaps, type Point } from '../../geometry/plane.ts';
import type { LayerWorld, Place } from '../../minecraft/layer-world.ts';
import type { Color } from '../color.ts';
import { type Frame, frameBox } from '../frame.ts';
import type { Label, MeasureText, Path, Scene } from '../scene/marks.ts';
import { figure } from '../scene/symbols.ts';
import { setStraight } from '../scene/typesetting.ts';
import type { Stroke, TextStyle } from '../style.ts';

export interface Marker extends Place {
  name: string;
  color: Color;
}

export interface Overlay {
  markers: Marker[];
  hasChunkGrid: boolean;
  hasRegionGrid: boolean;
}

export const CHUNK_BLOCKS = 16;
export const REGION_BLOCKS = 512;
export const MARKER_COLORS = { spawn: 0x2f9e44, player: 0x1c7ed6, pin: 0xe03131, found: 0xf59f00 };

/** A grid finer than this, in points, would hide the map. */
const FINEST_GRID = 6;
const CHUNK_LINE: Stroke = { color: 0x777777, width: 1, opacity: 0.55 };
const REGION_LINES: readonly Stroke[] = [
  { color: 0xffffff, width: 3, opacity: 0.3 },
  { color: 0x000000, width: 1, opacity: 0.75 },
];
const MARKER_RADIUS = 6;
const NAME_SIZE = 15;
const NAME: TextStyle = {
  face: 'bold',
  smallest: NAME_SIZE,
  largest: NAME_SIZE,
  color: 0xffffff,
  halo: { color: 0x14161a, width: 3.5, opacity: 0.9 },
};

export function markersOf({ level, pins }: LayerWorld): Marker[] {
  return [
    ...(level ? [{ ...level.spawn, name: 'Spawn', color: MARKER_COLORS.spawn }] : []),
    ...(level?.player ? [{ ...level.player, name: 'Player', color: MARKER_COLORS.player }] : []),
    ...pins.map((pin) => ({ ...pin, color: MARKER_COLORS.pin })),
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

function labelMarker({ name }: Marker, { x, y }: Point, isBelow: boolean, measure: MeasureText): Label {
  const lift = MARKER_RADIUS + 0.7 * NAME_SIZE;
  return setStraight(name, NAME, NAME_SIZE, measure(name, NAME.face) * NAME_SIZE, {
    x,
    y: y + (isBelow ? lift : -lift),
  });
}

/** The grids and markers within a frame. */
export function overlayScene(
  { markers, hasChunkGrid, hasRegionGrid }: Overlay,
  frame: Frame,
  measure: MeasureText,
): Scene {
  const reach = grow(frameBox(frame, frame.pixelsPerPoint), NAME_SIZE);
  const paths: Path[] = [];
  const labels: Label[] = [];
  if (hasChunkGrid) paths.push({ lines: gridLines(frame, CHUNK_BLOCKS), stroke: CHUNK_LINE });
  if (hasRegionGrid) paths.push(...REGION_LINES.map((stroke) => ({ lines: gridLines(frame, REGION_BLOCKS), stroke })));
  for (const marker of markers) {
    const point = { x: (marker.x + 0.5) * frame.pointsPerUnit, y: (marker.z + 0.5) * frame.pointsPerUnit };
    // The player often stands at the spawn, so their names take opposite sides.
    const label = labelMarker(marker, point, marker.color === MARKER_COLORS.player, measure);
    if (!overlaps(reach, label.boxes[0]) && !overlaps(reach, boxAround(point, MARKER_RADIUS))) continue;
    paths.push({
      lines: [figure(point, 20, [MARKER_RADIUS])],
      fill: marker.color,
      stroke: { color: 0xffffff, width: 2 },
    });
    labels.push(label);
  }
  return { paths, labels };
}
