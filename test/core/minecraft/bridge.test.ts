import { describe, expect, test } from 'vitest';
import { createAlmanac } from '../../../core/almanac/almanac.ts';
import { landCard } from '../../../core/almanac/land-cards.ts';
import { surveyWorld } from '../../../core/cartography/chart.ts';
import { applyEdit } from '../../../core/editing/apply.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { cellSpacingKm, findCell } from '../../../core/geometry/mesh.ts';
import { ID } from '../../../core/layers/biomes.ts';
import { bridgeLayers } from '../../../core/minecraft/bridge.ts';
import { type Game, stackOfGame, USUAL_CUSTOM } from '../../../core/minecraft/game.ts';
import { locateStructures } from '../../../core/minecraft/structures.ts';
import { BIOME_INDEX } from '../../../core/regions/biome-table.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { createRecipe } from '../../../core/regions/recipe.ts';
import { LAND, type World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { findFaults } from '../invariants.ts';
import { chartOf, hashWorld, mean } from '../worlds.ts';
import { agreementOf, biomesUnder, makeAtlas } from './agreement.ts';

const game: Game = { seed: '42', version: '1.16', worldType: 'default' };
const areaOf = (width: number) => ({ x: 1 - width / 2, z: -width / 4, width, height: 0.75 * width });
const onlyBiome = (fixedBiome: number): Game => ({
  ...game,
  version: '1.8',
  worldType: 'customized',
  custom: { ...USUAL_CUSTOM, fixedBiome },
});
const editedStack = stackOfGame(game).map((layer) => (layer.rule === 'island' ? { ...layer, chance: 2 } : layer));

test.each([
  ['a few biomes', { game }, 400],
  ['a usual map', { game: { ...game, seed: '7', version: '1.7' } }, 8000],
  ['the largest map', { game: { ...game, seed: 'far', version: '1.13' } }, 50_000],
  ['large biomes', { game: { ...game, worldType: 'large-biomes' } }, 20_000],
  ['an edited stack', { game, stack: editedStack }, 12_000],
  ['nothing but desert', { game: onlyBiome(ID.desert) }, 2000],
] as const)('an atlas of %s is sound, and agrees with the seed on land and water', (_name, layers, width) => {
  const world = makeAtlas(layers, areaOf(width), 15_000, 40);
  expect(findFaults(world)).toEqual([]);
  expect(world.mesh.widthKm).toBe(3200);
  expect(agreementOf(world, biomesUnder(world, layers, areaOf(width)))).toBeGreaterThan(0.95);
});

test("biomes, heights and climate follow the seed's", () => {
  const world = makeAtlas({ game }, areaOf(20_000), 30_000);
  const under = biomesUnder(world, { game }, areaOf(20_000));
  const meanIn = (id: number, column: ArrayLike<number>) =>
    mean(Array.from(column).filter((_, cell) => under[cell] === id && world.surface[cell] === LAND));
  const isDesert = world.biome.map((biome) => Number(biome === BIOME_INDEX.desert));
  expect(meanIn(ID.desert, isDesert)).toBeGreaterThan(0.9);
  expect(meanIn(ID.desert, world.temperatureC)).toBeGreaterThan(18);
  expect(meanIn(ID.snowy_tundra, world.temperatureC)).toBeLessThan(-2);
  expect(meanIn(ID.jungle, world.precipitationMm)).toBeGreaterThan(4 * meanIn(ID.desert, world.precipitationMm));
  expect(meanIn(ID.plains, world.fertility)).toBeGreaterThan(3 * meanIn(ID.desert, world.fertility));
  expect(meanIn(ID.mountains, world.elevationM)).toBeGreaterThan(2 * meanIn(ID.plains, world.elevationM));
  expect(meanIn(ID.river, world.bedrockM)).toBeLessThan(meanIn(ID.forest, world.bedrockM));
});

test('an opened atlas is the same, and gives block coordinates', async () => {
  const world = makeAtlas({ game }, { x: -3000, z: 1000, width: 1600, height: 800 }, 8000);
  const opened = (await decodeWorld(await encodeWorld(world))) as World;
  expect(hashWorld(opened)).toEqual(hashWorld(world));
  const cell = findCell(world.mesh, 800, 400);
  const [x, z] = [world.mesh.siteX[cell] / 2 - 3000, world.mesh.siteY[cell] / 2 + 1000].map(Math.floor);
  expect(landCard(opened, cell).facts).toContainEqual(['Block', `x ${x}, z ${z}`]);
});

describe("an atlas and the seed's structures", () => {
  const area = { x: -8000, z: -4000, width: 16_000, height: 8000 };
  const world = makeAtlas({ game }, area, 30_000, 120);
  const villages = locateStructures({ game }, area, ['village']);
  const sites = locateStructures({ game }, area, ['desert_pyramid', 'jungle_temple', 'swamp_hut', 'igloo', 'monument']);
  const sitesOf = (of: World, year?: number) =>
    momentOf(of, year).landmarks.filter(({ kind, isGone }) => ['temple', 'monument'].includes(kind) && !isGone);

  /** Those of the structures that no thing both names and stands at. */
  function missing({ mesh }: World, structures: typeof sites, things: { cell: number; reason: string }[]) {
    const topKm = (mesh.heightKm - 1600) / 2;
    return structures.filter(({ x, z }) => {
      const { cell } = things.find(({ reason }) => reason.includes(`at x ${x}, z ${z}.`)) ?? {};
      const km = Math.hypot(mesh.siteX[cell] - (x - area.x) / 5, mesh.siteY[cell] - topKm - (z - area.z) / 5);
      return !(km < 1.5 * cellSpacingKm(mesh));
    });
  }

  test('every village is a town, which history never empties', () => {
    expect(villages.length).toBeGreaterThan(50);
    const living = momentOf(world).towns.filter(({ population }) => population > 0);
    expect(missing(world, villages, living)).toEqual([]);
    expect(findFaults(world)).toEqual([]);
  });

  test('the villages keep their towns on a map with margins, and when the towns are rolled again', () => {
    const { seed, settings } = world.recipe;
    const recipe = createRecipe(seed, { ...settings, heightKm: 2000, cells: 40_000 }, 0, { settlements: 1 });
    const other = generateWorld(recipe, { source: world.source });
    expect(missing(other, villages, other.settlements)).toEqual([]);
  });

  test('temples stand on land and monuments in water, on the map and in the inspector, in every year', () => {
    expect(new Set(sites.map(({ kind }) => kind)).size).toBe(5);
    for (const year of [0, 120]) expect(missing(world, sites, sitesOf(world, year))).toEqual([]);
    for (const { kind, cell } of sitesOf(world)) expect(world.surface[cell] === LAND).toBe(kind === 'temple');
    const mark = chartOf(world).landmarks.find(({ kind }) => kind === 'monument');
    const [card] = createAlmanac(surveyWorld(world)).inspect(120, { ...mark, reachKm: 1, landmark: mark.id }).cards;
    expect(card).toMatchObject({ kind: 'Monument', text: expect.stringMatching(/^The seed's monument at x/) });
  });

  test('the sites outlast an edit of the ground, and saving', async () => {
    const { world: edited } = applyEdit(world, { type: 'land', x: 0, y: 800, path: [[3200, 800]], radiusKm: 150 });
    const opened = (await decodeWorld(await encodeWorld(edited))) as World;
    expect(edited.elevationM).not.toEqual(world.elevationM);
    expect(hashWorld(opened)).toEqual(hashWorld(edited));
    expect(missing(opened, sites, sitesOf(opened))).toEqual([]);
  });
});

test.each([
  [game, { ...areaOf(400), height: 64 }, undefined, /too narrow/],
  [game, areaOf(80_000), undefined, /50,000 blocks/],
  [game, { ...areaOf(400), x: 29_999_900 }, undefined, /world border/],
  [game, areaOf(400), 0.1, /40 km wide/],
  [onlyBiome(ID.ocean), areaOf(400), undefined, /all ocean/],
])('refuses impossible atlas %#', (of, area, kmPerBlock, cause) => {
  expect(() => bridgeLayers({ game: of }, area, kmPerBlock)).toThrow(cause);
});
