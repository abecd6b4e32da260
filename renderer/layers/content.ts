import type { Probe } from '../../core/almanac/inspection.ts';
import type { Scale } from '../../core/cartography/frame.ts';
import { ICON_RADIUS } from '../../core/cartography/layer-map/icon-art.ts';
import { placeIcons, pointOf, type SightSupply } from '../../core/cartography/layer-map/icons.ts';
import { markerOfSight, markersOf, overlayScene } from '../../core/cartography/layer-map/overlay.ts';
import { type Box, boxAround, grow, type Point } from '../../core/geometry/plane.ts';
import { length } from '../../core/geometry/scalar.ts';
import { REGION_BLOCKS } from '../../core/minecraft/coordinates.ts';
import { BORDER_BLOCKS, HOME_BLOCKS_PER_POINT, keyOfSource } from '../../core/minecraft/layer-world.ts';
import type { Sight } from '../../core/minecraft/sights/kinds.ts';
import { spawnOf } from '../../core/minecraft/sights/spawn.ts';
import type { LayerSnapshot } from '../../core/protocol.ts';
import { engine } from '../engine.ts';
import type { Backdrop, Content } from '../map/content.ts';
import { measureText } from '../map/ink.ts';
import { supplyOf } from '../sights/scouting.ts';
import type { Focus } from '../store.ts';

const MOST_BLOCKS_PER_POINT = 256;
const LARGEST_BLOCK_POINTS = 32;
const BACKDROP_COARSENESS = 8;

/** No layer has coarser biomes than the farthest view, so near that the backdrop saves less, and is kept small. */
function backdropOf({ pointsPerUnit }: Scale, view: Box): Backdrop | null {
  const coarseness = Math.min(BACKDROP_COARSENESS, pointsPerUnit * MOST_BLOCKS_PER_POINT);
  if (coarseness < 2) return null;
  const reach = (view.right - view.left) * (coarseness / BACKDROP_COARSENESS) ** 2;
  return { scale: { pointsPerUnit: pointsPerUnit / coarseness, pixelsPerPoint: 1 }, box: grow(view, reach) };
}

/** A place on an icon stands for that icon's own block. The `marked` are drawn over the rest, and so are tried first. */
function probeAt(place: Point, pointsPerBlock: number, marked: readonly Sight[], supply: SightSupply): Probe {
  const point = { x: place.x * pointsPerBlock, y: place.y * pointsPerBlock };
  const icons = [
    ...marked.map((sight) => ({ sight, ...pointOf(sight, pointsPerBlock) })),
    ...placeIcons(supply, boxAround(point, 0), pointsPerBlock),
  ];
  const sight = icons.find(({ x, y }) => length(x - point.x, y - point.y) <= ICON_RADIUS)?.sight;
  return sight ? { x: sight.x + 0.5, y: sight.z + 0.5, reachKm: 0, sight } : { ...place, reachKm: 0 };
}

/** The `chosen` sight is drawn and named whatever the switches and the scale. */
export function layerContent({ id, world }: LayerSnapshot, focus: Focus, chosen?: Sight): Content {
  const { game, stack, view } = world;
  const { layer, marksChanges, highlight, found } = focus;
  const spawn = spawnOf(world);
  const look = {
    layer,
    marksChanges: marksChanges && layer !== undefined,
    highlight,
    hasRelief: view.hasRelief && layer === undefined,
    isAmplified: game.worldType === 'amplified',
  };
  const marked = [
    ...(chosen ? [chosen] : []),
    ...(view.sights.includes('spawn') && chosen?.kind !== 'spawn' ? [spawn] : []),
  ];
  const overlay = {
    hasChunkGrid: view.hasChunkGrid,
    regionGridBlocks: view.hasRegionGrid ? REGION_BLOCKS : undefined,
    markers: [...marked.map(markerOfSight), ...markersOf(world), ...(found ? [found] : [])],
  };
  const supplyAt = supplyOf(world, focus);
  const groundId = JSON.stringify([id, keyOfSource(world), look]);
  return {
    id,
    groundId,
    lineageId: groundId,
    extent: boxAround({ x: 0, y: 0 }, BORDER_BLOCKS),
    leastScale: 1 / MOST_BLOCKS_PER_POINT,
    mostScale: LARGEST_BLOCK_POINTS,
    start: { x: view.x, y: view.z, pointsPerUnit: 1 / view.blocksPerPoint },
    home: { x: spawn.x, y: spawn.z, pointsPerUnit: 1 / HOME_BLOCKS_PER_POINT },
    paintGround: (frame) => engine().paintLayers({ game, stack }, look, frame),
    scenesOf: (frame) => [overlayScene({ ...overlay, sights: supplyAt(frame.pointsPerUnit) }, frame, measureText)],
    backdropOf,
    probe: (place, pointsPerUnit) => probeAt(place, pointsPerUnit, marked, supplyAt(pointsPerUnit)),
  };
}
