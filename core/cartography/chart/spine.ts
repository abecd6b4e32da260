import { cellAreaKm2, type Mesh, siteOf } from '../../geometry/mesh.ts';
import { type Point, smoothLine } from '../../geometry/plane.ts';

export interface Spine {
  line: Point[];
  /** The area's mean width across the line. */
  widthKm: number;
}

const SLICES = 11;
/** More cells than this add nothing to the fit. */
const MOST_SAMPLES = 500;
/** Level lettering is easier to read, so the spread from west to east counts this many times over. */
const LEVEL_PREFERENCE = 1.7;

function centreOf(points: readonly Point[]): Point {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** The direction in which points spread most, by their principal component. */
function mainAngle(points: readonly Point[], centre: Point): number {
  let spreadX = 0;
  let spreadY = 0;
  let skew = 0;
  for (const { x, y } of points) {
    spreadX += (x - centre.x) ** 2;
    spreadY += (y - centre.y) ** 2;
    skew += (x - centre.x) * (y - centre.y);
  }
  return Math.atan2(2 * skew, LEVEL_PREFERENCE * spreadX - spreadY) / 2;
}

/** A gentle line along the middle of an area: the median of each slice across its long axis, smoothed. */
export function findSpine(mesh: Mesh, cells: Int32Array): Spine {
  const stride = Math.ceil(cells.length / MOST_SAMPLES);
  const sites = Array.from({ length: Math.ceil(cells.length / stride) }, (_, index) =>
    siteOf(mesh, cells[index * stride]),
  );
  const centre = centreOf(sites);
  const angle = mainAngle(sites, centre);
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const turned = sites
    .map(({ x, y }) => ({ x: x * cosine + y * sine, y: y * cosine - x * sine }))
    .sort((first, second) => first.x - second.x);
  // The outermost twentieths are tips and stragglers.
  const start = turned[Math.floor(turned.length * 0.04)].x;
  const lengthKm = Math.max(turned[Math.floor(turned.length * 0.96)].x - start, Math.sqrt(cellAreaKm2(mesh)));
  let across = centre.y * cosine - centre.x * sine;
  let line = Array.from({ length: SLICES }, (_, index) => {
    const along = start + (lengthKm * index) / (SLICES - 1);
    const slice = new Float32Array(
      turned.filter(({ x }) => Math.abs(x - along) < lengthKm / 6).map(({ y }) => y),
    ).sort();
    across = slice[slice.length >> 1] ?? across;
    return { x: along * cosine - across * sine, y: along * sine + across * cosine };
  });
  for (let round = 0; round < 10; round++) line = smoothLine(line, 0.6);
  return { line, widthKm: (cells.length * cellAreaKm2(mesh)) / lengthKm };
}
