import { isLocked } from '../../core/editing/marks.ts';
import { neighborsOf } from '../../core/geometry/mesh.ts';
import { LAKE, LAND, NONE, SEA } from '../../core/regions/world.ts';
import { isInhabited, isLiving, type Moment, statesOfCells } from '../../core/simulation/moment.ts';
import { portsOf } from '../../core/simulation/network/network.ts';
import { spell } from '../../core/simulation/spelling.ts';
import { floodPieces } from './flood.ts';

type Faults = Generator<string>;

function* townFaults(moment: Moment): Faults {
  const { world, towns, states } = moment;
  const { mesh, surface } = world;
  const stateOf = statesOfCells(moment);
  const townAt = new Map(towns.filter(isInhabited).map((town) => [town.cell, town]));
  const isSeaPort = ({ id, cell }) => ports.has(id) && neighborsOf(mesh, cell).some((berth) => surface[berth] === SEA);
  const ports = portsOf(moment);
  const riverCells = new Set(world.rivers.flatMap(({ cells }) => cells));
  const standing = towns.filter(({ isGone }) => !isGone);
  if (new Set(standing.map(({ cell }) => cell)).size !== standing.length) yield 'two towns share a cell';
  if (stateOf.some((state, cell) => state !== NONE && (surface[cell] !== LAND || !isLiving(states[state]))))
    yield 'water is claimed, or land is held by a state that has ended';
  for (const { id, cell, reason, population } of towns) {
    // Only an edit can leave a ruin under water or in the wild.
    const mustBeHeld = population > 0 || world.deeds.length === 0;
    if (mustBeHeld && (surface[cell] !== LAND || stateOf[cell] === NONE)) yield `town ${id} is not on a state's land`;
    const isWet = riverCells.has(cell) || neighborsOf(mesh, cell).some((berth) => surface[berth] !== LAND);
    if (ports.has(id) && (!isWet || population === 0)) yield `port ${id} is dry or empty`;
    if (!reason) yield `town ${id} has no reason`;
  }
  for (const island of floodPieces(world, (cell) => (surface[cell] === LAND ? 0 : -1))) {
    const own = island.flatMap((cell) => townAt.get(cell) ?? []);
    if (own.length > 0 && !own.some(isSeaPort)) yield `the island at ${island[0]} has no port`;
    if (own.length > 0 && island.some((cell) => stateOf[cell] === NONE))
      yield `the island at ${island[0]} is partly unclaimed`;
  }
  for (const piece of floodPieces(world, (cell) => stateOf[cell])) {
    if (!piece.some((cell) => townAt.has(cell)) && !isLocked(world, 'state', stateOf[piece[0]]))
      yield `state ${stateOf[piece[0]]} has an empty exclave`;
  }
  for (const { id, capital } of states.filter(isLiving))
    if (stateOf[towns[capital].cell] !== id || !isInhabited(towns[capital])) yield `state ${id} has lost its capital`;
}

function* routeFaults(moment: Moment): Faults {
  const { world, towns } = moment;
  const { mesh, surface } = world;
  const routes = moment.routes.filter(({ isOpen }) => isOpen);
  const portCells = new Set(Array.from(portsOf(moment), (id) => towns[id].cell));
  const riverCells = new Set(world.rivers.flatMap(({ cells }) => cells));
  const allows = {
    road: (cell) => surface[cell] === LAND,
    sea: (cell) => surface[cell] === SEA,
    river: (cell) => surface[cell] === LAKE || (surface[cell] === LAND && riverCells.has(cell)),
  };
  for (const { id, kind, cells, from, to } of routes) {
    if (to !== NONE && cells.at(-1) !== towns[to].cell) yield `route ${id} does not end at its town`;
    if (towns[from].isGone || towns[to]?.isGone) yield `route ${id} leads to a town that is gone`;
    if (cells.slice(1).some((cell, index) => !neighborsOf(mesh, cell).includes(cells[index])))
      yield `route ${id} is broken`;
    if (cells[0] !== towns[from].cell) yield `route ${id} does not start at its town`;
    if (!(kind === 'road' ? cells : cells.slice(1, -1)).every(allows[kind])) yield `${kind} route ${id} strays`;
    if (kind !== 'road' && !(portCells.has(cells[0]) && portCells.has(cells.at(-1))))
      yield `${kind} route ${id} ends at no port`;
  }
  // Routes are joined only at towns, which is stricter than at any shared cell.
  const reached = new Set([towns.find(isInhabited)?.id]);
  for (const town of reached) {
    for (const { from, to } of routes) if (to !== NONE && (from === town || to === town)) reached.add(from).add(to);
  }
  for (const { id } of towns.filter(isInhabited)) if (!reached.has(id)) yield `town ${id} is cut off`;
}

function* storyFaults(moment: Moment): Faults {
  const names = [...moment.towns, ...moment.states]
    .map(({ name }) => name)
    .concat(moment.world.names.rivers, moment.world.names.features);
  // A user may give any name.
  const given = new Set(moment.world.deeds.map(({ edit }) => edit.name));
  const coined = names.filter((name) => !given.has(name));
  if (new Set(coined).size !== coined.length) yield 'a name is used twice';
  const braced = [...given].filter((name) => name?.includes('{'));
  for (const event of moment.events) {
    const [text, cause] = [event.text, event.cause].map((phrase) =>
      braced.reduce((told, name) => told.replaceAll(name, 'Name'), spell(moment, phrase)),
    );
    if (!/^\p{Lu}.*\.$/u.test(text) || !cause || /[{}]|undefined|NaN| {2}/.test(text + cause))
      yield `event ${event.id} reads "${text}" (${cause})`;
    if (event.states.length === 0) yield `event ${event.id} involves no one`;
  }
}

/** The first few ways in which one year of a world breaks the rules. */
export function findYearFaults(moment: Moment) {
  return [townFaults, routeFaults, storyFaults].flatMap((check) =>
    [...check(moment)].slice(0, 5).map((fault) => `${fault} in year ${moment.year}`),
  );
}
