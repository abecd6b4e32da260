import { type Mesh, NO_CELL, neighborsOf, slotOf } from '../../geometry/mesh.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import { MINERALS } from '../../regions/minerals.ts';
import { COLUMNS, type ColumnName, LAND, NONE, type Results, SEA, SURFACES, type World } from '../../regions/world.ts';
import { damaged } from './archive.ts';

// A checksum shows only that a file is as it was written. These checks show that drawing it can neither read out of
// range nor loop for ever, whoever wrote it.

export function demand(isSound: boolean, cause: string): void {
  if (!isSound) throw damaged(cause);
}

export function isWithin(given: ArrayLike<number>, low: number, high: number): boolean {
  // A loop that met every kind of array would be several times slower than this copy.
  const values = new Float64Array(given);
  for (let index = 0; index < values.length; index++)
    if (!(values[index] >= low && values[index] <= high)) return false;
  return true;
}

/** A neighbour that is no cell has no ring, and so fails too. */
function areNeighborsMutual(mesh: Mesh): boolean {
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (mesh.neighborStart[cell + 1] - mesh.neighborStart[cell] < 3) return false;
    for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
      if (slotOf(mesh, mesh.neighbors[slot], cell) < 0) return false;
    }
  }
  return true;
}

function checkMesh(mesh: Mesh): void {
  demand(isWithin(mesh.siteX, 0, mesh.widthKm) && isWithin(mesh.siteY, 0, mesh.heightKm), 'a cell lies off the map');
  demand(areNeighborsMutual(mesh), 'its cells do not fit together');
}

function checkColumns(world: Results): void {
  const ranges: Partial<Record<ColumnName, [number, number]>> = {
    isSea: [0, 1],
    surface: [0, SURFACES.length - 1],
    downstreamCell: [NO_CELL, world.mesh.cellCount - 1],
    dischargeM3s: [0, 1e12],
    mineral: [0, MINERALS.length - 1],
    biome: [0, BIOMES.length - 1],
    givenBiome: [0, BIOMES.length],
    bodyOf: [0, world.features.length - 1],
    tractOf: [NONE, world.features.length - 1],
    stateOf: [NONE, world.states.length - 1],
  };
  for (const name of Object.keys(COLUMNS) as ColumnName[]) {
    const [low, high] = ranges[name] ?? [-1e6, 1e6];
    demand(isWithin(world[name], low, high), `${name} holds a value out of range`);
  }
}

function doesAllLandDrain({ mesh, surface, downstreamCell }: Results): boolean {
  // Each walk marks its cells with its start, so meeting its own mark is a loop.
  const walkOf = new Int32Array(mesh.cellCount).fill(NO_CELL);
  for (let start = 0; start < mesh.cellCount; start++) {
    const below = downstreamCell[start];
    if (below === NO_CELL ? surface[start] === LAND : slotOf(mesh, start, below) < 0) return false;
    let cell = start;
    for (; cell !== NO_CELL && walkOf[cell] === NO_CELL; cell = downstreamCell[cell]) walkOf[cell] = start;
    if (cell !== NO_CELL && walkOf[cell] === start) return false;
  }
  return true;
}

/** A stream is drawn to the point where it meets a larger one, which there must be. */
function doStreamsGrow({ surface, downstreamCell, dischargeM3s }: Results): boolean {
  for (let cell = 0; cell < surface.length; cell++) {
    const below = downstreamCell[cell];
    if (surface[cell] === LAND && surface[below] === LAND && dischargeM3s[below] < dischargeM3s[cell]) return false;
  }
  return true;
}

function doRiversKeepTheirBeds({ rivers, surface, downstreamCell }: Results): boolean {
  return rivers.every(({ cells }) =>
    cells.every(
      (cell, index) => index === 0 || (surface[cells[index - 1]] === LAND && downstreamCell[cells[index - 1]] === cell),
    ),
  );
}

function checkThings(world: Results): void {
  const { mesh, rivers, lakes, features, settlements, states, languages, names } = world;
  for (const list of [rivers, lakes, features, settlements, states, languages]) {
    demand(
      list.every(({ id }, index) => id === index),
      'its ids are out of order',
    );
  }
  for (const list of ['rivers', 'features', 'settlements', 'states'] as const) {
    demand(names[list].length === world[list].length, `some ${list} have no name`);
  }
  const cells = [...[...lakes, ...features].map(({ cell }) => cell), ...lakes.flatMap((lake) => lake.outletCell ?? [])];
  demand(isWithin(cells, 0, mesh.cellCount - 1), 'a lake or a feature lies off the map');
  demand(doRiversKeepTheirBeds(world), 'a river leaves its bed');
  const areas = features.map(({ areaKm2 }) => areaKm2);
  demand(isWithin(areas, 0, 2 * mesh.widthKm * mesh.heightKm), 'a feature has no possible area');
  demand(
    features.every(({ id, cell, areaKm2 }) => areaKm2 === 0 || world.bodyOf[cell] === id || world.tractOf[cell] === id),
    'a feature has no cells',
  );
}

/** The founding's towns and states stand on the ground as it was before any edit. */
export function checkFounding(world: Results): void {
  const { mesh, surface, settlements, states, stateOf, languages, stateLanguages } = world;
  demand(
    settlements.every(({ cell }) => surface[cell] === LAND),
    'a settlement is not on land',
  );
  demand(new Set(settlements.map(({ cell }) => cell)).size === settlements.length, 'two settlements share a cell');
  demand(
    settlements.every(({ cell }) => stateOf[cell] !== NONE) &&
      stateOf.every((state, cell) => state === NONE || surface[cell] === LAND),
    'its first states do not fit its land',
  );
  demand(
    settlements.every(
      ({ kind, cell }) => kind !== 'port' || neighborsOf(mesh, cell).some((berth) => surface[berth] === SEA),
    ),
    'a port is not on the sea',
  );
  demand(
    states.every(
      ({ id, capital }) => stateOf[settlements[capital]?.cell] === id && stateLanguages[id] < languages.length,
    ),
    'a state has no capital or language',
  );
}

export function checkGround(world: Results): void {
  checkColumns(world);
  demand(doesAllLandDrain(world), 'some of its land does not drain');
  demand(doStreamsGrow(world), 'a stream loses water');
  checkThings(world);
}

export function checkSoundness(world: Results & Pick<World, 'recipe'>): void {
  const { mesh, recipe } = world;
  const { widthKm, heightKm, cells } = recipe.settings;
  demand(
    mesh.widthKm === widthKm && mesh.heightKm === heightKm && mesh.cellCount === cells,
    'its size is not that of its settings',
  );
  checkMesh(mesh);
  checkGround(world);
}
