import { expect, test } from 'vitest';
import { positionOf } from '../../../core/cartography/chart/places.ts';
import { surveyWorld } from '../../../core/cartography/chart.ts';
import { createBiomeSampler } from '../../../core/formats/raster/biome-mask.ts';
import { metresOfValue, planHeightScale } from '../../../core/formats/raster/height-scale.ts';
import { heightSidecar } from '../../../core/formats/raster/height-sidecar.ts';
import { createHeightSampler } from '../../../core/formats/raster/heights.ts';
import { planPixels } from '../../../core/formats/raster/pixel-grid.ts';
import { FieldRow, fitField } from '../../../core/formats/raster/smooth-field.ts';
import { createWaterSampler } from '../../../core/formats/raster/water-mask.ts';
import { RASTER_PRESETS } from '../../../core/formats/raster-presets.ts';
import { cellsWhere, siteOf } from '../../../core/geometry/mesh.ts';
import { type Box, boxAround, type Point } from '../../../core/geometry/plane.ts';
import { InputError } from '../../../core/input-error.ts';
import { BIOME_INDEX } from '../../../core/regions/biome-table.ts';
import { LAND, SEA } from '../../../core/regions/world.ts';
import { makeWorld, mean } from '../worlds.ts';

const world = makeWorld(42, { cells: 20_000 });
const { mesh } = world;
const survey = surveyWorld(world);
const WHOLE = { left: 0, top: 0, right: mesh.widthKm, bottom: mesh.heightKm };

/** A biome mask traces the whole map, however small the area. */
function rastersOf(area: Box, widthPixels: number, { isSquare = false, hasBiomes = true } = {}) {
  const grid = planPixels({ widthPixels, isSquare }, area);
  const scale = planHeightScale(world, area);
  const samplers = [
    createHeightSampler(survey, grid, scale),
    createWaterSampler(survey, grid),
    ...(hasBiomes ? [createBiomeSampler(survey, grid)] : []),
  ];
  const [heights, water, biomes] = samplers.map((sample) => sample({ ...grid, top: 0, rows: grid.height }));
  const pixelAt = ({ x, y }: Point) =>
    Math.floor((y - grid.topKm) / grid.kmPerPixel) * grid.width + Math.floor((x - grid.leftKm) / grid.kmPerPixel);
  const metresAt = (point: Point) => metresOfValue(scale, heights[pixelAt(point)]);
  return { grid, scale, samplers, heights, water, biomes, pixelAt, metresAt };
}

const whole = rastersOf(WHOLE, 1600);
const tall = rastersOf({ left: 400, top: 400, right: 700, bottom: 900 }, 513, { isSquare: true });

test('a sloping plane comes through the irregular mesh with no facets', () => {
  const plane = mesh.siteX.map((x, cell) => 3 * x - 2 * mesh.siteY[cell]);
  const row = new FieldRow(fitField(mesh, plane, { left: 500, top: 500, right: 900, bottom: 510 }));
  row.moveTo(505);
  const slope = { value: 0, east: 0, south: 0 };
  for (let x = 500; x < 900; x += 1.7) {
    row.readSlope(x, slope);
    expect(Math.hypot(slope.east - 3, slope.south + 2)).toBeLessThan(0.05);
  }
});

test.each([
  ['the map', whole],
  ['a padded square', tall],
])(
  'over %s, heights and both masks agree on every pixel of sea and lake',
  (_name, { scale, heights, water, biomes }) => {
    const faults = heights.filter((value, pixel) => {
      const isSea = biomes[pixel] <= BIOME_INDEX.shelf;
      const isStillWater = biomes[pixel] <= BIOME_INDEX['salt-lake'];
      return (
        value === scale.seaLevelValue || value < scale.seaLevelValue !== isSea || (isStillWater && water[pixel] < 255)
      );
    });
    expect(faults).toHaveLength(0);
  },
);

test('a pixel is the same in any strip', () => {
  for (const { grid, samplers, heights, water, biomes } of [whole, tall]) {
    [heights, water, biomes].forEach((all, index) => {
      const strip = samplers[index]({ ...grid, top: 301, rows: 7 });
      expect(strip).toEqual(all.subarray(301 * grid.width, 308 * grid.width));
    });
  }
});

test("the cells' own land, heights and biomes come back, and the range cuts off no peak", () => {
  const { scale, heights, biomes, pixelAt, metresAt } = whole;
  const sites = Array.from(mesh.siteX, (_, cell) => siteOf(mesh, cell));
  const share = (holds: (site: Point, cell: number) => boolean) =>
    mean(sites.map((site, cell) => Number(holds(site, cell))));
  expect(
    share((site, cell) => heights[pixelAt(site)] < scale.seaLevelValue === (world.surface[cell] === SEA)),
  ).toBeGreaterThan(0.998);
  expect(share((site, cell) => biomes[pixelAt(site)] === world.biome[cell])).toBeGreaterThan(0.995);
  const land = cellsWhere(mesh, (cell) => world.surface[cell] === LAND);
  expect(mean(land.map((cell) => Math.abs(metresAt(sites[cell]) - world.elevationM[cell])))).toBeLessThan(80);
  expect(heights.some((value) => value === 0 || value === 65_535)).toBe(false);
});

test('a lake is level, at its own height', () => {
  expect(world.lakes.length).toBeGreaterThan(5);
  for (const { cell } of world.lakes) expect(whole.metresAt(siteOf(mesh, cell))).toBeCloseTo(world.elevationM[cell], 0);
});

test('rivers are wet, and run downhill along the floors of valleys', () => {
  const { cells } = world.rivers.reduce((longest, river) =>
    river.cells.length > longest.cells.length ? river : longest,
  );
  const course = cells.slice(2, -2).map((cell) => survey.courseOf.get(cell) as Point);
  const sections = course.map((point) => {
    const { metresAt, water, pixelAt } = rastersOf(boxAround(point, 8), 129, { hasBiomes: false });
    const banksM = [-7, 7].flatMap((km) => [
      metresAt({ ...point, x: point.x + km }),
      metresAt({ ...point, y: point.y + km }),
    ]);
    return { bedM: metresAt(point), bankM: mean(banksM), wetness: water[pixelAt(point)] };
  });
  expect(sections.filter(({ wetness }) => wetness !== 255)).toEqual([]);
  expect(sections.filter(({ bedM }, index) => bedM > sections[index - 1]?.bedM + 1)).toEqual([]);
  expect(mean(sections.map(({ bedM, bankM }) => Number(bankM > bedM)))).toBeGreaterThan(0.8);
});

test('towns stand above the sea', () => {
  const drowned = world.settlements.filter(({ cell }) => whole.metresAt(positionOf(survey, cell)) < 0);
  expect(drowned.length / world.settlements.length).toBeLessThan(0.02);
});

test('a square keeps the proportions of its area, and is padded with sea that the land slopes down to', () => {
  const { grid, scale, heights } = tall;
  expect([grid.height, grid.leftKm, grid.topKm, grid.kmPerPixel]).toEqual([513, 300, 400, 500 / 513]);
  const row = heights.subarray(200 * 513, 201 * 513);
  expect([row[0], row[256], row[512]].map((value) => value > scale.seaLevelValue)).toEqual([false, true, false]);
  const steepestM =
    Math.max(...row.slice(1).map((value, index) => Math.abs(value - row[index]))) * scale.metresPerValue;
  expect(steepestM).toBeLessThan(200);
});

function sidecarOf(preset: string) {
  const request = { ...RASTER_PRESETS[preset], format: 'raw' as const };
  return JSON.parse(JSON.stringify(heightSidecar(request, planPixels(request, WHOLE), whole.scale)));
}

test("each engine's numbers put the sea at its own sea level, and keep the heights true", () => {
  const { unreal, seaLevelValue, metresAt65535, metresPerPixel } = sidecarOf('unreal-1009');
  const { scale, locationZ } = unreal.trueSize;
  const unrealCm = (value: number) => locationZ + ((value - 32_768) / 65_536) * 512 * scale.z;
  expect(unrealCm(seaLevelValue)).toBeCloseTo(0, 0);
  expect(unrealCm(65_535) / 100).toBeCloseTo(metresAt65535, 1);
  expect(scale.x / 100).toBeCloseTo(metresPerPixel, 2);

  const { terrainSize, positionY, shrunkTimes } = sidecarOf('unity-513').unity.largest;
  expect(terrainSize.x).toBe(100_000);
  expect(positionY + (terrainSize.y * seaLevelValue) / 65_535).toBeCloseTo(0, 2);
  expect((positionY + terrainSize.y) * shrunkTimes).toBeCloseTo(metresAt65535, 1);

  const { fromImage: from, toMinecraft: to } = sidecarOf('worldpainter').worldpainter;
  expect(to.low + ((seaLevelValue - from.low) / (from.high - from.low)) * (to.high - to.low)).toBeCloseTo(62, 1);
  expect([from.low >= 0, from.high <= 65_535, to.low >= -64, to.high <= 319]).not.toContain(false);
});

test('sizes past the limits are refused, with the limit', () => {
  for (const widthPixels of [63, 16_385, 100.5, Number.NaN])
    expect(() => planPixels({ widthPixels }, WHOLE)).toThrow(/from 64 to 16,384 pixels wide/);
  expect(() => planPixels({ widthPixels: 1000 }, { ...WHOLE, right: 2 })).toThrow(InputError);
});
