import * as fc from 'fast-check';
import { createAlmanac } from '../../../core/almanac/almanac.ts';
import { type Survey, surveyWorld } from '../../../core/cartography/chart.ts';
import { createGroundPainter } from '../../../core/cartography/ground.ts';
import { appearanceOf, DEFAULT_LOOK, type Look } from '../../../core/cartography/look.ts';
import { composePicture, pictureFrame } from '../../../core/cartography/picture.ts';
import { STYLES } from '../../../core/cartography/styles.ts';
import { VIEWS } from '../../../core/cartography/views.ts';
import { applyEdit } from '../../../core/editing/apply.ts';
import { describeDeed } from '../../../core/editing/describe.ts';
import { remakeWorld } from '../../../core/editing/remake.ts';
import { settlementsCsv, statesCsv, tilesCsv } from '../../../core/formats/csv.ts';
import { gazetteerMarkdown } from '../../../core/formats/gazetteer.ts';
import { geoJson } from '../../../core/formats/geojson.ts';
import { createBiomeSampler } from '../../../core/formats/raster/biome-mask.ts';
import { planHeightScale } from '../../../core/formats/raster/height-scale.ts';
import { createHeightSampler } from '../../../core/formats/raster/heights.ts';
import { planPixels } from '../../../core/formats/raster/pixel-grid.ts';
import { createWaterSampler } from '../../../core/formats/raster/water-mask.ts';
import { tiledMap } from '../../../core/formats/tiles/tmx.ts';
import { worldJson } from '../../../core/formats/world-json.ts';
import { InputError } from '../../../core/input-error.ts';
import { sampleLayers } from '../../../core/minecraft/bridge.ts';
import { describeLayerWorld } from '../../../core/minecraft/describe.ts';
import type { LayerWorld } from '../../../core/minecraft/layer-world.ts';
import { locateStructures } from '../../../core/minecraft/structures.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import type { World } from '../../../core/regions/world.ts';
import { anyWish, editFrom } from '../editing/edits.ts';
import { tellingOf, textOf } from './tellings.ts';

// All that a user can do with a world that has opened. None of it may crash.

export const anyUse = fc.record({
  style: fc.constantFrom(...Object.keys(STYLES)),
  view: fc.constantFrom('landscape', ...Object.keys(VIEWS)),
  pick: fc.noBias(fc.nat()),
  wishes: fc.array(anyWish, { minLength: 2, maxLength: 2 }),
});

export function draw(survey: Survey, look: Look) {
  const almanac = createAlmanac(survey);
  const picture = { format: 'png', look, widthPixels: 800 } as const;
  const frame = pictureFrame(survey.world.mesh, picture);
  const chart = { ...almanac.chartLand(look.year ?? survey.world.recipe.years), ...almanac.viewYear(look).chart };
  const measure = (text: string) => 0.5 * text.length;
  for (const { sceneIn } of composePicture(chart, almanac.legends(look), picture, measure).layers) sceneIn(frame);
  createGroundPainter(
    survey.world,
    survey.land,
    appearanceOf(look),
  )(pictureFrame(chart, { ...picture, widthPixels: 64 }));
}

function inspect(survey: Survey, year: number, pick: number) {
  const almanac = createAlmanac(survey);
  const { mesh, history } = survey.world;
  const { towns, states } = almanac.tables(year);
  const cells = [...history.annals.landmarks, ...survey.world.features].map(({ cell }) => cell);
  for (let cell = pick % 7; cell < mesh.cellCount; cell += 7) cells.push(cell);
  for (const place of [...towns, ...cells.map((cell) => ({ x: mesh.siteX[cell], y: mesh.siteY[cell] }))])
    almanac.inspect(year, { ...place, reachKm: 1 });
  for (const [kind, rows] of [
    ['town', towns],
    ['state', states],
  ] as const) {
    const subject = { kind, id: rows[pick % rows.length]?.id ?? 0 };
    almanac.series(subject);
    almanac.trade(year, subject);
  }
  if (towns.length > 0) almanac.journeys(year, towns[0], towns[pick % towns.length]);
  almanac.chronicle();
  almanac.find(year, 'a');
  survey.world.deeds.map(describeDeed);
}

function exportData(world: World, isForPlayers: boolean) {
  const telling = tellingOf(world, undefined, isForPlayers);
  const { survey, moment, listing, area } = telling;
  const tiles = { shape: 'hex', sizeKm: world.mesh.widthKm / 10 } as const;
  const texts = [
    ...[worldJson(moment, listing), geoJson(telling), statesCsv(telling), tiledMap(telling, tiles, 'tiles.png')],
    ...[settlementsCsv, tilesCsv, gazetteerMarkdown].map((write) => write(telling, tiles)),
  ].map(textOf);
  const grid = planPixels({ widthPixels: 64 }, area);
  const heights = createHeightSampler(survey, grid, planHeightScale(world, area));
  for (const sample of [heights, createWaterSampler(survey, grid), createBiomeSampler(survey, grid)])
    sample({ ...grid, top: 0, rows: grid.height });
  const text = texts.join('\n');
  const at = text.search(/undefined|NaN|Infinity/);
  if (at >= 0) throw new Error(`An export reads "${text.slice(at - 30, at + 20)}".`);
}

function edit(world: World, wish) {
  try {
    return applyEdit(world, editFrom(world, wish)).world;
  } catch (error) {
    if (error instanceof InputError) return world;
    throw error;
  }
}

/** Gives the world after some edits and some more years. */
export function useRegionWorld(world: World, { style, view, pick, wishes }) {
  const survey = surveyWorld(world);
  const { recipe } = world;
  for (const year of [pick % (recipe.years + 1), recipe.years]) {
    draw(survey, { ...DEFAULT_LOOK, style: STYLES[style], view, year });
    inspect(survey, year, pick);
  }
  exportData(world, pick % 4 === 0);
  // New rock makes an imported world again from its source, and any world makes its edits again.
  const rolls = pick % 3 === 0 ? { heights: 9 } : { ...recipe.rolls, history: 9 };
  remakeWorld({ recipe: { ...recipe, rolls }, deeds: world.deeds }, { previous: world });
  const edited: World = wishes.reduce(edit, world);
  const later = generateWorld({ ...recipe, years: recipe.years + 25 }, { previous: edited });
  createAlmanac(surveyWorld(later)).viewYear(DEFAULT_LOOK);
  return later;
}

export function useLayerWorld(world: LayerWorld) {
  const area = { x: -200, z: -200, width: 400, height: 400 };
  describeLayerWorld(world);
  sampleLayers(world, area, 20_000);
  locateStructures(world, area, ['village', 'monument']);
  return world;
}
