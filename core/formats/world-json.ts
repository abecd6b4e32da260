import { type Listing, listMoment } from '../almanac/listing.ts';
import { listLore } from '../editing/lore.ts';
import type { Lore } from '../editing/marks.ts';
import { type MapSize, NO_CELL, neighborsOf } from '../geometry/mesh.ts';
import type { Box } from '../geometry/plane.ts';
import { InputError } from '../input-error.ts';
import { parseSeed } from '../random/seed.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { MINERALS } from '../regions/minerals.ts';
import { LAND, NONE, SURFACES } from '../regions/world.ts';
import { type Plague, TOWN_KINDS, type Town, type War } from '../simulation/gauges.ts';
import { isInhabited, type Moment, stateAt, statesOfCells } from '../simulation/moment.ts';
import { portsOf, RANKS, rankOf } from '../simulation/network/network.ts';
import { refer } from '../simulation/phrases.ts';
import { crownOf } from '../simulation/politics/crown.ts';
import { spell } from '../simulation/spelling.ts';

/** Float32 values are given to so many parts of their unit, which drops only digits that mean nothing. */
function rounded(values: Float32Array, parts: number): number[] {
  return Array.from(values, (value) => Math.round(value * parts) / parts);
}

/** Each column is made only when it is written, so a large world never holds them all as text. */
function cellColumns(moment: Moment): Record<string, () => unknown[]> {
  const { world } = moment;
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
    state: () => Array.from(statesOfCells(moment)),
  };
}

function settlementsOf(moment: Moment, towns: Town[]): object[] {
  const ports = portsOf(moment);
  return towns.filter(isInhabited).map(({ id, name, kind, cell, population, wealth, year, reason }) => ({
    id,
    name,
    kind: TOWN_KINDS[kind],
    cell,
    population,
    port: ports.has(id),
    state: stateAt(moment, cell),
    wealth,
    founded: year,
    reason: spell(moment, reason),
  }));
}

function loreOf(moment: Moment, { rulers, wars, plagues }: Listing): object {
  const named = (target: Lore, id: number): object => ({ id, name: spell(moment, refer[target](id)) });
  const course = ({ year, endYear, deaths }: War | Plague): object => ({
    year,
    endYear: endYear === NONE ? null : endYear,
    deaths,
  });
  return {
    rulers: rulers.map(({ id, state, year, temper }) => ({ ...named('ruler', id), state, year, temper })),
    wars: wars.map((war) => ({
      ...named('war', war.id),
      attacker: war.attacker,
      defender: war.defender,
      ...course(war),
    })),
    plagues: plagues.map((plague) => ({ ...named('plague', plague.id), origin: plague.origin, ...course(plague) })),
    languages: listLore(moment, 'language').map(({ id }) => named('language', id)),
  };
}

function lists(moment: Moment, { towns, states, routes, landmarks, events, rivers, features }: Listing): object {
  const { world } = moment;
  const { names } = world;
  const told = (phrase: string): string => spell(moment, phrase);
  return {
    rivers: rivers.map(({ id, cells }) => ({ id, name: names.rivers[id], cells })),
    features: features.map((feature) => ({ ...feature, name: names.features[feature.id] })),
    settlements: settlementsOf(moment, towns),
    ruins: towns
      .filter((town) => !isInhabited(town))
      .map(({ id, name, cell, woe }) => ({ id, name, cell, event: woe })),
    states: states.map(({ id, name, capital, language, year }) => ({
      id,
      name,
      capital: towns.some((town) => town.id === capital) ? capital : NONE,
      language: told(refer.language(language)),
      founded: year,
      ruler: told(crownOf(moment, id)),
    })),
    routes: routes.map(({ id, kind, cells, traffic }) => ({ id, kind, cells, traffic, rank: RANKS[rankOf(traffic)] })),
    landmarks: landmarks.map(({ id, kind, name, cell, reason, isKept }) => ({
      id,
      kind,
      name: told(name),
      cell,
      reason: told(reason),
      abandoned: !isKept,
    })),
    pins: world.marks.placards.map(({ id, target, name, x, y }) => ({ id, kind: target, name, x, y })),
    notes: Object.entries(world.marks.tags).flatMap(([key, { note }]) => (note ? [{ of: key, note }] : [])),
    events: events.map(({ id, year, kind, text, cause, cell, towns: settlements, states: involved, isGreat }) => ({
      id,
      year,
      kind,
      text: told(text),
      cause: told(cause),
      cell,
      settlements,
      states: involved,
      great: isGreat,
    })),
  };
}

/** The JSON export can only be of the whole map, because a cell's id is its index. */
export function checkWholeMap({ left, top, right, bottom }: Box, { widthKm, heightKm }: MapSize): void {
  if (left > 0 || top > 0 || right < widthKm || bottom < heightKm)
    throw new InputError('The JSON export is always of the whole map. For a part of it, export GeoJSON or CSV.');
}

/** The JSON export of one year, in pieces. */
export function* worldJson(moment: Moment, listing: Listing = listMoment(moment)): Generator<string> {
  const { world, year } = moment;
  const { widthKm, heightKm } = world.mesh;
  const seed = listing.seed === undefined ? '' : String(parseSeed(listing.seed));
  const head = { seed, year, widthKm, heightKm, settings: world.recipe.settings };
  yield `${JSON.stringify(head).slice(0, -1)},"cells":{`;
  for (const [index, [name, values]] of Object.entries(cellColumns(moment)).entries()) {
    yield `${index > 0 ? ',' : ''}"${name}":${JSON.stringify(values())}`;
  }
  yield `},${JSON.stringify({ ...lists(moment, listing), ...loreOf(moment, listing) }).slice(1)}\n`;
}
