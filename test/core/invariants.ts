import { neighborsOf } from '../../core/geometry/mesh.ts';
import { COLUMNS, LAKE, LAND, NONE, SEA, type World } from '../../core/regions/world.ts';

type Faults = Generator<string>;

/** A plain flood fill, apart from the product's union-find. */
export function floodPieces(world: World, labelOf: (cell: number) => number) {
  const seen = new Set<number>();
  const pieces: number[][] = [];
  for (let start = 0; start < world.mesh.cellCount; start++) {
    if (labelOf(start) < 0 || seen.has(start)) continue;
    const piece = [start];
    seen.add(start);
    for (const cell of piece) {
      for (const neighbor of neighborsOf(world.mesh, cell)) {
        if (labelOf(neighbor) === labelOf(start) && !seen.has(neighbor)) piece.push(neighbor);
        if (labelOf(neighbor) === labelOf(start)) seen.add(neighbor);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

function* groundFaults(world: World): Faults {
  const { mesh, surface, elevationM, downstreamCell, stateOf } = world;
  for (const name of Object.keys(COLUMNS)) {
    if (world[name].length !== mesh.cellCount || !world[name].every(Number.isFinite))
      yield `${name} is not whole and finite`;
  }
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    const below = downstreamCell[cell];
    if ((surface[cell] === SEA) !== elevationM[cell] <= 0) yield `cell ${cell} is on the wrong side of sea level`;
    if (surface[cell] !== LAND && stateOf[cell] !== NONE) yield `water cell ${cell} is claimed`;
    if (surface[cell] !== LAND) continue;
    // A strict descent also rules out a loop on land.
    if (!neighborsOf(mesh, cell).includes(below)) yield `cell ${cell} does not drain to a neighbour`;
    else if (elevationM[below] >= elevationM[cell]) yield `cell ${cell} drains uphill`;
  }
}

function* waterFaults(world: World): Faults {
  const { surface, downstreamCell, dischargeM3s, elevationM, rivers } = world;
  const riverOf = new Map<number, number>();
  for (const { id, cells } of rivers) {
    for (const [index, cell] of cells.slice(0, -1).entries()) {
      if (riverOf.has(cell)) yield `rivers ${id} and ${riverOf.get(cell)} share a cell`;
      riverOf.set(cell, id);
      if (surface[cell] !== LAND || downstreamCell[cell] !== cells[index + 1]) yield `river ${id} leaves its bed`;
      if (index > 0 && dischargeM3s[cell] < dischargeM3s[cells[index - 1]]) yield `river ${id} loses water`;
    }
  }
  for (const { id, cells } of rivers) {
    if (surface[cells.at(-1)] === LAND && !riverOf.has(cells.at(-1))) yield `river ${id} ends on dry land`;
  }
  for (const lake of floodPieces(world, (cell) => (surface[cell] === LAKE ? 0 : -1))) {
    const outlets = lake.filter((cell) => downstreamCell[cell] >= 0 && surface[downstreamCell[cell]] !== LAKE);
    const isSalt = lake.every((cell) => downstreamCell[cell] < 0);
    const outletCount = new Set(outlets.map((cell) => downstreamCell[cell])).size;
    if (outletCount !== (isSalt ? 0 : 1)) yield `the lake at ${lake[0]} has ${outletCount} outlets`;
    if (lake.some((cell) => elevationM[cell] !== elevationM[lake[0]])) yield `the lake at ${lake[0]} is not level`;
    if (outlets.some((cell) => elevationM[downstreamCell[cell]] >= elevationM[cell]))
      yield `the lake at ${lake[0]} drains uphill`;
  }
}

function* peopleFaults(world: World): Faults {
  const { mesh, surface, settlements, states, stateOf } = world;
  const townAt = new Map(settlements.map((town) => [town.cell, town]));
  if (townAt.size !== settlements.length) yield 'two towns share a cell';
  for (const { id, cell, kind, reason, population } of settlements) {
    if (surface[cell] !== LAND || stateOf[cell] === NONE) yield `town ${id} is not on a state's land`;
    if (kind === 'port' && !neighborsOf(mesh, cell).some((berth) => surface[berth] === SEA)) yield `port ${id} is dry`;
    if (!reason || population <= 0) yield `town ${id} has no reason or no people`;
  }
  for (const island of floodPieces(world, (cell) => (surface[cell] === LAND ? 0 : -1))) {
    const towns = island.flatMap((cell) => townAt.get(cell) ?? []);
    if (towns.length > 0 && !towns.some(({ kind }) => kind === 'port')) yield `the island at ${island[0]} has no port`;
    if (towns.length > 0 && island.some((cell) => stateOf[cell] === NONE))
      yield `the island at ${island[0]} is partly unclaimed`;
  }
  for (const piece of floodPieces(world, (cell) => stateOf[cell])) {
    if (!piece.some((cell) => townAt.has(cell))) yield `state ${stateOf[piece[0]]} has an empty exclave`;
  }
  for (const { id, capital } of states)
    if (stateOf[settlements[capital].cell] !== id) yield `state ${id} has lost its capital`;
}

function* nameFaults(world: World): Faults {
  const names = Object.values(world.names).flat();
  if (new Set(names).size !== names.length) yield 'a name is used twice';
  for (const [list, listNames] of Object.entries(world.names)) {
    if (listNames.length !== world[list].length || listNames.includes('')) yield `some ${list} have no name`;
  }
}

/** The first few ways in which a world breaks the rules that every world must keep. */
export function findFaults(world: World) {
  return [groundFaults, waterFaults, peopleFaults, nameFaults].flatMap((check) => [...check(world)].slice(0, 5));
}
