import { useLayer, useSeed, type Wide } from './dice.ts';
import { type Area, contains, growArea, type Patch } from './patch.ts';
import type { Fill } from './rule.ts';
import { SQUARE_OFFSET } from './rules/voronoi.ts';

/** A layer at work for one seed. It keeps its last patch, which neighbouring requests often find enough. */
export interface Runner {
  parents: Runner[];
  fill: Fill;
  worldSeed: Wide;
  /** Null for a layer whose seed is always 0. */
  salt: Wide | null;
  patch: Patch;
  /** For each parent, how many cells it reads around its own. */
  margins: readonly number[];
  /** The power of two by which it zooms. */
  zoomShift: number;
  /** Whether the stack first branches here. The layers up to it have wide margins, so each request of it is costly. */
  isTrunk: boolean;
  /** For a trunk, where its next requests will fall. */
  expected: Area | undefined;
}

/** Extra cells made around each request of a trunk, so that its other branch is likely to find them enough. */
const TRUNK_PADDING = 2;
const READ_AHEAD_CELLS = 64;
/** Large enough to spread each layer's margins and set-up, and small enough to stay in the processor's cache. */
export const PIECE_CELLS = 512;

export function useDice({ worldSeed, salt }: Runner): void {
  if (salt) useLayer(worldSeed, salt);
  else useSeed(0n);
}

const offsetOfSquares = (zoomShift: number): number => (zoomShift === 2 ? SQUARE_OFFSET : 0);

/** The cells of a parent that decide an area. */
function sourceOf({ zoomShift, margins }: Runner, parentIndex: number, area: Area): Area {
  if (zoomShift === 0) return growArea(area, margins[parentIndex]);
  const { x, z, width, height } = squaresUnder(area, zoomShift);
  // A square lies between four cells, but a doubling's first column and row need only the two on their own side.
  const spareColumn = zoomShift === 1 ? (area.x + area.width) & 1 : 0;
  const spareRow = zoomShift === 1 ? (area.z + area.height) & 1 : 0;
  return { x, z, width: width + 1 - spareColumn, height: height + 1 - spareRow };
}

/** A zoom makes whole squares. Those that an area touches, counted in the parent's cells. */
function squaresUnder({ x, z, width, height }: Area, zoomShift: number): Area {
  const offset = offsetOfSquares(zoomShift);
  const west = (x - offset) >> zoomShift;
  const north = (z - offset) >> zoomShift;
  const east = (x + width - 1 - offset) >> zoomShift;
  const south = (z + height - 1 - offset) >> zoomShift;
  return { x: west, z: north, width: east - west + 1, height: south - north + 1 };
}

function wholeSquares(area: Area, shift: number): Area {
  const { x, z, width, height } = squaresUnder(area, shift);
  const offset = offsetOfSquares(shift);
  return { x: (x << shift) + offset, z: (z << shift) + offset, width: width << shift, height: height << shift };
}

function run(runner: Runner, area: Area, isInRow: boolean): void {
  const { parents, patch, zoomShift } = runner;
  const source = parents.length > 0 ? sourceOf(runner, 0, area) : area;
  const first = parents.length > 0 ? request(parents[0], source, isInRow) : patch;
  const second = parents.length > 1 ? request(parents[1], sourceOf(runner, 1, area), isInRow) : patch;
  // The second parent may descend from the first, and so have moved its patch.
  if (parents.length > 1) request(parents[0], source, isInRow);
  patch.moveTo(zoomShift > 0 ? wholeSquares(area, zoomShift) : area);
  useDice(runner);
  runner.fill(patch, first, second);
  // A zoom's last squares may have lacked some of their cells.
  patch.endWith(area);
}

/** What to make for a request: more than it wants, where that is likely to meet the next ones too. */
function widen(runner: Runner, wanted: Area, isInRow: boolean): Area {
  const { patch, isTrunk, expected } = runner;
  // Only once: where the branches differ in scale they take the patch from each other, and each would make all of it again.
  runner.expected = undefined;
  if (expected && contains(expected, wanted)) return expected;
  const area = isTrunk ? growArea(wanted, TRUNK_PADDING) : wanted;
  const carriesOnEast = isInRow && area.width < READ_AHEAD_CELLS / 2 && patch.holds({ ...wanted, width: 1 });
  return carriesOnEast ? { ...area, width: READ_AHEAD_CELLS } : area;
}

/** The patch that holds an area of a layer, good until the next request. Tiles come in rows, and a search's looks do not. */
export function request(runner: Runner, area: Area, isInRow: boolean): Patch {
  if (!runner.patch.holds(area)) run(runner, widen(runner, area, isInRow), isInRow);
  return runner.patch;
}

/** Tells a layer's trunk that requests will fall all over an area, so that it is made once for them all. */
export function expectRequests(runner: Runner, area: Area): void {
  if (runner.isTrunk) runner.expected = Math.max(area.width, area.height) <= PIECE_CELLS ? area : undefined;
  else if (runner.parents.length > 0) expectRequests(runner.parents[0], sourceOf(runner, 0, area));
}
