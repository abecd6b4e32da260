import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAlmanac } from '../../../core/almanac/almanac.ts';
import { listMoment } from '../../../core/almanac/listing.ts';
import { surveyWorld } from '../../../core/cartography/chart.ts';
import { createGroundPainter } from '../../../core/cartography/ground.ts';
import { appearanceOf, DEFAULT_LOOK } from '../../../core/cartography/look.ts';
import { composePicture, pictureFrame } from '../../../core/cartography/picture.ts';
import { VIEWS } from '../../../core/cartography/views.ts';
import { applyEdit, applyEdits } from '../../../core/editing/apply.ts';
import { applyDifference, differenceOf } from '../../../core/editing/difference.ts';
import { remakeWorld } from '../../../core/editing/remake.ts';
import { Steps, wayBetween } from '../../../core/editing/steps.ts';
import { areaOf } from '../../../core/formats/export-formats.ts';
import { gazetteerMarkdown } from '../../../core/formats/gazetteer.ts';
import { geoJson } from '../../../core/formats/geojson.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { worldJson } from '../../../core/formats/world-json.ts';
import { InputError } from '../../../core/input-error.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { changeRecipe, rollAgain } from '../../../core/regions/recipe.ts';
import type { World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { findFaults } from '../invariants.ts';
import { hashWorld, makeWorld } from '../worlds.ts';
import { anyWish, editFrom } from './edits.ts';

const anyChange = fc.oneof(
  { arbitrary: anyWish, weight: 14 },
  { arbitrary: fc.constantFrom(1, 40), weight: 2 },
  { arbitrary: fc.constantFrom('states', 'settlements', 'history', 'wetness', 'cut'), weight: 1 },
);

function recipeAfter({ recipe }: World, change: string) {
  if (change === 'cut') return { ...recipe, years: recipe.years >> 1 };
  return change === 'wetness' ? changeRecipe(recipe, { wetness: 0.5 }) : rollAgain(recipe, change);
}

/** An edit that is refused changes nothing. */
function changed(world: World, change): World {
  if (typeof change === 'number')
    return generateWorld({ ...world.recipe, years: world.recipe.years + change }, { previous: world });
  if (typeof change === 'string')
    return remakeWorld({ recipe: recipeAfter(world, change), deeds: world.deeds }, { previous: world }).world;
  try {
    return applyEdit(world, editFrom(world, change)).world;
  } catch (error) {
    if (error instanceof InputError) return world;
    throw error;
  }
}

/** Asks all that the window and the exports would, none of which may fail. */
function readAll(world: World) {
  const survey = surveyWorld(world);
  const almanac = createAlmanac(survey);
  const moment = momentOf(world);
  const { year } = moment;
  for (const view of Object.keys(VIEWS)) {
    const look = { ...DEFAULT_LOOK, view };
    const chart = { ...survey.land, ...almanac.viewYear(look).chart };
    const picture = { format: 'png', look, widthPixels: 300 };
    const frame = pictureFrame(chart, picture);
    for (const layer of composePicture(chart, almanac.legends(look), picture, (text) => text.length / 2).layers)
      layer.sceneIn(frame);
    createGroundPainter(world, chart, appearanceOf(look))({ ...frame, width: 16, height: 16 });
  }
  const places = almanac.tables(year).towns.map(({ id, x, y }) => ({ x, y, town: id, reachKm: 50 }));
  for (const place of places) almanac.inspect(year, place);
  for (const place of places.slice(0, 12)) {
    almanac.journeys(year, place, places.at(-1));
    almanac.trade(year, { kind: 'town', id: place.town });
  }
  almanac.series({ kind: 'state', id: 0 });
  almanac.viewYear({ ...DEFAULT_LOOK, year: 0, isForPlayers: true });
  almanac.chronicle();
  const telling = { survey, moment, listing: listMoment(moment), area: areaOf({}, world.mesh) };
  return [...worldJson(moment), ...geoJson(telling), ...gazetteerMarkdown(telling, DEFAULT_LOOK.grid)].join('');
}

function takeAll(steps: Steps, direction: 'undo' | 'redo', start: World) {
  let world = start;
  for (let step = steps.next(direction); step; step = steps.next(direction)) {
    const next = 'plan' in step.way ? remakeWorld(step.way.plan).world : applyDifference(world, step.way.difference);
    steps.take(direction, { way: wayBetween(next, world), revisionId: '' });
    world = next;
  }
  return world;
}

test('any run of edits keeps a world sound, can be undone and redone bit for bit, and survives saving', async () => {
  let made = 0;
  const holds = async (seed: number, template: string, years: number, changes: unknown[]) => {
    const first = makeWorld(seed, { cells: 3000, settlements: 70, states: 6, template }, years);
    const firstHash = hashWorld(first);
    const steps = new Steps();
    let world = first;
    for (const change of changes) {
      const next = changed(world, change);
      if (next === world) continue;
      expect(findFaults(next, 0), JSON.stringify(next.deeds.at(-1)?.edit)).toEqual([]);
      steps.add({ title: '', way: wayBetween(next, world), revisionId: '' });
      world = next;
      made++;
    }
    expect(readAll(world)).not.toMatch(/undefined|NaN/);
    expect(hashWorld(remakeWorld(world).world)).toEqual(hashWorld(world));
    const undone = takeAll(steps, 'undo', world);
    expect(hashWorld(undone)).toEqual(firstHash);
    expect(hashWorld(takeAll(steps, 'redo', undone))).toEqual(hashWorld(world));
    expect(hashWorld((await decodeWorld(await encodeWorld(world))) as World)).toEqual(hashWorld(world));
  };
  const numRuns = Number(process.env.EDIT_RUNS ?? 25);
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('continents', 'archipelago', 'inland-sea', 'blank'),
      fc.constantFrom(0, 60),
      fc.array(anyChange, { minLength: 14, maxLength: 24 }),
      holds,
    ),
    { numRuns, endOnFailure: true },
  );
  expect(made).toBeGreaterThan(8 * numRuns);
}, 600_000);

test('an empty list of edits changes nothing', () => {
  const world = makeWorld(4, { cells: 2000 }, 30);
  expect(differenceOf(world, applyEdits(world, []).world)).toBeUndefined();
});
