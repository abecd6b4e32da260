import { bestCell } from '../../geometry/clusters.ts';
import { neighborsOf } from '../../geometry/mesh.ts';
import { NONE } from '../../regions/world.ts';
import { formatNumber } from '../../wording.ts';
import { type Age, add } from '../age.ts';
import type { Route } from '../gauges.ts';
import { refer } from '../phrases.ts';
import { coinLandmarkName, isNear, keptLandmarks } from '../places.ts';

/** A road's summit is a pass if it is this high, and this far above both of the road's ends. */
const PASS_HEIGHT_M = 900;
const PASS_CLIMB_M = 300;
const PASS_ROOM_SPACINGS = 0.6;

/** The two neighbours of a river cell that the river comes from and goes to. */
function reachAt({ world, works }: Age, cell: number): number[] {
  const { cells } = world.rivers[works.riverOf[cell]];
  const index = cells.indexOf(cell);
  return [cells[index - 1], cells[index + 1]];
}

/** Which bank of a river cell a neighbour lies on. */
function isLeftBank(age: Age, cell: number, neighbor: number): boolean {
  const ring = neighborsOf(age.world.mesh, cell);
  const [above, below] = reachAt(age, cell).map((other) => ring.indexOf(other));
  const turnTo = (index: number): number => (index - below + ring.length) % ring.length;
  return turnTo(ring.indexOf(neighbor)) < turnTo(above);
}

/** The cells where a road leaves a river on the other bank from the one that it came by. */
function findBridges(age: Age, cells: readonly number[]): number[] {
  const { riverOf } = age.works;
  const bridges: number[] = [];
  for (let first = 1, last = 1; first < cells.length - 1; first = ++last) {
    if (riverOf[cells[first]] === NONE) continue;
    while (last < cells.length - 2 && reachAt(age, cells[last]).includes(cells[last + 1])) last++;
    const isAtAnEnd = reachAt(age, cells[first]).some((other) => other === undefined || other === cells[first - 1]);
    if (isAtAnEnd || riverOf[cells[last]] === NONE || reachAt(age, cells[last]).includes(cells[last + 1])) continue;
    if (isLeftBank(age, cells[first], cells[first - 1]) !== isLeftBank(age, cells[last], cells[last + 1]))
      bridges.push(cells[first]);
  }
  return bridges;
}

function markPass(age: Age, { cells }: Route, road: string): void {
  const { elevationM } = age.world;
  const summit = bestCell(cells, (cell) => elevationM[cell]);
  const climbM = elevationM[summit] - Math.max(elevationM[cells[0]], elevationM[cells[cells.length - 1]]);
  if (elevationM[summit] < PASS_HEIGHT_M || climbM < PASS_CLIMB_M) return;
  if (isNear(age, summit, keptLandmarks(age, 'pass'), PASS_ROOM_SPACINGS)) return;
  add(age, 'landmarks', {
    kind: 'pass',
    cell: summit,
    name: `${coinLandmarkName(age, summit)} Pass`,
    reason: `The easiest way over the heights for ${road}, at ${formatNumber(elevationM[summit])} m.`,
  });
}

/** Marks a new road's bridges and its pass. */
export function markCrossings(age: Age, route: Route): void {
  if (route.to === NONE) return;
  const road = `the road from ${refer.town(route.from)} to ${refer.town(route.to)}`;
  for (const cell of findBridges(age, route.cells)) {
    if (age.landmarks.some((landmark) => landmark.cell === cell && !landmark.isGone)) continue;
    const river = refer.river(age.works.riverOf[cell]);
    add(age, 'landmarks', {
      kind: 'bridge',
      cell,
      name: `${river} Bridge`,
      reason: `It carries ${road} over the ${river}.`,
    });
  }
  markPass(age, route, road);
}
