import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ICON_RADIUS, iconPaths } from '../../../core/cartography/layer-map/icon-art.ts';
import { placeIcons } from '../../../core/cartography/layer-map/icons.ts';
import { sightsCsv } from '../../../core/formats/sights-csv.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { boxAround } from '../../../core/geometry/plane.ts';
import { ID } from '../../../core/layers/biomes.ts';
import { type Game, USUAL_CUSTOM } from '../../../core/minecraft/game.ts';
import { BORDER_BLOCKS, createLayerWorld } from '../../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS, type SightKind } from '../../../core/minecraft/sights/kinds.ts';
import { directionTo, distanceTo, findNearestSights } from '../../../core/minecraft/sights/nearest.ts';
import { PlotBook, plotsIn } from '../../../core/minecraft/sights/plots.ts';
import { spawnOf } from '../../../core/minecraft/sights/spawn.ts';
import { addedAfter, drawnKinds } from '../../../core/minecraft/sights/versions.ts';
import { STRUCTURE_KINDS } from '../../../core/minecraft/structures/rules.ts';
import { locateStructures } from '../../../core/minecraft/structures.ts';

const game: Game = { seed: '42', version: '1.16', worldType: 'default' };
const source = { game };
const book = new PlotBook();
const ORIGIN = { x: 0, y: 0 };

function iconsIn(box, blocksPerPoint: number, wanted: SightKind[] = SIGHT_KINDS) {
  const kinds = drawnKinds(wanted, game.version, blocksPerPoint);
  return placeIcons(
    { kinds, sightsIn: (kind, within) => book.sightsIn(kind, within, source) },
    box,
    1 / blocksPerPoint,
  );
}

const namesOf = (icons) => new Set(icons.map(({ sight }) => JSON.stringify(sight)));

test.each(STRUCTURE_KINDS)('the nearest of %s are those that a search of the whole area gives', (kind) => {
  const from = { x: -4100, z: 2047 };
  const nearest = findNearestSights(book, source, kind, from, 3);
  expect(nearest).toHaveLength(3);
  const reach = Math.ceil(distanceTo(nearest[2], from)) + 16;
  const area = { x: from.x - reach, z: from.z - reach, width: 2 * reach, height: 2 * reach };
  const inset = { buried_treasure: 9, slime_chunk: 8 }[kind] ?? 0;
  const distances = locateStructures(source, area, [kind]).map(({ x, z }) =>
    distanceTo({ x: x + inset, z: z + inset }, from),
  );
  expect(nearest.map((sight) => distanceTo(sight, from))).toEqual(
    distances.sort((first, second) => first - second).slice(0, 3),
  );
});

test("a search from the world's corner stays inside it, and still finds a stronghold", () => {
  const from = { x: BORDER_BLOCKS - 1, z: -BORDER_BLOCKS };
  const slime = findNearestSights(book, source, 'slime_chunk', from, 10);
  expect(slime.filter(({ x, z }) => x < BORDER_BLOCKS && z >= -BORDER_BLOCKS)).toHaveLength(10);
  expect(directionTo(findNearestSights(book, source, 'stronghold', from, 1)[0], from)).toBe('south-west');
});

test('a search ends in a world that has none, or too few', () => {
  const custom = { ...USUAL_CUSTOM, fixedBiome: ID.desert };
  const desert = { game: { ...game, version: '1.8', worldType: 'customized', custom } } as const;
  const own = new PlotBook();
  expect(findNearestSights(own, desert, 'swamp_hut', { x: 0, z: 0 }, 3)).toEqual([]);
  expect(findNearestSights(own, desert, 'stronghold', { x: 0, z: 0 }, 10)).toHaveLength(3);
});

test('a plot that is filled again and again takes no more of the book', () => {
  const own = new PlotBook();
  const [plot] = plotsIn('slime_chunk', boxAround({ x: 9, y: 9 }, 1));
  const sights = Array(1000).fill({ kind: 'slime_chunk', x: 8, z: 8 });
  for (let time = 0; time < 1000; time++) own.fill(plot, sights);
  expect(own.has(plot)).toBe(true);
});

test('icons never crowd, and tiles of any size agree on which are drawn', () => {
  const whole = iconsIn(boxAround(ORIGIN, 300), 8);
  expect(whole.length).toBeGreaterThan(100);
  const gaps = whole.flatMap((one, index) =>
    whole.slice(index + 1).map(({ x, y }) => Math.max(Math.abs(x - one.x), Math.abs(y - one.y))),
  );
  expect(gaps.filter((gap) => gap < 18)).toEqual([]);
  const middles = [-250, -150, -50, 50, 150, 250];
  const tiled = middles.flatMap((x) => middles.flatMap((y) => iconsIn(boxAround({ x, y }, 50), 8)));
  expect(namesOf(tiled)).toEqual(namesOf(whole));
});

test('zooming in only adds icons, and far out only the rare kinds remain', () => {
  const views = [256, 64, 32, 16, 8, 4].map((blocks) => ({
    blocks,
    icons: iconsIn(boxAround(ORIGIN, 3000 / blocks), blocks),
  }));
  for (const [index, { icons }] of views.slice(0, -1).entries()) {
    const inner = icons.filter(({ sight }) => Math.max(Math.abs(sight.x), Math.abs(sight.z)) < 3000);
    expect([...namesOf(views[index + 1].icons)]).toEqual(expect.arrayContaining([...namesOf(inner)]));
  }
  const far = iconsIn(boxAround(ORIGIN, 300), 128);
  expect(new Set(far.map(({ sight }) => sight.kind))).toEqual(new Set(['stronghold', 'mansion']));
});

test('close up, two structures of one chunk stand side by side', () => {
  const kinds: SightKind[] = ['village', 'mineshaft'];
  const icons = placeIcons({ kinds, sightsIn: (kind) => [{ kind, x: 0, z: 0 }] }, boxAround(ORIGIN, 99), 4);
  expect(icons.map(({ x }) => x)).toEqual([2.5, 2.5 + 2 * ICON_RADIUS]);
});

test('each kind has an icon of its own, which keeps within its room', () => {
  const outlines = SIGHT_KINDS.map((kind) => iconPaths(kind).flatMap(({ lines }) => lines.flat()));
  expect(new Set(outlines.map(String)).size).toBe(SIGHT_KINDS.length);
  expect(Math.max(...outlines.flat().map(Math.abs))).toBeLessThan(ICON_RADIUS - 1);
});

test('a kind is drawn only from the version that added it', () => {
  expect([addedAfter('1.10', 'mansion'), addedAfter('1.11', 'mansion')]).toEqual(['1.11', undefined]);
  expect(drawnKinds(['monument', 'village', 'spawn'], '1.7', 1)).toEqual(['spawn', 'village']);
});

test("the spawn is the save's own until the seed is changed, and then an estimate", () => {
  const world = createLayerWorld(source, { name: 'Home', seed: '42', spawn: { x: 5, z: 6 }, isModded: false });
  expect(spawnOf(world)).toEqual({ kind: 'spawn', x: 5, z: 6 });
  expect(spawnOf({ ...world, game: { ...game, seed: '43' } }).isEstimate).toBe(true);
});

test('the switches are saved, and a world from before them opens with the usual ones', async () => {
  const world = createLayerWorld(source);
  const old = await decodeWorld(readFileSync('test/fixtures/format-1/layers.terrane'));
  expect(old.view.sights).toEqual(world.view.sights);
  expect(old.view.sights).toContain('stronghold');
  const saved = await encodeWorld({ ...world, view: { ...world.view, sights: ['slime_chunk'] } });
  expect((await decodeWorld(saved)).view.sights).toEqual(['slime_chunk']);
});

test('the table gives each place with its distance, direction and command', () => {
  const sights = [
    { kind: 'village', x: -290, z: -380 },
    { kind: 'spawn', x: 10, z: 20, isEstimate: true },
  ] as const;
  expect(sightsCsv(sights, { x: 10, z: 20 }).split('\r\n')).toEqual([
    '\uFEFFkind,name,x,z,distance,direction,fromX,fromZ,teleport',
    '"village","Village",-290,-380,500,"north-west",10,20,"/tp @p -290 ~ -380"',
    '"spawn","Spawn (estimate)",10,20,0,,10,20,"/tp @p 10 ~ 20"',
    '',
  ]);
});
