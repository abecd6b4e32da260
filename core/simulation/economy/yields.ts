import { bestCell } from '../../geometry/clusters.ts';
import { cellSpacingKm, findCell } from '../../geometry/mesh.ts';
import { bell, cosine, sine, smoothstep } from '../../geometry/scalar.ts';
import { BIOMES, type BiomeId } from '../../regions/biome-table.ts';
import { MINERALS } from '../../regions/minerals.ts';
import { LAND, NONE, SEA, type World } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import type { Town } from '../gauges.ts';
import type { Moment } from '../moment.ts';
import { GOOD_INDEX, GOODS, type GoodId } from './goods.ts';

type Yields = Partial<Record<GoodId, number>>;

/** What a town could supply, in thousands of people's needs, if all its land were of one biome. */
const BIOME_YIELDS: Readonly<Record<BiomeId, Yields>> = {
  trench: { fish: 20 },
  'deep-sea': { fish: 25 },
  'open-sea': { fish: 50 },
  shelf: { fish: 85 },
  lake: { fish: 60 },
  'salt-lake': { salt: 400 },
  shore: { livestock: 6, fish: 10 },
  glacier: {},
  rock: { livestock: 1 },
  tundra: { livestock: 6, furs: 70 },
  'alpine-meadow': { livestock: 22, furs: 15 },
  taiga: { timber: 30, furs: 110, livestock: 3 },
  'cold-desert': { livestock: 5, salt: 12 },
  steppe: { livestock: 30 },
  prairie: { livestock: 18, timber: 2 },
  'broadleaf-forest': { timber: 28, livestock: 7, furs: 8 },
  'temperate-rain-forest': { timber: 42, furs: 20, livestock: 4 },
  shrubland: { livestock: 16, timber: 3 },
  desert: { livestock: 3, salt: 16 },
  savanna: { livestock: 22, timber: 4, spices: 8 },
  'monsoon-forest': { timber: 24, spices: 60, livestock: 4 },
  'rain-forest': { timber: 28, spices: 110 },
  marsh: { fish: 25, livestock: 4, furs: 10 },
  mangrove: { fish: 35, timber: 12 },
};

// The rest are in the same thousands, for land that is all of the best kind.
const GRAIN = 26;
const WINE = 55;
const RIVER_FISH = 22;
const SALT_PANS = 90;
const DEPOSIT = 420;

const MINERAL_GOODS: Readonly<Record<string, GoodId>> = {
  silver: 'treasure',
  gold: 'treasure',
  gems: 'treasure',
  salt: 'salt',
};

/** A town works the land out to this share of the usual distance between towns. */
const REACH_SPACINGS = 0.45;
const SAMPLES = 24;
/** Samples lie on a sunflower's spiral, which covers a disc evenly. */
const SPIRAL = Array.from({ length: SAMPLES }, (_, index) => {
  const reach = Math.sqrt(index / SAMPLES);
  return { x: reach * cosine(137.5 * index), y: reach * sine(137.5 * index) };
});

const BIOME_ROWS = BIOMES.map(({ id }) => GOODS.map((good) => BIOME_YIELDS[id][good.id] ?? 0));

function minedAt({ mineral }: World, cell: number): GoodId {
  return MINERAL_GOODS[MINERALS[mineral[cell]].name] ?? 'ore';
}

function addYields({ world, works }: Age, cell: number, totals: Float64Array): void {
  const { surface, temperatureC, precipitationMm } = world;
  const amounts = BIOME_ROWS[world.biome[cell]];
  for (let good = 0; good < amounts.length; good++) totals[good] += amounts[good];
  if (surface[cell] === SEA) {
    totals[GOOD_INDEX.salt] +=
      SALT_PANS * smoothstep(8, 22, temperatureC[cell]) * smoothstep(1100, 300, precipitationMm[cell]);
  }
  if (surface[cell] !== LAND) return;
  const fertility = world.fertility[cell] / 100;
  totals[GOOD_INDEX.grain] += GRAIN * fertility;
  totals[GOOD_INDEX.wine] +=
    WINE * fertility * bell(temperatureC[cell] - 15, 7) * bell(precipitationMm[cell] - 700, 600);
  if (works.riverOf[cell] !== NONE) totals[GOOD_INDEX.fish] += RIVER_FISH;
  totals[GOOD_INDEX[minedAt(world, cell)]] += (DEPOSIT * world.mineralRichness[cell]) / 100;
}

function sampleAround({ world: { mesh }, spacingKm }: Moment, home: number): number[] {
  const reachKm = Math.max(REACH_SPACINGS * spacingKm, cellSpacingKm(mesh));
  return SPIRAL.map(({ x, y }) => findCell(mesh, mesh.siteX[home] + x * reachKm, mesh.siteY[home] + y * reachKm, home));
}

/** How many people's needs of each good the land and water around a cell can meet. */
export function surveyYields(age: Age, home: number): number[] {
  const totals = new Float64Array(GOODS.length);
  for (const cell of sampleAround(age, home)) addYields(age, cell, totals);
  return Array.from(totals, (thousands) => Math.round((1000 * thousands) / SAMPLES));
}

/** The mineral that gives a town most of its ore or its treasure. */
export function depositOf(moment: Moment, town: Town, good: GoodId): string {
  const { world } = moment;
  const richest = bestCell(sampleAround(moment, town.cell), (cell) =>
    minedAt(world, cell) === good ? world.mineralRichness[cell] : -1,
  );
  return MINERALS[world.mineral[richest]].name;
}
