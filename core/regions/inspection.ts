import { cellAreaKm2, distanceKm, findCell, neighborsOf, siteOf } from '../geometry/mesh.ts';
import type { Point } from '../geometry/plane.ts';
import { length, mix } from '../geometry/scalar.ts';
import { capitalize, formatNumber } from '../wording.ts';
import { BIOMES } from './biome-table.ts';
import { MINERALS } from './minerals.ts';
import type { River, Settlement } from './things.ts';
import { COMPASS } from './weather/winds.ts';
import { LAKE, LAND, NONE, SEA, type World } from './world.ts';

type Fact = [label: string, value: string];

export interface Card {
  /** What kind of thing it is. */
  kind: string;
  title: string;
  text?: string;
  facts: Fact[];
}

export interface Probe extends Point {
  /** How near a river must be to count as pointed at. */
  reachKm: number;
  /** The settlement whose symbol is pointed at. */
  settlement?: number;
}

export interface Inspection {
  latitude: number;
  cards: Card[];
}

/** Says what is at a place: the town, the river, the ground and the state, in that order. */
export type Inspector = (probe: Probe) => Inspection;

const SETTLEMENT_KINDS: Record<Settlement['kind'], string> = { farm: 'Farm town', mine: 'Mining town', port: 'Port' };

function townCard({ names, states }: World, { id, kind, population, reason }: Settlement): Card {
  const isCapital = states.some(({ capital }) => capital === id);
  return {
    kind: isCapital ? `Capital · ${SETTLEMENT_KINDS[kind]}` : SETTLEMENT_KINDS[kind],
    title: names.settlements[id],
    text: reason,
    facts: [['People', formatNumber(population)]],
  };
}

function riverCard(world: World, { id, cells }: River, cell: number, riverOf: Map<number, River>): Card {
  const { mesh, names } = world;
  const lengthKm = cells.slice(1).reduce((sum, below, index) => sum + distanceKm(mesh, cells[index], below), 0);
  const end = cells[cells.length - 1];
  const joined = riverOf.get(end);
  return {
    kind: 'River',
    title: names.rivers[id],
    facts: [
      ['Length', `${formatNumber(lengthKm)} km`],
      ['Flow here', `${formatNumber(world.dischargeM3s[cell])} m³/s`],
      ['Flows into', joined ? names.rivers[joined.id] : names.features[world.bodyOf[end]]],
    ],
  };
}

function climateFacts(world: World, cell: number): Fact[] {
  const directions = Object.keys(COMPASS);
  return [
    ['Temperature', `${formatNumber(world.temperatureC[cell], 1)} °C`],
    ['Rain', `${formatNumber(world.precipitationMm[cell])} mm a year`],
    ['Wind from', capitalize(directions[Math.round(world.windFromDegrees[cell] / 45) % directions.length])],
  ];
}

function landCard(world: World, cell: number): Card {
  const { names, tractOf, mineralRichness } = world;
  const facts: Fact[] = [
    ['Height', `${formatNumber(world.elevationM[cell])} m`],
    ...climateFacts(world, cell),
    ['Moisture', `${world.moisture[cell]}%`],
    ['Fertility', `${world.fertility[cell]} of 100`],
    ['Comfort', `${world.comfort[cell]} of 100`],
  ];
  if (mineralRichness[cell] > 0)
    facts.push([capitalize(MINERALS[world.mineral[cell]].name), `${mineralRichness[cell]} of 100`]);
  const places = [tractOf[cell], world.bodyOf[cell]].filter((id) => id !== NONE).map((id) => names.features[id]);
  return { kind: `Cell ${cell}`, title: BIOMES[world.biome[cell]].title, text: places.join(', '), facts };
}

function waterCard(world: World, cell: number): Card {
  const body = world.features[world.bodyOf[cell]];
  const surfaceM = world.surface[cell] === SEA ? 0 : world.elevationM[cell];
  const facts: Fact[] = [
    ['Depth', `${formatNumber(Math.max(1, surfaceM - world.erodedM[cell]))} m`],
    ['Area', `${formatNumber(body.areaKm2)} km²`],
    ...climateFacts(world, cell),
  ];
  if (world.surface[cell] === LAKE) facts.unshift(['Surface', `${formatNumber(surfaceM)} m`]);
  return { kind: `Cell ${cell} · ${BIOMES[world.biome[cell]].title}`, title: world.names.features[body.id], facts };
}

function stateCards(world: World): Card[] {
  const { names, stateOf } = world;
  const cellCounts = new Int32Array(world.states.length);
  for (let cell = 0; cell < stateOf.length; cell++) if (stateOf[cell] !== NONE) cellCounts[stateOf[cell]]++;
  return world.states.map(({ id, capital }) => {
    const towns = world.settlements.filter(({ cell }) => stateOf[cell] === id);
    return {
      kind: 'State',
      title: names.states[id],
      facts: [
        ['Capital', names.settlements[capital]],
        ['Area', `${formatNumber(cellCounts[id] * cellAreaKm2(world.mesh))} km²`],
        ['Towns', formatNumber(towns.length)],
        ['Townspeople', formatNumber(towns.reduce((people, town) => people + town.population, 0))],
        ['Language', world.languages[world.stateLanguages[id]].name],
      ],
    };
  });
}

/** The nearest river cell that is the pointed cell or within reach of the probe. */
function findRiverCell(
  { mesh }: World,
  probe: Probe,
  pointed: number,
  riverOf: Map<number, River>,
): number | undefined {
  const awayKm = (cell: number): number => length(mesh.siteX[cell] - probe.x, mesh.siteY[cell] - probe.y);
  const near = new Set([pointed]);
  for (const cell of near)
    for (const neighbor of neighborsOf(mesh, cell)) if (awayKm(neighbor) < probe.reachKm) near.add(neighbor);
  return [...near].filter((cell) => riverOf.has(cell)).sort((first, second) => awayKm(first) - awayKm(second))[0];
}

export function createInspector(world: World): Inspector {
  const { mesh, stateOf } = world;
  const riverOf = new Map(
    world.rivers.flatMap((river) => river.cells.slice(0, -1).map((cell) => [cell, river] as const)),
  );
  const townOf = new Map(world.settlements.map((town) => [town.cell, town]));
  const states = stateCards(world);
  return (probe) => {
    const pointed = world.settlements[probe.settlement ?? NONE]?.cell ?? findCell(mesh, probe.x, probe.y);
    const town = townOf.get(pointed);
    const riverCell = findRiverCell(world, probe, pointed, riverOf);
    const cards = [
      town && townCard(world, town),
      riverCell === undefined ? undefined : riverCard(world, riverOf.get(riverCell) as River, riverCell, riverOf),
      world.surface[pointed] === LAND ? landCard(world, pointed) : waterCard(world, pointed),
      states[stateOf[pointed]],
    ];
    const { northLatitude, southLatitude } = world.recipe.settings;
    const latitude = mix(Number(northLatitude), Number(southLatitude), siteOf(mesh, pointed).y / mesh.heightKm);
    return { latitude, cards: cards.filter((card) => card !== undefined) };
  };
}
