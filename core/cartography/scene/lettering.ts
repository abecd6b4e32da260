import { keyOf, type Reference } from '../../editing/marks.ts';
import { type Box, boxAround, grow, type Point } from '../../geometry/plane.ts';
import { clamp, mix } from '../../geometry/scalar.ts';
import type { Caption, CaptionKind } from '../chart/captions.ts';
import type { TownMark } from '../chart/places.ts';
import { coverAt, nodeAt } from '../chart/terrain.ts';
import type { Appearance } from '../look.ts';
import { WATER_TEXTS } from '../style.ts';
import type { Chart } from '../year-chart.ts';
import { captionPlaces, draggedTo } from './caption-places.ts';
import type { Label, MeasureText } from './marks.ts';
import { type SetPlacard, setPlacard } from './placards.ts';
import { createRoom, type Room } from './room.ts';
import { isTownMark, type MapSymbol, symbolRadius } from './symbols.ts';
import { HALF_LINE, setStraight } from './typesetting.ts';

type LabelGroup = 'land-names' | 'state-names' | 'town-names';

/** The symbols and labels of a map at one scale. It does not depend on the view, so panning moves none of them. */
export interface Lettering {
  symbols: MapSymbol[];
  placards: SetPlacard[];
  labels: Record<LabelGroup, Label[]>;
  /** What is still free. */
  room: Room;
}

export interface LetteringRequest {
  chart: Chart;
  appearance: Appearance;
  pointsPerUnit: number;
  measure: MeasureText;
  /** In points: what everything must keep within, and the room to leave empty. */
  bounds: Box;
  reserved: Box[];
}

interface Layout extends LetteringRequest, Lettering {
  /** Where towns will want their symbols. */
  sites: Room;
}

const EDGE_MARGIN = 3;
/** A map names one town for so many square points, and leaves the rest for a closer view. */
const POINTS2_PER_TOWN = 13_000;
/** The share of the towns shown that are placed before the names of natural features. */
const LEADING_TOWNS = 0.35;
/** A town keeps this much clear around its symbol, so that it is plain which name is its own. */
const TOWN_CLEARANCE = 6;
/** How far apart towns must look, in points, before lesser things get a symbol, and before they get a name. */
const SYMBOL_SPACING_POINTS = {
  town: 44,
  ruin: 44,
  fort: 44,
  lighthouse: 44,
  cave: 60,
  pass: 60,
  bridge: 85,
  temple: 16,
  monument: 16,
};
const NAME_SPACING_POINTS = {
  ruin: 80,
  fort: 80,
  lighthouse: 110,
  cave: 110,
  pass: 110,
  bridge: 260,
  temple: 60,
  monument: 60,
};
/** The size of a town whose name is set smallest, and how many sizes up from that it is set largest. */
const SMALL_TOWN_SIZE = 3;
const TOWN_SIZES = 6;
const MOST_PUT_OFF = 40;
/** A town's name can be dragged this much farther from it than usual. */
const MOST_DRAGGED_POINTS = 30;
/** Imhof's order of preference for a name beside a point, as directions from it. */
const SIDES = [
  [1, -0.45],
  [1, 0.45],
  [-1, -0.45],
  [-1, 0.45],
  [0, -1],
  [0, 1],
  [0.8, -1],
  [0.8, 1],
  [-0.8, -1],
  [-0.8, 1],
];

function ownerOf(thing: MapSymbol['mark'] | Caption): Reference {
  const { id } = thing;
  if ('text' in thing) return { target: thing.kind === 'state' || thing.kind === 'river' ? thing.kind : 'feature', id };
  return { target: isTownMark(thing) ? 'settlement' : 'landmark', id };
}

function wishesFor({ chart }: Layout, thing: MapSymbol['mark'] | Caption): Chart['labelling'][string] {
  return chart.labelling[keyOf(ownerOf(thing))] ?? {};
}

function placeFirst(layout: Layout, group: LabelGroup, owner: Reference, choices: Iterable<Label | null>): boolean {
  for (const label of choices) {
    if (!label || !layout.room.isFree(label.boxes)) continue;
    layout.room.take(label.boxes);
    layout.labels[group].push({ ...label, owner });
    return true;
  }
  return false;
}

/** A dragged name goes where it was put, but at no scale onto its symbol or far from it. `reach` is how far off it usually stands. */
function sidesFor(layout: Layout, mark: MapSymbol['mark'], reach: Point): number[][] {
  const { labelAt } = wishesFor(layout, mark);
  if (!labelAt) return SIDES;
  const east = (layout.pointsPerUnit * (labelAt.x - mark.x)) / reach.x;
  const south = (layout.pointsPerUnit * (labelAt.y - mark.y)) / reach.y;
  const farthest = Math.max(
    Math.abs(east) / (1 + MOST_DRAGGED_POINTS / reach.x),
    Math.abs(south) / (1 + MOST_DRAGGED_POINTS / reach.y),
  );
  const shrink = farthest > 1 ? farthest : Math.min(1, Math.max(Math.abs(east), Math.abs(south)) || 1);
  const toward = ([x, y]: number[]): number => (x * east + y * south) / Math.hypot(x, y);
  const sides = SIDES.toSorted((first, second) => toward(second) - toward(first));
  return east || south ? [[east / shrink, south / shrink], ...sides] : sides;
}

function* labelsBeside(layout: Layout, { mark, x, y, radius }: MapSymbol): Generator<Label> {
  const { appearance, measure } = layout;
  const { text } = appearance.style;
  const town = isTownMark(mark) && mark.kind !== 'ruin' ? mark : undefined;
  const style = town ? text[town.isCapital ? 'capital' : 'town'] : text.landmark;
  const size = mix(style.smallest, style.largest, clamp(((town?.size ?? 0) - SMALL_TOWN_SIZE) / TOWN_SIZES, 0, 1));
  const width = measure(mark.name, style) * size;
  const reachX = radius + width / 2 + 3.5;
  const reachY = radius + HALF_LINE * size + 1.5;
  for (const [east, south] of sidesFor(layout, mark, { x: reachX, y: reachY }))
    yield setStraight(mark.name, style, size, width, { x: x + east * reachX, y: y + south * reachY });
}

/** With `hasNames`, a thing is shown only with its name. Gives those that found no room. */
function placeMarks<Mark extends MapSymbol['mark']>(layout: Layout, marks: readonly Mark[], hasNames: boolean): Mark[] {
  const { room, pointsPerUnit } = layout;
  return marks.filter((mark) => {
    const symbol = { mark, x: mark.x * pointsPerUnit, y: mark.y * pointsPerUnit, radius: symbolRadius(mark) };
    if (!room.isFree([boxAround(symbol, symbol.radius + (hasNames && isTownMark(mark) ? TOWN_CLEARANCE : 0))]))
      return true;
    const isNamed = hasNames && !wishesFor(layout, mark).isLabelHidden;
    if (isNamed && !placeFirst(layout, 'town-names', ownerOf(mark), labelsBeside(layout, symbol))) return true;
    room.take([boxAround(symbol, symbol.radius + 1)]);
    layout.symbols.push(symbol);
    return false;
  });
}

/** A state's name keeps to its land, and any other name to water or to land. */
function homeOf(
  { chart: { terrain, owners }, pointsPerUnit }: Layout,
  { kind, id }: Caption,
): (place: Point) => boolean {
  const isAfloat = WATER_TEXTS.includes(kind);
  return ({ x, y }) =>
    kind === 'state'
      ? owners[terrain.province[nodeAt(terrain, x / pointsPerUnit, y / pointsPerUnit)]] === id
      : (coverAt(terrain, x / pointsPerUnit, y / pointsPerUnit) === 'water') === isAfloat;
}

/** A place that would hide a town is put off until so many others have been tried. */
function* clearOfTownsFirst({ sites }: Layout, places: Iterable<Label | null>): Generator<Label> {
  const putOff: Label[] = [];
  for (const label of places) {
    if (!label) continue;
    if (!label.boxes.some(sites.isTaken)) yield label;
    else if (putOff.push(label) === MOST_PUT_OFF) yield* putOff.splice(0);
  }
  yield* putOff;
}

/** A dragged name keeps its shape, and may stand on any ground. */
function placeCaption(layout: Layout, caption: Caption): void {
  const { appearance, pointsPerUnit, measure } = layout;
  const group = caption.kind === 'state' ? 'state-names' : 'land-names';
  const wishes = wishesFor(layout, caption);
  if (wishes.isLabelHidden || !appearance.layers.has(group)) return;
  const labelAt = caption.isExclave ? undefined : wishes.labelAt;
  const places = captionPlaces(
    labelAt ? draggedTo(caption, labelAt) : caption,
    appearance.style.text[caption.kind],
    pointsPerUnit,
    measure,
    labelAt ? (): boolean => true : homeOf(layout, caption),
  );
  placeFirst(layout, group, ownerOf(caption), labelAt ? places : clearOfTownsFirst(layout, places));
}

function placeCaptions(layout: Layout, captions: readonly Caption[], kinds: readonly CaptionKind[]): void {
  for (const caption of captions)
    if (kinds.includes(caption.kind) && !wishesFor(layout, caption).labelAt) placeCaption(layout, caption);
}

/** Ruins and landmarks, which wait for a close view and then for a closer one to be named. */
function placeSites(layout: Layout): void {
  const { chart, pointsPerUnit } = layout;
  const spacingPoints = chart.townSpacingKm * pointsPerUnit;
  const sites = [...chart.towns.filter(({ kind }) => kind === 'ruin'), ...chart.landmarks];
  const shows =
    (least: Partial<Record<string, number>>) =>
    (site: MapSymbol['mark']): boolean =>
      spacingPoints >= (least[site.kind] ?? 0);
  const named = layout.appearance.layers.has('town-names') ? sites.filter(shows(NAME_SPACING_POINTS)) : [];
  const crowded = placeMarks(layout, named, true);
  placeMarks(
    layout,
    [...crowded, ...sites.filter((site) => !named.includes(site)).filter(shows(SYMBOL_SPACING_POINTS))],
    false,
  );
}

/** Who comes first keeps their place: capitals, states, seas, the chief towns, exclaves, the land's features, the other towns. */
function placeAll(layout: Layout): void {
  const { chart, pointsPerUnit, appearance } = layout;
  const { layers, view } = appearance;
  const hasNames = layers.has('town-names');
  const towns = layers.has('towns') || hasNames ? chart.towns.filter(({ kind }) => kind !== 'ruin') : [];
  // A town that the user has had a hand in is shown as early as a capital.
  const isChief = (town: TownMark): boolean => town.isCapital || keyOf(ownerOf(town)) in chart.labelling;
  const capitals = towns.filter(isChief);
  towns.sort((first, second) => Number(isChief(second)) - Number(isChief(first)));
  const shown = (chart.widthKm * chart.heightKm * pointsPerUnit ** 2 * appearance.style.crowding) / POINTS2_PER_TOWN;
  const leading = Math.max(capitals.length, LEADING_TOWNS * shown);
  // Over data, only the largest towns are named, whether they are capitals or not.
  if (view.overlay) {
    placeMarks(layout, towns.toSorted((first, second) => second.size - first.size).slice(0, leading), hasNames);
    return;
  }
  const crowded = placeMarks(layout, capitals, hasNames);
  for (const caption of [...chart.stateCaptions, ...chart.captions])
    if (wishesFor(layout, caption).labelAt) placeCaption(layout, caption);
  placeCaptions(layout, chart.stateCaptions, ['state']);
  placeCaptions(layout, chart.captions, ['ocean', 'sea']);
  crowded.push(...placeMarks(layout, towns.slice(capitals.length, leading), hasNames));
  for (const caption of chart.exclaveCaptions) placeCaption(layout, caption);
  placeCaptions(layout, chart.captions, ['range', 'lake']);
  crowded.push(...placeMarks(layout, towns.slice(leading, shown), hasNames));
  // Once trails are drawn, every town that they lead to needs at least its symbol.
  if (!hasNames || chart.townSpacingKm * pointsPerUnit >= SYMBOL_SPACING_POINTS.town)
    placeMarks(layout, [...crowded, ...towns.slice(Math.max(leading, shown))], false);
  if (layers.has('landmarks')) placeSites(layout);
  placeCaptions(layout, chart.captions, ['river', 'island', 'desert', 'forest']);
}

export function placeLettering(request: LetteringRequest): Lettering {
  const room = createRoom(grow(request.bounds, -EDGE_MARGIN));
  const { chart, pointsPerUnit, bounds, appearance, measure } = request;
  const placards = chart.placards
    .filter(
      (placard) =>
        !appearance.stage && appearance.layers.has('town-names') && !chart.labelling[keyOf(placard)]?.isLabelHidden,
    )
    .map((placard) => setPlacard(placard, appearance.style, pointsPerUnit, bounds, measure));
  const lettering: Lettering = {
    room,
    placards,
    symbols: [],
    labels: { 'land-names': [], 'state-names': [], 'town-names': [] },
  };
  room.take([...request.reserved, ...placards.flatMap(({ boxes }) => boxes)]);
  const sites = createRoom(bounds);
  if (chart.townSpacingKm * pointsPerUnit >= SYMBOL_SPACING_POINTS.town)
    sites.take(
      chart.towns.map((town) =>
        boxAround({ x: town.x * pointsPerUnit, y: town.y * pointsPerUnit }, symbolRadius(town)),
      ),
    );
  placeAll({ ...request, ...lettering, sites });
  return lettering;
}
