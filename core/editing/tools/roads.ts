import { distanceKm } from '../../geometry/mesh.ts';
import type { Point } from '../../geometry/plane.ts';
import { NO_NODE } from '../../geometry/search.ts';
import { InputError } from '../../input-error.ts';
import { LAND, NONE } from '../../regions/world.ts';
import type { Route, Town } from '../../simulation/gauges.ts';
import { canSpare, ROAD_TRAFFIC } from '../../simulation/network/network.ts';
import { buildRoad, handOn } from '../../simulation/network/road-building.ts';
import { isSeaPort, openWaterRoute, planVoyage } from '../../simulation/network/sailing.ts';
import { nameOfRoute } from '../catalogue.ts';
import { tearUp } from '../mend/routes.ts';
import { cellAt, type Workshop } from '../workshop.ts';

/** The easiest way over land, with no favour for roads that exist: the user asked for a new one. Empty if there is none. */
function planOwnRoad({ world, works }: Workshop, from: number, to: number, avoided: readonly number[] = []): number[] {
  const barred = new Set(avoided);
  const end = works.search.from(from, {
    stepCost: (near, far) =>
      world.surface[far] === LAND && !barred.has(far) ? works.going(near, far) : Number.POSITIVE_INFINITY,
    isGoal: (cell) => cell === to,
    estimate: (cell) => distanceKm(world.mesh, cell, to),
  });
  return end === NO_NODE ? [] : works.search.pathTo(end);
}

/** A road, or a sea lane between two ports that no road can join. */
export function addRoad(shop: Workshop, from: Town, to: Town): void {
  const pair = `${from.name} and ${to.name}`;
  if (from === to) throw new InputError('A road needs two different towns.');
  const cells = shop.world.surface[from.cell] === LAND ? planOwnRoad(shop, from.cell, to.cell) : [];
  const voyage =
    cells.length === 0 && isSeaPort(from)
      ? planVoyage(shop, from, Number.POSITIVE_INFINITY, (port) => port === to)
      : [];
  if (cells.length + voyage.length === 0) {
    const inland = [from, to].find((town) => !isSeaPort(town));
    const cause = inland ? `${inland.name} is not a sea port` : 'no ship can sail between them';
    throw new InputError(`Water parts ${pair}, and ${cause}.`);
  }
  const built = cells.length > 0 ? buildRoad(shop, cells) : [openWaterRoute(shop, 'sea', voyage)];
  if (built.length === 0) throw new InputError(`A road already runs straight between ${pair}.`);
  for (const route of built) route.traffic = ROAD_TRAFFIC;
}

/** Makes a road pass through a place. */
export function bendRoad(shop: Workshop, road: Route, place: Point): void {
  if (road.kind !== 'road') throw new InputError('Only a road can be moved; ships and boats find their own way.');
  const [start, through, end] = [road.cells[0], cellAt(shop.world, place), road.cells[road.cells.length - 1]];
  const out = planOwnRoad(shop, start, through, [end]);
  const back = out.length > 0 ? planOwnRoad(shop, through, end, out) : [];
  if (back.length === 0) throw new InputError('The road cannot pass through that place.');
  const { traffic } = road;
  tearUp(shop, [road]);
  handOn(shop, road, traffic, buildRoad(shop, [...out, ...back.slice(1)]));
}

export function removeRoad(shop: Workshop, route: Route): void {
  if (route.to !== NONE && !canSpare(shop, [route]))
    throw new InputError(`${nameOfRoute(shop, route)} is the only way between them. Add another first.`);
  tearUp(shop, [route]);
}
