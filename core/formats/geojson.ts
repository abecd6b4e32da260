import { cssColor } from '../cartography/color.ts';
import { findCell } from '../geometry/mesh.ts';
import { type Box, lineLength, type Point } from '../geometry/plane.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { globeOf } from '../regions/globe.ts';
import { LAKE, LAND, NONE, SEA, type World } from '../regions/world.ts';
import { statesOfCells } from '../simulation/moment.ts';
import { RANKS, rankOf } from '../simulation/network/network.ts';
import { BIOME_COLORS } from './biome-colors.ts';
import { clipLine, withoutRepeats } from './lines.ts';
import { type Boundary, labelAt, tracePartitions } from './partition/partition.ts';
import { type Polygon, polygonsIn } from './partition/polygons.ts';
import {
  describeLandmark,
  describeStates,
  describeTowns,
  type Placed,
  type Properties,
  placedIn,
  riverLine,
  routeLines,
  type Telling,
} from './telling.ts';

/** Shapes are worked out in units of the last decimal that is written, so that writing them moves no point. */
interface Projection {
  unitsPerKm: Point;
  /** The area, in units. */
  box: Box;
  unitsOf(km: Point): Point;
  /** Longitude and latitude. */
  positionOf(units: Point): number[];
}

interface Feature {
  properties: Properties;
  geometry: { type: string; coordinates: unknown };
}

/** A labelling of the cells, and what is said of each label. One that nothing is said of is left out. */
interface Regions {
  labels: Int32Array;
  describe: Map<number, Properties>;
}

/** The map's longer side has from a tenth of this many units up to this many: about a metre each, at the usual size. */
const MOST_UNITS = 3e7;

function project(world: World, area: Box): Projection {
  const { west, east, north, south } = globeOf(world);
  const perDegree = 10 ** Math.floor(Math.log10(MOST_UNITS / Math.max(east - west, north - south)));
  const x = ((east - west) * perDegree) / world.mesh.widthKm;
  const y = ((north - south) * perDegree) / world.mesh.heightKm;
  const [westUnits, northUnits] = [Math.ceil(west * perDegree), Math.floor(north * perDegree)];
  const inward = (low: number, high: number): number[] => [Math.round(low) + 0.5, Math.round(high) - 1.5];
  const [left, right] = inward(area.left * x, area.right * x);
  const [top, bottom] = inward(area.top * y, area.bottom * y);
  return {
    unitsPerKm: { x, y },
    box: { left, top, right, bottom },
    unitsOf: (km) => ({ x: Math.round(km.x * x), y: Math.round(km.y * y) }),
    positionOf: (units) => [(westUnits + units.x) / perDegree, (northUnits - units.y) / perDegree],
  };
}

/** Labels count from 1 where 0 stands for none. */
function regionsOf(telling: Telling): Regions[] {
  const { moment, listing } = telling;
  const { surface, bodyOf, biome, names, elevationM } = moment.world;
  const bodies = listing.features.map(({ id, kind, cell, areaKm2 }): [number, Properties] => {
    const facts = { id, name: names.features[id], kind, areaKm2: Math.round(areaKm2) };
    const isLake = surface[cell] === LAKE;
    return [
      id + 1,
      isLake ? { layer: 'lakes', ...facts, elevationM: Math.round(elevationM[cell]) } : { layer: 'land', ...facts },
    ];
  });
  const biomes = BIOMES.map(({ id, title }, index): [number, Properties] => [
    index,
    { layer: 'biomes', id: index, name: title, kind: id, fill: cssColor(BIOME_COLORS[id]) },
  ]);
  const describeState = describeStates(telling);
  return [
    { labels: bodyOf.map((body, cell) => (surface[cell] === SEA ? 0 : body + 1)), describe: new Map(bodies) },
    { labels: Int32Array.from(biome), describe: new Map(biomes) },
    {
      labels: statesOfCells(moment).map((state, cell) => (surface[cell] === LAND ? state + 1 : 0)),
      describe: new Map(listing.states.map((state) => [state.id + 1, { layer: 'states', ...describeState(state) }])),
    },
  ];
}

function* areaFeatures(
  { survey, area }: Telling,
  { box, positionOf }: Projection,
  { labels, describe }: Regions,
  boundaries: Boundary[],
): Generator<Feature> {
  const loneLabel = (): number =>
    labelAt(boundaries, { x: box.left, y: (box.top + box.bottom) / 2 + 0.25 }) ??
    labels[findCell(survey.world.mesh, area.left, area.top)];
  const polygonsOf = polygonsIn(box, boundaries, loneLabel);
  // RFC 7946 wants the region on the left.
  const ringsOf = (polygon: Polygon): number[][][] => polygon.map((ring) => ring.map(positionOf).reverse());
  for (const [label, properties] of describe) {
    const polygons = polygonsOf.get(label);
    if (polygons) yield { properties, geometry: { type: 'MultiPolygon', coordinates: polygons.map(ringsOf) } };
  }
}

function lineFeatures({ box, unitsOf, positionOf }: Projection, line: Point[], properties: Properties): Feature[] {
  const parts = clipLine(box, withoutRepeats(line.map(unitsOf)));
  if (parts.length === 0) return [];
  return [
    {
      properties: { ...properties, lengthKm: Math.round(lineLength(line)) },
      geometry: { type: 'MultiLineString', coordinates: parts.map((part) => part.map(positionOf)) },
    },
  ];
}

function* wayFeatures(telling: Telling, projection: Projection): Generator<Feature> {
  const { survey, moment, listing } = telling;
  const { names, dischargeM3s } = moment.world;
  for (const river of listing.rivers) {
    yield* lineFeatures(projection, riverLine(survey, river), {
      layer: 'rivers',
      id: river.id,
      name: names.rivers[river.id],
      dischargeM3s: Number(dischargeM3s[river.cells[river.cells.length - 2]].toPrecision(3)),
    });
  }
  for (const { route, line } of routeLines(telling)) {
    const { id, kind, from, to, traffic } = route;
    const ends = { from: moment.towns[from].name, to: to === NONE ? null : moment.towns[to].name };
    yield* lineFeatures(projection, line, {
      layer: 'routes',
      id,
      kind,
      rank: RANKS[rankOf(traffic)],
      ...ends,
      traffic,
    });
  }
}

function placeFeatures(telling: Telling, { unitsOf, positionOf }: Projection): Feature[] {
  const { towns, landmarks } = telling.listing;
  const describeTown = describeTowns(telling);
  const feature = (place: Placed<unknown>, layer: string, facts: Properties): Feature => ({
    properties: { layer, ...facts },
    geometry: { type: 'Point', coordinates: positionOf(unitsOf(place)) },
  });
  return [
    ...placedIn(telling, towns).map((place) => feature(place, 'settlements', describeTown(place.thing))),
    ...placedIn(telling, landmarks).map((place) => feature(place, 'landmarks', describeLandmark(telling, place.thing))),
  ];
}

/** A feature collection by RFC 7946, with one feature on each line. Empty pieces mark where it may be cancelled. */
export function* geoJson(telling: Telling): Generator<string> {
  const projection = project(telling.moment.world, telling.area);
  const regions = regionsOf(telling);
  const labellings = regions.map(({ labels }) => labels);
  const tracing = tracePartitions(telling.survey, labellings, projection.unitsPerKm);
  let step = tracing.next();
  for (; !step.done; step = tracing.next()) yield '';
  const layers = [
    ...step.value.map((boundaries, index) => areaFeatures(telling, projection, regions[index], boundaries)),
    wayFeatures(telling, projection),
    placeFeatures(telling, projection),
  ];
  yield '{"type":"FeatureCollection","features":[';
  let count = 0;
  for (const features of layers) {
    // Without an id of its own, GDAL would take the `id` property for one, and that repeats from layer to layer.
    for (const feature of features)
      yield `${count > 0 ? ',' : ''}\n${JSON.stringify({ type: 'Feature', id: count++, ...feature })}`;
  }
  yield '\n]}\n';
}
