import { type Box, boxAround, contains, grow, overlaps } from '../geometry/plane.ts';
import { type Frame, frameBox } from './frame.ts';
import { FRAME_WIDTH, framePaths } from './furniture/frame.ts';
import { graticule } from './furniture/graticule.ts';
import { type FurnitureRequest, placeFurniture } from './furniture.ts';
import type { MapLayer } from './layers.ts';
import type { Appearance } from './look.ts';
import { gridNumbers, gridPaths } from './scene/grid.ts';
import { type Lettering, placeLettering } from './scene/lettering.ts';
import { riverPaths, shorePath } from './scene/lines.ts';
import type { Label, Path, Scene, SceneLayer } from './scene/marks.ts';
import { borderPaths, tintPaths } from './scene/realms.ts';
import { sketchPaths } from './scene/sketch.ts';
import { isTownMark, stampPaths, symbolPaths } from './scene/symbols.ts';
import { lanePaths, roadPaths } from './scene/ways.ts';

export interface MapRequest extends FurnitureRequest {
  /** The part of the map that lettering and furniture must keep within, in km. */
  area: Box;
}

/** All that is drawn over the ground at one scale. */
export interface ComposedMap {
  /** From the bottom up. */
  layers: SceneLayer[];
  lettering: Lettering;
  /** The room that the furniture takes. */
  reserved: Box[];
}

/** Halos and the tails of letters reach a little past a label's boxes. */
const LETTERING_REACH = 8;

function reachOf(frame: Frame): Box {
  return grow(frameBox(frame, frame.pixelsPerPoint), LETTERING_REACH);
}

function drawn(name: string, pathsIn: (frame: Frame) => Path[]): SceneLayer {
  return { name, sceneIn: (frame) => ({ paths: pathsIn(frame), labels: [] }) };
}

function lettered(name: string, labelsIn: (frame: Frame) => Label[]): SceneLayer {
  const sceneIn = (frame: Frame): Scene => {
    const reach = reachOf(frame);
    return { paths: [], labels: labelsIn(frame).filter(({ boxes }) => boxes.some((box) => overlaps(reach, box))) };
  };
  return { name, sceneIn };
}

/** All that lies under the lettering, from the bottom up. */
function lineLayers({ chart, appearance }: MapRequest, { room }: Lettering, degreeLines?: Path): SceneLayer[] {
  const { style, view, layers, good } = appearance;
  const shores = view.isDry ? chart.coasts : [...chart.coasts, ...chart.lakes];
  const rows: [isOn: boolean, name: string, pathsIn: (frame: Frame) => Path[]][] = [
    [layers.has('tints'), 'states', (frame) => tintPaths(chart, style, frame)],
    [layers.has('graticule'), 'graticule', () => (degreeLines ? [degreeLines] : [])],
    [layers.has('rivers'), 'rivers', (frame) => riverPaths(chart, style.river, frame)],
    [layers.has('coast'), 'coast', (frame) => [shorePath(shores, style.coast, frame)]],
    [layers.has('sketch'), 'mountains-and-trees', (frame) => sketchPaths(chart, style, room, frame)],
    [layers.has('grid'), 'grid', (frame) => gridPaths(appearance, frame)],
    [layers.has('borders'), 'borders', (frame) => borderPaths(chart, style.border, frame)],
    [layers.has('lanes'), 'sea-lanes', (frame) => lanePaths(chart, style, frame)],
    [layers.has('roads'), 'roads', (frame) => roadPaths(chart, style, frame)],
    [view.overlay !== undefined, 'data', (frame) => view.overlay?.(chart, frame, good) ?? []],
  ];
  return rows.flatMap(([isOn, name, pathsIn]) => (isOn ? drawn(name, pathsIn) : []));
}

/** The names, the symbols of towns and landmarks, and the user's pins and labels. */
function letteringLayers({ style, layers }: Appearance, { labels, symbols, placards }: Lettering): SceneLayer[] {
  const shown = symbols.filter(({ mark }) =>
    layers.has(isTownMark(mark) && mark.kind !== 'ruin' ? 'towns' : 'landmarks'),
  );
  const symbolsIn = (frame: Frame): typeof shown =>
    shown.filter((symbol) => overlaps(reachOf(frame), boxAround(symbol, symbol.radius)));
  const stamps = placards.flatMap(({ stamp }) => stamp ?? []);
  return [
    ...Object.entries(labels).map(([name, group]) => lettered(name, () => group)),
    drawn('symbols', (frame) => symbolPaths(symbolsIn(frame), style.inks)),
    drawn('pins', () => stampPaths(stamps, style.inks)),
    lettered('free-labels', () => placards.map(({ label }) => label)),
  ];
}

/** Places the lettering and the furniture once, so that every frame at this scale agrees on them. */
export function composeMap(request: MapRequest): ComposedMap {
  const { chart, appearance, pointsPerUnit, measure, area } = request;
  const { style, layers } = appearance;
  const sheet = {
    left: area.left * pointsPerUnit,
    top: area.top * pointsPerUnit,
    right: area.right * pointsPerUnit,
    bottom: area.bottom * pointsPerUnit,
  };
  const bounds = grow(sheet, layers.has('frame') ? -FRAME_WIDTH : 0);
  const furniture = placeFurniture(request, bounds);
  const degrees = layers.has('graticule') ? graticule(chart, style, pointsPerUnit, bounds, measure) : undefined;
  const figures = degrees?.labels.filter(({ boxes }) => !furniture.some(({ box }) => overlaps(box, boxes[0]))) ?? [];
  const reserved = [...furniture.map(({ box }) => box), ...figures.flatMap(({ boxes }) => boxes)];
  const lettering = placeLettering({ chart, appearance, pointsPerUnit, measure, bounds, reserved });
  const numbersIn = (frame: Frame): Label[] =>
    gridNumbers(chart, appearance, frame, measure).filter(({ boxes }) => lettering.room.isFree(boxes));
  const frameIn = (frame: Frame): Path[] =>
    contains(bounds, reachOf(frame)) ? [] : framePaths(sheet, style.inks, reachOf(frame));
  const when = (layer: MapLayer, made: SceneLayer): SceneLayer[] => (layers.has(layer) ? [made] : []);
  return {
    lettering,
    reserved,
    layers: [
      ...lineLayers(request, lettering, degrees?.path),
      ...when('grid', lettered('grid-numbers', numbersIn)),
      ...(degrees ? [lettered('degrees', () => figures)] : []),
      ...letteringLayers(appearance, lettering),
      ...furniture.map(({ layer, box, scene }) => ({
        name: layer,
        sceneIn: (frame: Frame): Scene => (overlaps(reachOf(frame), box) ? scene : { paths: [], labels: [] }),
      })),
      ...when('frame', drawn('frame', frameIn)),
    ],
  };
}
