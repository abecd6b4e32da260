import { setImmediate } from 'node:timers/promises';
import { createAlmanac } from '../../core/almanac/almanac.ts';
import { type Survey, surveyWorld } from '../../core/cartography/chart.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { createGroundPainter, type GroundPainter } from '../../core/cartography/ground.ts';
import { appearanceOf } from '../../core/cartography/look.ts';
import { composePicture, type Picture } from '../../core/cartography/picture.ts';
import type { SceneLayer } from '../../core/cartography/scene/marks.ts';
import type { World } from '../../core/regions/world.ts';
import { type Band, compressBand } from './png.ts';
import { measureWithSkia, paintWithSkia } from './skia.ts';

/** A thread paints the bands of one picture for each world that it holds. */
const prepared = new WeakMap<World, { paintGround: GroundPainter; layers: SceneLayer[] }>();

export function layersOfPicture(survey: Survey, picture: Picture): SceneLayer[] {
  const almanac = createAlmanac(survey);
  const chart = { ...survey.land, ...almanac.viewYear(picture.look).chart };
  return composePicture(chart, almanac.legends(picture.look), picture, measureWithSkia).layers;
}

function prepare(world: World, picture: Picture): { paintGround: GroundPainter; layers: SceneLayer[] } {
  const survey = surveyWorld(world);
  return {
    paintGround: createGroundPainter(world, survey.land, appearanceOf(picture.look)),
    layers: layersOfPicture(survey, picture),
  };
}

/** RGBA rows. */
export async function paintPicture(world: World, picture: Picture, band: Frame): Promise<Uint8Array> {
  // Skia frees the last band's pixels only when the event loop turns, which it never does while calls keep coming.
  await setImmediate();
  const ready = prepared.get(world) ?? prepare(world, picture);
  prepared.set(world, ready);
  return paintWithSkia(ready.paintGround(band), ready.layers, band);
}

export async function compressPicture(world: World, picture: Picture, band: Frame): Promise<Band> {
  return compressBand(await paintPicture(world, picture, band), band.width);
}
