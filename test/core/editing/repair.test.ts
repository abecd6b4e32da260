import { describe, expect, test } from 'vitest';
import { listMoment } from '../../../core/almanac/listing.ts';
import { applyEdit, applyEdits } from '../../../core/editing/apply.ts';
import { entriesOf } from '../../../core/editing/catalogue.ts';
import { keyOf } from '../../../core/editing/marks.ts';
import { remakeWorld, replan } from '../../../core/editing/remake.ts';
import { worldJson } from '../../../core/formats/world-json.ts';
import { distanceKm, findCell, siteOf } from '../../../core/geometry/mesh.ts';
import { BIOME_INDEX } from '../../../core/regions/biome-table.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { changeRecipe, rollAgain } from '../../../core/regions/recipe.ts';
import { LAKE, LAND, SEA, type World } from '../../../core/regions/world.ts';
import { isInhabited, isLiving, momentOf, stateAt, statesOfCells } from '../../../core/simulation/moment.ts';
import { isSeaPort } from '../../../core/simulation/network/sailing.ts';
import { findFaults } from '../invariants.ts';
import { makeWorld } from '../worlds.ts';

const RADIUS_KM = 45;
const world = makeWorld(42, { cells: 20_000 }, 100);
const moment = momentOf(world);

const jsonOf = (shown: World, year?: number) => [...worldJson(momentOf(shown, year))].join('');
const runOn = (previous: World, years: number) => generateWorld({ ...previous.recipe, years }, { previous });

describe.each([1, 2, 3])('sinking a port of seed %i', (seed) => {
  const before = makeWorld(seed, { cells: 40_000 }, 60);
  const { towns } = momentOf(before);

  test.each([0, 5, 11, 17])('leaves far towns and rivers alone, and earlier years as they were (%i)', (index) => {
    const port = towns.filter(isSeaPort)[index];
    const sunk = applyEdit(before, {
      type: 'raise',
      ...siteOf(before.mesh, port.cell),
      radiusKm: RADIUS_KM,
      metres: -3000,
    });
    const after = momentOf(sunk.world);
    const isFar = (cell: number) => distanceKm(before.mesh, cell, port.cell) > 5 * RADIUS_KM;
    expect(sunk.world.surface[port.cell]).toBe(SEA);
    expect(sunk.notes.join(' ')).toMatch(/moved to the shore|drowned ruin/);
    expect(after.towns[port.id].cell !== port.cell || !isInhabited(after.towns[port.id])).toBe(true);
    const far = towns.filter(({ cell }) => isFar(cell));
    const facts = ({ id, name, cell, population }) => ({ id, name, cell, population });
    expect(far.map(({ id }) => facts(after.towns[id]))).toEqual(far.map(facts));
    for (const { id } of before.rivers.filter(({ cells }) => cells.every(isFar))) {
      expect(sunk.world.names.rivers[id]).toBe(before.names.rivers[id]);
      expect(sunk.world.rivers[id].cells).toContain(before.rivers[id].cells.at(-2));
    }
    expect(findFaults(sunk.world, 0)).toEqual([]);
    expect(jsonOf(sunk.world, 59) === jsonOf(before, 59)).toBe(true);
  });
});

test('a range raised across a great river is cut by a gorge, and floods nothing far off', () => {
  const { cells } = world.rivers[0];
  const dam = cells[Math.floor(0.8 * cells.length)];
  const raised = applyEdit(world, { type: 'raise', ...siteOf(world.mesh, dam), radiusKm: 70, metres: 2500 }).world;
  const isNewFarLake = (kind: number, cell: number) =>
    kind === LAKE && world.surface[cell] !== LAKE && distanceKm(world.mesh, cell, dam) > 5 * 70;
  expect(raised.surface.filter(isNewFarLake)).toHaveLength(0);
  expect(raised.rivers[0].cells).toEqual(expect.arrayContaining([cells[0], cells.at(-1)]));
});

test('a painted biome holds through a change of climate, and a painted exclave may be empty', () => {
  const wild = world.surface.findIndex(
    (kind, cell) =>
      kind === LAND &&
      stateAt(moment, cell) > 0 &&
      moment.towns.every((town) => distanceKm(world.mesh, cell, town.cell) > 60),
  );
  const stroke = { ...siteOf(world.mesh, wild), radiusKm: 25 };
  const [{ id }] = moment.states.filter((state) => isLiving(state) && state.id !== stateAt(moment, wild));
  const painted = applyEdits(world, [
    { type: 'paint-biome', ...stroke, biome: 'mangrove' },
    { type: 'paint-state', ...stroke, id },
  ]).world;
  expect(stateAt(momentOf(runOn(painted, 400)), wild)).toBe(id);
  const colder = remakeWorld(replan(painted, changeRecipe(painted.recipe, { warmth: -8 })), {
    previous: painted,
  }).world;
  expect(colder.biome[wild]).toBe(BIOME_INDEX.mangrove);
});

describe("the user's work", () => {
  const [state] = moment.states.filter(isLiving);
  const village = moment.towns.findLast(isInhabited);
  const edited = applyEdits(world, [
    { type: 'rename', target: 'state', id: state.id, name: 'Mine' },
    { type: 'annotate', target: 'state', id: state.id, isLocked: true },
    { type: 'rename', target: 'settlement', id: village.id, name: 'Home' },
    { type: 'annotate', target: 'settlement', id: village.id, isLocked: true, note: 'Kept' },
    { type: 'rename', target: 'river', id: 0, name: 'Great Water' },
    { type: 'add-pin', x: 100, y: 200, name: 'Lair' },
  ]).world;
  const territory = [...statesOfCells(moment).entries()].filter(([, id]) => id === state.id).map(([cell]) => cell);
  const recipes = {
    'new states': rollAgain(edited.recipe, 'states'),
    'new towns': rollAgain(edited.recipe, 'settlements'),
    'new names': rollAgain(edited.recipe, 'names'),
    'a new history': rollAgain(edited.recipe, 'history'),
    'more wars': changeRecipe(edited.recipe, { wars: 2 }),
    'a shorter history': { ...edited.recipe, years: 10 },
    'five more centuries': { ...edited.recipe, years: 600 },
  };

  test.each(Object.entries(recipes))('survives %s', (_title, recipe) => {
    const remade = remakeWorld(replan(edited, recipe), { previous: edited });
    const after = momentOf(remade.world);
    const named = (target, name: string) => entriesOf(after, target).find((entry) => entry.name === name);
    expect(remade.discarded).toEqual([]);
    expect(remade.world.elevationM).toEqual(world.elevationM);
    expect(new Set(territory.map((cell) => stateAt(after, cell)))).toEqual(new Set([named('state', 'Mine').id]));
    const home = named('settlement', 'Home');
    expect(distanceKm(world.mesh, findCell(world.mesh, home.x, home.y), village.cell)).toBeLessThan(40);
    expect(remade.world.marks.tags[`settlement ${home.id}`].note).toBe('Kept');
    expect([home.kind, named('river', 'Great Water')?.id, named('pin', 'Lair')?.y]).toEqual(['town', 0, 200]);
    expect(findFaults(remade.world, 0)).toEqual([]);
  });

  test('is named when a change has no place for it', () => {
    const { discarded } = remakeWorld(replan(edited, changeRecipe(edited.recipe, { template: 'blank' })));
    expect(discarded.join('\n')).toMatch(/to Great Water\. There is no river/);
  });
});

test.each(['names', 'history'])('a note and a secret stay on one thing through new %s', (stage) => {
  const things = (['settlement', 'state', 'river', 'feature', 'language'] as const).map(
    (target) => entriesOf(moment, target)[0],
  );
  things.push(entriesOf(moment, 'ruler').find(({ kind }) => kind === 'ruler'));
  const edited = applyEdits(
    world,
    things.flatMap(({ target, id }) => [
      { type: 'annotate', target, id, note: target },
      { type: 'annotate', target, id, isSecret: true },
    ]),
  ).world;
  const remade = remakeWorld(replan(edited, rollAgain(edited.recipe, stage)), { previous: edited });
  expect(remade.discarded).toEqual([]);
  expect(Object.values(remade.world.marks.tags)).toEqual(
    things.map(({ target }) => ({ note: target, isSecret: true })),
  );
});

test.each(['settlements', 'states', 'history'])(
  'no mark is lost unsaid or parted from its thing by new %s',
  (stage) => {
    const young = makeWorld(2, { cells: 4000, settlements: 120, states: 8 }, 50);
    const firstOf = (of: World) =>
      (['settlement', 'state', 'river'] as const).flatMap((target) => entriesOf(momentOf(of), target).slice(0, 8));
    const nameOf = ({ target, id }) => `${target} #${id}`;
    const noted = firstOf(young).map(({ target, id }) => ({
      type: 'annotate',
      target,
      id,
      note: nameOf({ target, id }),
    }));
    const aged = runOn(applyEdits(young, noted).world, 300);
    const lasting = firstOf(aged).filter((thing) => keyOf(thing) in aged.marks.tags);
    const edited = applyEdits(
      aged,
      lasting.map(({ target, id }) => ({ type: 'rename', target, id, name: nameOf({ target, id }) })),
    ).world;
    const { world: remade, discarded } = remakeWorld(replan(edited, rollAgain(edited.recipe, stage)));
    const tags = Object.values(remade.marks.tags);
    const named = tags.filter(({ name }) => name?.includes('#'));
    expect(named.filter(({ name, note }) => name !== note)).toEqual([]);
    expect(tags.filter(({ note }) => note).length + named.length + discarded.length).toBe(edited.deeds.length);
    expect(named.length).toBeGreaterThan(lasting.length / 2);
  },
);

test('a stroke tells of a marked forest that it takes', () => {
  const forest = entriesOf(moment, 'feature').findLast(({ kind }) => kind === 'forest');
  const { notes } = applyEdits(world, [
    { type: 'rename', target: 'feature', id: forest.id, name: 'Old Wood' },
    { type: 'paint-biome', x: forest.x, y: forest.y, radiusKm: 900, biome: 'tundra' },
  ]);
  expect(notes).toContain('Old Wood, which you had edited, is gone.');
});

test('a road that is made secret after it was split is hidden in the years before too', () => {
  const road = moment.routes.find(
    ({ kind, isOpen, year, cells }) => kind === 'road' && isOpen && year === 0 && cells.length > 8,
  );
  const split = applyEdit(world, { type: 'add-settlement', ...siteOf(world.mesh, road.cells[4]) }).world;
  const half = momentOf(split).routes.find(({ cells }) => cells.join() === road.cells.slice(4).join());
  const secret = applyEdit(split, { type: 'annotate', target: 'road', id: half.id, isSecret: true }).world;
  const idsIn = (of: World) => listMoment(momentOf(of, 99), true).routes.map(({ id }) => id);
  const shown = idsIn(secret);
  const hidden = idsIn(split).filter((id) => !shown.includes(id));
  expect(hidden).toContain(road.id);
  expect(hidden.filter((id) => !moment.routes[id].cells.includes(road.cells[4]))).toEqual([]);
});

test('a blank sea can be painted, settled and given a history', () => {
  const blank = makeWorld(1, { template: 'blank', cells: 20_000 });
  const settled = applyEdits(blank, [
    { type: 'land', x: 900, y: 900, path: [[2000, 800]], radiusKm: 500 },
    { type: 'land', x: 2900, y: 300, radiusKm: 150 },
    { type: 'ridge', x: 1000, y: 800, path: [[1800, 900]], radiusKm: 120 },
    { type: 'settle' },
  ]).world;
  const aged = runOn(settled, 300);
  expect(momentOf(settled).towns.length).toBeGreaterThan(80);
  expect(new Set(momentOf(aged).events.map(({ kind }) => kind)).size).toBeGreaterThan(5);
  expect(findFaults(aged, 3)).toEqual([]);
});

test('a secret road stays secret when a town is founded on it', () => {
  const road = moment.routes.find(({ kind, isOpen, cells }) => kind === 'road' && isOpen && cells.length > 8);
  const {
    towns,
    routes,
    world: edited,
  } = momentOf(
    applyEdits(world, [
      { type: 'annotate', target: 'road', id: road.id, isSecret: true },
      { type: 'add-settlement', ...siteOf(world.mesh, road.cells[4]) },
    ]).world,
  );
  const halves = routes.filter(({ cells }) =>
    [road.cells.slice(0, 5).join(), road.cells.slice(4).join()].includes(cells.join()),
  );
  expect(towns.at(-1).cell).toBe(road.cells[4]);
  expect(halves.map(({ id }) => edited.marks.tags[`road ${id}`]?.isSecret)).toEqual([true, true]);
});
