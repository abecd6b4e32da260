import { describe, expect, test } from 'vitest';
import { cellsWhere, distanceKm, findCell, neighborsOf } from '../../../core/geometry/mesh.ts';
import { BIOMES } from '../../../core/regions/biome-table.ts';
import { isDecent } from '../../../core/regions/naming/decency.ts';
import { surveyHarbours } from '../../../core/regions/sites/survey.ts';
import { TEMPLATE_NAMES } from '../../../core/regions/terrain/templates.ts';
import { riverDischargeM3s } from '../../../core/regions/water.ts';
import { LAND, type World } from '../../../core/regions/world.ts';
import { makeWorld, mean } from '../worlds.ts';
import { measureRiverLaws } from './river-laws.ts';

const world = makeWorld('geography');
const { mesh } = world;
const landOf = (of: World) => cellsWhere(of.mesh, (cell) => of.surface[cell] === LAND);
const land = landOf(world);
const meanOf = (column: ArrayLike<number>, cells: number[]) => mean(cells.map((cell) => column[cell]));
const townsOf = (kind: string) => world.settlements.filter((town) => town.kind === kind).map(({ cell }) => cell);

// An archipelago's islands are too small for high orders of stream, which the ratio is fitted to; see docs/figures.md.
test.each(TEMPLATE_NAMES.filter((name) => name !== 'archipelago'))('rivers of %s scale like real ones', (template) => {
  const laws = [1, 2, 3].map((seed) => measureRiverLaws(makeWorld(`rivers ${seed}`, { template })));
  const hack = mean(laws.map((law) => law.hack));
  const horton = mean(laws.map((law) => law.horton));
  expect(hack).toBeGreaterThan(0.5);
  expect(hack).toBeLessThan(0.7);
  expect(horton).toBeGreaterThan(3);
  expect(horton).toBeLessThan(5.5);
});

test.each([10, 36, 80])('a land share of %i is met', (landShare) => {
  const { isSea } = makeWorld(2, { cells: 20_000, landShare });
  expect(Math.abs(100 * (1 - mean(isSea)) - landShare)).toBeLessThan(2);
});

describe('climate', () => {
  test.each([
    ['west', -90],
    ['east', 90],
  ])('with the wind from the %s, the lee of a range is drier', (wind, upwindKm) => {
    const windy = makeWorld('shadow', { cells: 30_000, template: 'pangaea', wind });
    const crests = landOf(windy).filter((cell) => windy.elevationM[cell] > 2500);
    const beside = (offsetKm: number) =>
      crests.map((cell) => findCell(windy.mesh, windy.mesh.siteX[cell] + offsetKm, windy.mesh.siteY[cell], cell));
    expect(meanOf(windy.precipitationMm, beside(-upwindKm))).toBeLessThan(
      0.6 * meanOf(windy.precipitationMm, beside(upwindKm)),
    );
  });

  test('it is colder toward the pole and on high ground', () => {
    const band = (from: number, to: number) => land.filter((cell) => mesh.siteY[cell] > from && mesh.siteY[cell] < to);
    expect(meanOf(world.temperatureC, band(0, 400))).toBeLessThan(meanOf(world.temperatureC, band(1400, 1800)) - 12);
    const [high, low] = [(metres) => metres > 1500, (metres) => metres < 300].map((test) =>
      band(700, 1100).filter((cell) => test(world.elevationM[cell])),
    );
    expect(meanOf(world.temperatureC, high)).toBeLessThan(meanOf(world.temperatureC, low) - 6);
  });

  test('coasts have both warm and cold currents', () => {
    expect(world.currentDeciC.some((tenths) => tenths > 20)).toBe(true);
    expect(world.currentDeciC.some((tenths) => tenths < -20)).toBe(true);
  });

  test('a dry world has salt lakes where a wet one has outlets', () => {
    const [dry, wet] = [0.2, 2].map(
      (wetness) => makeWorld('lakes', { cells: 30_000, template: 'pangaea', wetness }).lakes,
    );
    const saltShare = (lakes: World['lakes']) => mean(lakes.map(({ outletCell }) => Number(outletCell === null)));
    expect(saltShare(dry)).toBeGreaterThan(0.5);
    expect(saltShare(wet)).toBeLessThan(0.2);
  });
});

describe('the land', () => {
  test('has at least 14 land biomes and four depths of sea', () => {
    const ids = new Set(Array.from(world.biome, (biome) => BIOMES[biome].id));
    expect([...ids]).toEqual(expect.arrayContaining(['shelf', 'open-sea', 'deep-sea', 'trench', 'shore']));
    expect(new Set(land.map((cell) => world.biome[cell])).size).toBeGreaterThan(14);
  });

  test('is richer in minerals in the mountains', () => {
    const mountains = land.filter((cell) => world.elevationM[cell] > 1500);
    expect(meanOf(world.mineralRichness, mountains)).toBeGreaterThan(1.5 * meanOf(world.mineralRichness, land));
  });

  test('is more fertile and comfortable by rivers', () => {
    const banks = world.rivers.flatMap(({ cells }) => cells.slice(0, -1));
    expect(meanOf(world.fertility, banks)).toBeGreaterThan(1.3 * meanOf(world.fertility, land));
    expect(meanOf(world.comfort, banks)).toBeGreaterThan(meanOf(world.comfort, land));
  });
});

describe('people', () => {
  test('settle where their living is', () => {
    const harbours = surveyHarbours(world);
    const seaShare = (cells: number[]) => mean(cells.map((cell) => harbours.get(cell).seaShare));
    expect(meanOf(world.fertility, townsOf('farm'))).toBeGreaterThan(1.5 * meanOf(world.fertility, land));
    expect(meanOf(world.mineralRichness, townsOf('mine'))).toBeGreaterThan(3 * meanOf(world.mineralRichness, land));
    expect(seaShare(townsOf('port'))).toBeLessThan(0.85 * seaShare([...harbours.keys()]));
  });

  test('found about as many ports on fine cells as on coarse', () => {
    const fine = makeWorld('geography', { cells: 500_000 }).settlements.filter(({ kind }) => kind === 'port');
    expect(fine.length).toBeGreaterThan(0.7 * townsOf('port').length);
  });

  test('leave the ice empty', () => {
    const cold = makeWorld(5, { cells: 3000, template: 'inland-sea' });
    expect(Array.from(cold.biome, (biome) => BIOMES[biome].id)).toContain('glacier');
    expect(cold.settlements.filter(({ cell }) => BIOMES[cold.biome[cell]].id === 'glacier')).toEqual([]);
  });

  test('found several hundred towns, well apart', () => {
    const cells = world.settlements.map(({ cell }) => cell);
    const nearestKm = cells.map((cell) =>
      Math.min(...cells.filter((other) => other !== cell).map((other) => distanceKm(mesh, cell, other))),
    );
    expect(cells.length).toBeGreaterThan(300);
    expect(nearestKm.filter((km) => km < 30).length).toBeLessThan(0.02 * cells.length);
  });

  test.each([1, 60])('make %i states', (states) => {
    expect(new Set(makeWorld(4, { cells: 10_000, states }).stateOf.filter((state) => state >= 0)).size).toBe(states);
  });

  test('draw borders on great rivers and high ground more than chance would', () => {
    const border = land.filter((cell) =>
      neighborsOf(mesh, cell).some(
        (other) => world.stateOf[other] >= 0 && world.stateOf[other] !== world.stateOf[cell],
      ),
    );
    const riverShare = (cells: number[]) =>
      mean(cells.map((cell) => Number(world.dischargeM3s[cell] > 4 * riverDischargeM3s(mesh))));
    expect(riverShare(border)).toBeGreaterThan(2 * riverShare(land));
    expect(meanOf(world.elevationM, border)).toBeGreaterThan(1.2 * meanOf(world.elevationM, land));
  });
});

describe('names', () => {
  test('can be said, and one language has enough for thousands of towns', () => {
    const { names } = makeWorld(6, { cells: 40_000, settlements: 3000, languages: 1, template: 'inland-sea' });
    expect(names.settlements.length).toBeGreaterThan(2000);
    expect(new Set(names.settlements).size).toBe(names.settlements.length);
    expect(
      names.settlements.filter((name) => !/^\p{Lu}\p{Ll}{3,17}$/u.test(name) || /[^aeiouyäøü]{4}/i.test(name)),
    ).toEqual([]);
  });

  test('sound more alike within a language than across languages', () => {
    const towns = world.settlements.map(({ id, cell }) => ({
      ending: world.names.settlements[id].slice(-2),
      language: world.stateLanguages[world.stateOf[cell]],
    }));
    const rhyming = (isSame: boolean) =>
      mean(
        towns.flatMap((town) =>
          towns
            .filter((other) => other !== town && (other.language === town.language) === isSame)
            .map((other) => Number(other.ending === town.ending)),
        ),
      );
    expect(rhyming(true)).toBeGreaterThan(3 * rhyming(false));
  });

  test('are screened for rude words, also behind accents', () => {
    expect(['Shitholm', 'Fückel', 'Merdana', 'Cockbury', 'Halvik'].map(isDecent)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });
});
