import { NO_CELL, neighborsOf } from '../geometry/mesh.ts';
import { parseSeed } from '../random/seed.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { MINERALS } from '../regions/minerals.ts';
import { LAND, SURFACES, type World } from '../regions/world.ts';

/** Float32 values are given to so many parts of their unit, which drops only digits that mean nothing. */
function rounded(values: Float32Array, parts: number): number[] {
  return Array.from(values, (value) => Math.round(value * parts) / parts);
}

/** Each column is made only when it is written, so a large world never holds them all as text. */
function cellColumns(world: World): Record<string, () => unknown[]> {
  const { mesh, surface, mineralRichness } = world;
  return {
    x: () => rounded(mesh.siteX, 1000),
    y: () => rounded(mesh.siteY, 1000),
    neighbors: () => Array.from(mesh.siteX, (_, cell) => neighborsOf(mesh, cell)),
    elevation: () => rounded(world.elevationM, 1000),
    surface: () => Array.from(surface, (kind) => SURFACES[kind]),
    flowsTo: () => Array.from(world.downstreamCell, (below, cell) => (surface[cell] === LAND ? below : NO_CELL)),
    discharge: () => rounded(world.dischargeM3s, 1000),
    temperature: () => rounded(world.temperatureC, 100),
    precipitation: () => Array.from(world.precipitationMm),
    windFrom: () => Array.from(world.windFromDegrees),
    moisture: () => Array.from(world.moisture),
    biome: () => Array.from(world.biome, (biome) => BIOMES[biome].id),
    fertility: () => Array.from(world.fertility),
    comfort: () => Array.from(world.comfort),
    mineral: () => Array.from(world.mineral, (kind, cell) => (mineralRichness[cell] > 0 ? MINERALS[kind].name : null)),
    mineralRichness: () => Array.from(mineralRichness),
    body: () => Array.from(world.bodyOf),
    tract: () => Array.from(world.tractOf),
    state: () => Array.from(world.stateOf),
  };
}

function lists(world: World): object {
  const { names } = world;
  return {
    rivers: world.rivers.map(({ id, cells }) => ({ id, name: names.rivers[id], cells })),
    features: world.features.map((feature) => ({ ...feature, name: names.features[feature.id] })),
    settlements: world.settlements.map(({ id, kind, cell, population, reason }) => ({
      id,
      name: names.settlements[id],
      kind,
      cell,
      population,
      port: kind === 'port',
      state: world.stateOf[cell],
      reason,
    })),
    states: world.states.map(({ id, capital }) => ({
      id,
      name: names.states[id],
      capital,
      language: world.languages[world.stateLanguages[id]].name,
    })),
    routes: [],
    events: [],
  };
}

/** The JSON export, in pieces to be written one after another. */
export function* worldJson(world: World): Generator<string> {
  const { widthKm, heightKm } = world.mesh;
  const head = {
    seed: String(parseSeed(world.recipe.seed)),
    year: 0,
    widthKm,
    heightKm,
    settings: world.recipe.settings,
  };
  yield `${JSON.stringify(head).slice(0, -1)},"cells":{`;
  for (const [index, [name, values]] of Object.entries(cellColumns(world)).entries()) {
    yield `${index > 0 ? ',' : ''}"${name}":${JSON.stringify(values())}`;
  }
  yield `},${JSON.stringify(lists(world)).slice(1)}\n`;
}
