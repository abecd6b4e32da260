import { type Box, boxAround, grow, overlaps, type Point } from '../../geometry/plane.ts';
import { CHUNK_BLOCKS } from '../../minecraft/coordinates.ts';
import type { Place } from '../../minecraft/layer-world.ts';
import { isStructureKind, SIGHT_KINDS, type Sight, type SightKind } from '../../minecraft/sights/kinds.ts';
import type { StructureKind } from '../../minecraft/structures/rules.ts';
import { hashPair } from '../../random/hash.ts';
import type { Path } from '../scene/marks.ts';
import { createRoom } from '../scene/room.ts';
import { boxLine, placeLine } from '../scene/shapes.ts';
import { ICON_RADIUS, INK, iconPaths, SLIME } from './icon-art.ts';

/** The kinds that are drawn, and where to learn of them. The box is in blocks. */
export interface SightSupply {
  kinds: readonly SightKind[];
  sightsIn(kind: StructureKind, box: Box): Sight[];
}

/** In points. */
export interface Icon extends Point {
  sight: Sight;
}

/** Icons whose middles are nearer than this, both ways, crowd each other. Their halos may touch. */
const CROWDED_POINTS = 18;
/** From this scale on, only structures of one chunk can crowd, and no zoom would part them, so they go side by side. */
const CLOSE_POINTS_PER_BLOCK = 4;
/** An icon is moved, or hidden, only by those within this of it. */
export const ICON_REACH = 4 * ICON_RADIUS + CROWDED_POINTS;
/** A smaller square would be mostly outline. */
const LEAST_OUTLINED_POINTS = 8;

/** The middle of the pixel that holds a block's middle, where a line one point wide is sharp. */
export function pointOf({ x, z }: Place, pointsPerBlock: number): Point {
  return { x: Math.floor((x + 0.5) * pointsPerBlock) + 0.5, y: Math.floor((z + 0.5) * pointsPerBlock) + 0.5 };
}

function inBlocks({ left, top, right, bottom }: Box, pointsPerBlock: number): Box {
  const blocks = (points: number): number => points / pointsPerBlock;
  return { left: blocks(left), top: blocks(top), right: blocks(right), bottom: blocks(bottom) };
}

/** Within a kind the order is by lot. Any order by position would let a row of icons hide each other in a chain. */
function byRank(first: Sight, second: Sight): number {
  const kinds = SIGHT_KINDS.indexOf(first.kind) - SIGHT_KINDS.indexOf(second.kind);
  return kinds || hashPair(first.x, first.z) - hashPair(second.x, second.z);
}

/**
 * The icons that touch a box of points. One gives way to any of higher rank that crowds it, even if that is hidden too
 * (Matérn thinning). That depends only on its neighbours, so tiles agree and panning changes nothing.
 */
export function placeIcons({ kinds, sightsIn }: SightSupply, box: Box, pointsPerBlock: number): Icon[] {
  const around = inBlocks(grow(box, ICON_REACH), pointsPerBlock);
  const sights = kinds
    .filter(isStructureKind)
    .flatMap((kind) => (kind === 'slime_chunk' ? [] : sightsIn(kind, around)));
  const room = createRoom(box);
  return sights.sort(byRank).flatMap((sight) => {
    const icon = { sight, ...pointOf(sight, pointsPerBlock) };
    const footprint = (): Box => boxAround(icon, CROWDED_POINTS / 2);
    if (pointsPerBlock >= CLOSE_POINTS_PER_BLOCK) while (room.isTaken(footprint())) icon.x += 2 * ICON_RADIUS;
    const isCrowded = room.isTaken(footprint());
    room.take([footprint()]);
    return !isCrowded && overlaps(box, boxAround(icon, ICON_RADIUS + 1)) ? [icon] : [];
  });
}

export function drawIcons(icons: readonly Icon[]): Path[] {
  return SIGHT_KINDS.flatMap((kind) => {
    const own = icons.filter(({ sight }) => sight.kind === kind);
    if (own.length === 0) return [];
    return iconPaths(kind).map((part) => ({
      ...part,
      lines: own.flatMap((icon) => part.lines.map((line) => placeLine(line, icon))),
    }));
  });
}

/** The slime chunks that touch a box of points, as tinted squares. */
export function drawSlimeChunks({ kinds, sightsIn }: SightSupply, box: Box, pointsPerBlock: number): Path[] {
  if (!kinds.includes('slime_chunk')) return [];
  const side = CHUNK_BLOCKS * pointsPerBlock;
  const isOutlined = side >= LEAST_OUTLINED_POINTS;
  const edge = (chunk: number): number => Math.round(chunk * side) + (isOutlined ? 0.5 : 0);
  const lines = sightsIn('slime_chunk', grow(inBlocks(box, pointsPerBlock), CHUNK_BLOCKS)).map(({ x, z }) => {
    const [column, row] = [x, z].map((block) => Math.floor(block / CHUNK_BLOCKS));
    return boxLine({ left: edge(column), top: edge(row), right: edge(column + 1), bottom: edge(row + 1) });
  });
  const stroke = isOutlined ? { color: INK, width: 1, opacity: 0.6 } : undefined;
  return [{ lines, fill: SLIME, fillOpacity: isOutlined ? 0.65 : 0.8, stroke }];
}
