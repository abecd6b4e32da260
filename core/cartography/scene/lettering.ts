import { type Box, boxAround, grow } from '../../geometry/plane.ts';
import { clamp, mix } from '../../geometry/scalar.ts';
import type { CaptionKind } from '../chart/captions.ts';
import type { Chart, Town } from '../chart.ts';
import type { Appearance } from '../look.ts';
import { captionPlaces } from './caption-places.ts';
import type { Label, MeasureText } from './marks.ts';
import { createRoom, type Room } from './room.ts';
import { symbolRadius, type TownSymbol } from './symbols.ts';
import { HALF_LINE, setStraight } from './typesetting.ts';

/** The symbols and labels of a whole map at one scale. It does not depend on the view, so panning moves none of them. */
export interface Lettering {
  symbols: TownSymbol[];
  labels: Label[];
}

export interface LetteringRequest {
  chart: Chart;
  appearance: Appearance;
  pointsPerUnit: number;
  measure: MeasureText;
  /** Room to leave empty, in points. */
  reserved?: Box[];
}

interface Sheet extends LetteringRequest, Lettering {
  room: Room;
}

const EDGE_MARGIN = 3;
/** A map names one town for so many square points, and leaves the rest for a closer view. */
const POINTS2_PER_TOWN = 13_000;
/** The share of the towns shown that are placed before the names of natural features. */
const LEADING_TOWNS = 0.35;
/** A town keeps this much clear around its symbol, so that it is plain which name is its own. */
const TOWN_CLEARANCE = 6;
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

function placeFirst(sheet: Sheet, choices: Iterable<Label | null>): boolean {
  for (const label of choices) {
    if (!label || !sheet.room.isFree(label.boxes)) continue;
    sheet.room.take(label.boxes);
    sheet.labels.push(label);
    return true;
  }
  return false;
}

function townLabels({ appearance, measure }: Sheet, { town, x, y, radius }: TownSymbol): Label[] {
  const style = appearance.style.text[town.isCapital ? 'capital' : 'town'];
  const size = mix(style.smallest, style.largest, clamp((Math.sqrt(town.population) - 40) / 110, 0, 1));
  const width = measure(town.name, style.face) * size;
  const reachX = radius + width / 2 + 3.5;
  const reachY = radius + HALF_LINE * size + 1.5;
  return SIDES.map(([east, south]) =>
    setStraight(town.name, style, size, width, { x: x + east * reachX, y: y + south * reachY }),
  );
}

function symbolOf({ pointsPerUnit }: Sheet, town: Town): TownSymbol {
  return { town, x: town.x * pointsPerUnit, y: town.y * pointsPerUnit, radius: symbolRadius(town) };
}

function placeSymbol(sheet: Sheet, symbol: TownSymbol): void {
  sheet.room.take([boxAround(symbol, symbol.radius + 1)]);
  sheet.symbols.push(symbol);
}

/** A town is shown only with its name. */
function placeTowns(sheet: Sheet, towns: readonly Town[], hasNames: boolean): void {
  for (const town of towns) {
    const symbol = symbolOf(sheet, town);
    if (!sheet.room.isFree([boxAround(symbol, symbol.radius + (hasNames ? TOWN_CLEARANCE : 0))])) continue;
    if (!hasNames || placeFirst(sheet, townLabels(sheet, symbol))) placeSymbol(sheet, symbol);
  }
}

function placeCaptions(sheet: Sheet, kinds: readonly CaptionKind[]): void {
  const { chart, appearance, pointsPerUnit, measure } = sheet;
  for (const caption of chart.captions) {
    if (!kinds.includes(caption.kind)) continue;
    placeFirst(sheet, captionPlaces(caption, appearance.style.text[caption.kind], pointsPerUnit, measure));
  }
}

/** Who comes first keeps their place: capitals, states, seas, the chief towns, the land's features, the other towns. */
function placeNames(sheet: Sheet): void {
  const { chart, pointsPerUnit } = sheet;
  const capitals = chart.towns.filter(({ isCapital }) => isCapital);
  const shown = (chart.widthKm * chart.heightKm * pointsPerUnit ** 2) / POINTS2_PER_TOWN;
  const towns = chart.towns.slice(capitals.length, shown);
  placeTowns(sheet, capitals, true);
  placeCaptions(sheet, ['state']);
  placeCaptions(sheet, ['ocean', 'sea']);
  placeTowns(sheet, towns.slice(0, LEADING_TOWNS * shown), true);
  placeCaptions(sheet, ['range', 'lake']);
  placeTowns(sheet, towns.slice(LEADING_TOWNS * shown), true);
  placeCaptions(sheet, ['river', 'island', 'desert', 'forest']);
}

export function placeLettering(request: LetteringRequest): Lettering {
  const { chart, appearance, pointsPerUnit, reserved = [] } = request;
  const map = { left: 0, top: 0, right: chart.widthKm * pointsPerUnit, bottom: chart.heightKm * pointsPerUnit };
  const sheet: Sheet = { ...request, room: createRoom(grow(map, -EDGE_MARGIN)), symbols: [], labels: [] };
  sheet.room.take(reserved);
  if (appearance.view.layers.includes('names')) placeNames(sheet);
  else if (appearance.view.layers.includes('towns')) placeTowns(sheet, chart.towns, false);
  return { symbols: sheet.symbols, labels: sheet.labels };
}
