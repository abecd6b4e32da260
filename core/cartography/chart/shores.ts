import { cellSpacingKm, type Mesh, siteOf, slotOf } from '../../geometry/mesh.ts';
import { type Crossing, traceOutlines } from '../../geometry/outlines.ts';
import { type Point, partWay, smoothLine } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import { LAKE, LAND, NONE, SEA, SURFACES, type World } from '../../regions/world.ts';
import { type Curve, createCurve } from '../curve.ts';

export interface Shores {
  /** Closed curves, clockwise around the land. */
  coasts: Curve[];
  /** Closed curves, clockwise around the water. */
  lakes: Curve[];
}

/** Where the drawn shore passes between two cells: a point of one of the coasts or, counting on from those, of the lakes. */
export interface ShorePoint extends Point {
  curve: number;
  index: number;
}

/** By the slot that leads out of a coast's land, or out of a lake. */
export type ShoreIndex = Map<number, ShorePoint>;

/** How rough shores are at each depth of refinement. The first is low, to keep them off the cells' sites. */
export const SHORE_WIGGLE: readonly number[] = [0.24, 0.3, 0.27, 0.24, 0.2, 0.16, 0.12];

/** An outline leaves the map by this many cell widths, so that neither it nor its wiggles show along the edge. */
const OVERSHOOT_CELLS = 4;
/** A smaller ring would shrink away if smoothed. */
const SMALLEST_SMOOTHED_RING = 14;

function beyondEdge(mesh: Mesh, cell: number): Point {
  const spacingKm = cellSpacingKm(mesh);
  const push = (position: number, size: number): number => {
    if (position < 1.6 * spacingKm) return -OVERSHOOT_CELLS * spacingKm;
    return position > size - 1.6 * spacingKm ? size + OVERSHOOT_CELLS * spacingKm : position;
  };
  return { x: push(mesh.siteX[cell], mesh.widthKm), y: push(mesh.siteY[cell], mesh.heightKm) };
}

/** Where the ground meets sea level between the two sites, but never close to either. */
function crossingPoint({ mesh, bedrockM, surface }: World, { inside, outside }: Crossing): Point {
  if (inside === outside) return beyondEdge(mesh, inside);
  const share = surface[outside] === SEA ? bedrockM[inside] / (bedrockM[inside] - bedrockM[outside]) : 0.5;
  return partWay(siteOf(mesh, inside), siteOf(mesh, outside), clamp(share, 0.42, 0.68));
}

/** One label for the cells of some kinds of surface, and none for the rest. */
function labelSurfaces(surface: Uint8Array, kinds: number[]): Int32Array {
  const labelOfKind = SURFACES.map((_, kind) => (kinds.includes(kind) ? 0 : NONE));
  const labels = new Int32Array(surface.length);
  for (let cell = 0; cell < labels.length; cell++) labels[cell] = labelOfKind[surface[cell]];
  return labels;
}

export function traceShores(world: World): Shores & { shoreIndex: ShoreIndex } {
  const { mesh, surface } = world;
  const shoreIndex: ShoreIndex = new Map();
  let curve = 0;
  const trace = (kinds: number[]): Curve[] =>
    traceOutlines(mesh, labelSurfaces(surface, kinds)).map((ring) => {
      const rough = ring.map((crossing) => crossingPoint(world, crossing));
      const smooth = smoothLine(rough, ring.length < SMALLEST_SMOOTHED_RING ? 0.12 : 0.35, true);
      const points = ring.map(({ inside, outside }, index) => (inside === outside ? rough[index] : smooth[index]));
      ring.forEach(({ inside, outside }, index) => {
        shoreIndex.set(slotOf(mesh, inside, outside), { x: points[index].x, y: points[index].y, curve, index });
      });
      curve++;
      return createCurve(points, true);
    });
  return { coasts: trace([LAND, LAKE]), lakes: trace([LAKE]), shoreIndex };
}

/** `water` may be the land cell itself, for the map's edge. */
export function findShore(
  { world, shoreIndex }: { world: World; shoreIndex: ShoreIndex },
  land: number,
  water: number,
): ShorePoint {
  const { mesh, surface } = world;
  return shoreIndex.get(surface[water] === LAKE ? slotOf(mesh, water, land) : slotOf(mesh, land, water)) as ShorePoint;
}
