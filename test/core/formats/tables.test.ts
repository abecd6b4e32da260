import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { townCard } from '../../../core/almanac/people-cards.ts';
import { settlementsCsv, statesCsv, tilesCsv } from '../../../core/formats/csv.ts';
import { gazetteerMarkdown } from '../../../core/formats/gazetteer.ts';
import { checkGrid, createTileMap } from '../../../core/formats/tiles/tile-map.ts';
import { sideToward, tileAt, tilesAlong } from '../../../core/formats/tiles/tile-steps.ts';
import { idOfMotif, planTileset } from '../../../core/formats/tiles/tileset.ts';
import { tiledMap } from '../../../core/formats/tiles/tmx.ts';
import { cornersOf, type Grid, gridTile } from '../../../core/geometry/grid.ts';
import { partWay } from '../../../core/geometry/plane.ts';
import { makeWorld } from '../worlds.ts';
import { AWKWARD_NAMES, tellingOf, textOf, withAwkwardNames } from './tellings.ts';

const HEXES: Grid = { shape: 'hex', sizeKm: 50 };
const SQUARES: Grid = { shape: 'square', sizeKm: 40 };
const PART = { left: 480, top: 300, right: 1200, bottom: 900 };
const world = makeWorld(42, { cells: 10_000 }, 150);
const telling = tellingOf(world);
const awkward = tellingOf(withAwkwardNames(world));

/** By RFC 4180's grammar. It fails on anything else. */
function readCsv(text: string) {
  const fields = [...text.slice(1).matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)];
  expect(`\uFEFF${fields.map(([all]) => all).join('')}`).toBe(text);
  const rows: string[][] = [[]];
  for (const [, quoted, bare, end] of fields) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  const [head, ...body] = rows.slice(0, -1);
  expect(body.filter((row) => row.length !== head.length)).toEqual([]);
  return body.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}

test('names stay text in CSV', () => {
  const names = readCsv(textOf(settlementsCsv(awkward, HEXES))).map(({ name }) => name);
  expect(names.slice(0, AWKWARD_NAMES.length)).toEqual(
    AWKWARD_NAMES.map((name, index) => (index < 4 ? `'${name}` : name)),
  );
  for (const rows of [readCsv(textOf(statesCsv(awkward))), readCsv(textOf(tilesCsv(awkward, HEXES)))])
    expect(rows.flatMap(Object.values).filter((field) => /^[=+@]|^-\D/.test(field))).toEqual([]);
});

test.each([HEXES, SQUARES])('the tables agree with one another on a $shape grid', (grid) => {
  const towns = readCsv(textOf(settlementsCsv(telling, grid)));
  const tiles = new Map(readCsv(textOf(tilesCsv(telling, grid))).map((row) => [row.tile, row]));
  const people = (rows: Record<string, string>[]) => rows.reduce((sum, row) => sum + Number(row.population), 0);
  expect(people(readCsv(textOf(statesCsv(telling))))).toBe(people(towns));
  expect(people([...tiles.values()])).toBe(people(towns));
  for (const { name, kind, tile } of towns)
    expect(tiles.get(tile)?.[kind === 'ruin' ? 'ruins' : 'settlements']).toContain(name);
});

test("an area's rows are some of the whole map's, unchanged", () => {
  const part = tellingOf(world, PART);
  for (const write of [settlementsCsv, statesCsv, tilesCsv]) {
    const [all, some] = [telling, part].map((told) => textOf(write(told, HEXES)).split('\r\n'));
    expect(some.length).toBeGreaterThan(3);
    expect(some.length).toBeLessThan(all.length);
    expect(some.filter((row) => !all.includes(row))).toEqual([]);
  }
});

test.each([HEXES, SQUARES])(
  'a $shape holds the points inside its corners, and a line passes from side to side',
  async (grid) => {
    const point = fc.record({ x: fc.integer({ min: -50, max: 400 }), y: fc.integer({ min: -50, max: 400 }) });
    await fc.assert(
      fc.property(fc.nat(30), fc.nat(30), fc.array(point, { minLength: 2 }), (column, row, line) => {
        const tile = gridTile(grid, column, row);
        for (const corner of cornersOf(grid, tile)) expect(tileAt(grid, partWay(tile, corner, 0.99))).toEqual(tile);
        const path = tilesAlong(grid, line);
        expect(path.slice(1).map((next, index) => sideToward(grid, path[index], next))).not.toContain(undefined);
        expect([path[0], path.at(-1)]).toEqual([tileAt(grid, line[0]), tileAt(grid, line[line.length - 1])]);
      }),
    );
  },
);

test.each([HEXES, SQUARES])('a road that leaves one $shape enters the next, and each tile has its picture', (grid) => {
  const { span, rowOf } = createTileMap(telling, grid);
  const tiles = Array.from({ length: span.bottom }, (_, row) => rowOf(row)).flat();
  const roads = tiles.filter(({ links }) => links.road > 0);
  expect(roads.length).toBeGreaterThan(100);
  for (const tile of roads) {
    for (const other of tiles) {
      const side = sideToward(grid, tile, other);
      if (side !== undefined && tile.links.road & (1 << side))
        expect(other.links.road & (1 << (sideToward(grid, other, tile) as number))).not.toBe(0);
    }
  }
  const tileset = planTileset(grid);
  expect(tileset.motifs.map((motif) => idOfMotif(tileset, motif))).toEqual([...tileset.motifs.keys()]);
});

test('a Tiled map of an area that starts on a lower column is staggered to match', () => {
  expect(textOf(tiledMap(telling, HEXES, 'a.png'))).toMatch(/width="74" height="36".*staggerindex="odd"/);
  expect(textOf(tiledMap(tellingOf(world, PART), HEXES, 'a.png'))).toMatch(
    /width="17" height="12".*staggerindex="even"/,
  );
});

test("a Tiled map's symbol is a village just where the inspector says so", () => {
  const { motifs } = planTileset(HEXES);
  const objects = textOf(tiledMap(telling, HEXES, 'a.png')).matchAll(
    /type="farm" gid="(\d+)".*?"id" type="int" value="(\d+)"/g,
  );
  const pairs = Array.from(objects, ([, gid, id]) => [
    motifs[gid - 1].symbol,
    townCard(telling.moment, telling.moment.towns[id]).kind,
  ]);
  expect(new Set(pairs.filter(([symbol]) => ['village', 'town'].includes(symbol)).map(String))).toEqual(
    new Set(['village,Village', 'town,Farm town']),
  );
});

test('names stay text in a Tiled map', () => {
  const names = Array.from(
    textOf(tiledMap(awkward, HEXES, 'a.png')).matchAll(/<object id="\d+" name="([^"<\n]*)" type/g),
    ([, name]) => name.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
  expect(names).toEqual(expect.arrayContaining([...AWKWARD_NAMES.slice(0, -1), 'Bell\uFFFD']));
});

test('a grid that is too fine is refused, with the limit', () => {
  expect(() => checkGrid({ ...HEXES, sizeKm: 2 }, telling.area)).toThrow(/the most is 250,000/);
  for (const sizeKm of [0, -1, Number.NaN])
    expect(() => checkGrid({ ...HEXES, sizeKm }, PART)).toThrow(/at least 0.5 km/);
});

test('the gazetteer has every town and event, and stars the great ones', () => {
  const text = textOf(gazetteerMarkdown(telling, HEXES));
  const { towns, events } = telling.listing;
  expect(text.match(/^#### /gm)).toHaveLength(towns.filter(({ population }) => population > 0).length);
  expect(text.match(/^- \*\*\d+/gm)).toHaveLength(events.length);
  expect(text.match(/★/g)).toHaveLength(events.filter(({ isGreat }) => isGreat).length);
  expect(text).not.toMatch(/undefined|NaN|\{[tsrf]\d/);
  expect(textOf(gazetteerMarkdown(tellingOf(world, PART), HEXES)).length).toBeLessThan(text.length / 2);
});

test('names stay text in the gazetteer', () => {
  const text = textOf(gazetteerMarkdown(awkward, HEXES));
  const ownMarkupLeftOut = text.replace(/\\./g, '').replace(/^#+ |\*\*|^\*.*?\.\*/gm, '');
  expect(ownMarkupLeftOut).not.toMatch(/[<>|*_`[\]#&\r]|^stop/m);
  expect(text).toContain('\\# Новгород');
  expect(text).toContain('京都 🏯');
});
