import type { Survey } from '../../cartography/chart.ts';
import { type Box, grow } from '../../geometry/plane.ts';
import { clamp, length, mix, type Profile, readProfile, smoothstep } from '../../geometry/scalar.ts';
import { slopeAt } from '../../regions/terrain/slope.ts';
import { LAKE, LAND, SEA, type World } from '../../regions/world.ts';
import { createFineRelief, type FineRelief } from './fine-relief.ts';
import { type HeightScale, metresOfValue, valueOfMetres } from './height-scale.ts';
import { boxOfBand, type GridBand, type PixelGrid, paddingKmAt, skirtKm, xOfColumn, yOfRow } from './pixel-grid.ts';
import { Pull } from './pull.ts';
import { FieldRow, fitField } from './smooth-field.ts';
import { coverBand, createWaters, type Waters } from './waters.ts';

/** All that the bands of one heightmap share. */
interface Terrain {
  survey: Survey;
  scale: HeightScale;
  waters: Waters;
  fineRelief: FineRelief;
  /** By cell. Each is 0 on the other side of the coast, so that a deep sea does not drag down the land beside it. */
  landM: Float32Array;
  seaM: Float32Array;
  /** By cell, in metres a km. */
  ruggedness: Float32Array;
}

interface Pulls {
  streams: Pull;
  lakes: Pull;
  coast: Pull;
}

/** Shores and streams shape only what the cells are too coarse to. */
const REACH_CELLS = 0.9;
const SHORE_STRENGTH = 0.6;
/** The least river's valley. Others widen as the fourth root of their flow, up to the widest. */
const VALLEY_STRENGTH = 0.42;
const WIDEST_VALLEY_STRENGTH = 0.9;
/** By flow. A valley fades away toward its spring, and a river's has the river's own height along its floor. */
const VALLEY_SOFTNESS: Profile = [
  [0, 0.7],
  [0.07, 0.2],
  [0.4, 0.07],
  [1, 0],
];
/** Land stands about this far above the sea however low its cells are, and the sea as far below. */
const FREEBOARD_M = 3;
/** A square's padding settles at this share of the greatest depth, so many skirts from the area. */
const PADDING_DEPTH_SHARE = 0.5;
const PADDING_SLOPE_SKIRTS = 5;

function splitAtCoast({ mesh, elevationM, surface }: World): Pick<Terrain, 'landM' | 'seaM' | 'ruggedness'> {
  return {
    landM: elevationM.map((metres, cell) => (surface[cell] === SEA ? 0 : metres)),
    seaM: elevationM.map((metres, cell) => (surface[cell] === SEA ? metres : 0)),
    ruggedness: elevationM.map((_, cell) => (surface[cell] === LAND ? slopeAt(mesh, elevationM, cell) : 0)),
  };
}

function gatherPulls({ survey: { land }, waters }: Terrain, band: GridBand): Pulls {
  const pulls = { streams: new Pull(band), lakes: new Pull(band), coast: new Pull(band) };
  const reachKm = REACH_CELLS * land.cellSpacingKm;
  const near = grow(boxOfBand(band), reachKm);
  const bank = { reachKm, strength: SHORE_STRENGTH, fromSoftness: 0, toSoftness: 0 };
  for (const shore of waters.shoresIn(near)) (shore.isLake ? pulls.lakes : pulls.coast).add(shore, bank);
  for (const stream of waters.streamsIn(near).filter(({ flow }) => flow > 0)) {
    pulls.streams.add(stream, {
      reachKm,
      strength: Math.min(VALLEY_STRENGTH * Math.sqrt(Math.sqrt(stream.flow)), WIDEST_VALLEY_STRENGTH),
      fromSoftness: readProfile(VALLEY_SOFTNESS, stream.flowAbove),
      toSoftness: readProfile(VALLEY_SOFTNESS, stream.flow),
    });
  }
  return pulls;
}

/** A height held above 0 by a smooth curve, which leaves no flat where a plain limit would. */
function aboveZero(metres: number): number {
  return (metres + length(metres, 2 * FREEBOARD_M)) / 2;
}

/** Land falls to the sea across the skirt, and the sea floor then levels out. */
function padded({ survey, scale }: Terrain, band: GridBand, metres: number, paddingKm: number): number {
  const skirts = paddingKm / skirtKm(band, survey.land.cellSpacingKm);
  if (metres > 0 && skirts < 1) return metres * smoothstep(1, 0, skirts);
  const deepestM = metresOfValue(scale, 0);
  return mix(clamp(metres, deepestM, 0), PADDING_DEPTH_SHARE * deepestM, smoothstep(1, PADDING_SLOPE_SKIRTS, skirts));
}

/** Readers of the terrain's columns over a band, as far as the skirt. Beyond it the last values carry on outward. */
function fieldRows(terrain: Terrain, band: GridBand): { rows: FieldRow[]; near: Box } {
  const { world, land } = terrain.survey;
  const limit = grow(band.area, skirtKm(band, land.cellSpacingKm) + band.kmPerPixel);
  const { left, top, right, bottom } = boxOfBand(band);
  const near = {
    left: Math.max(left, limit.left),
    top: clamp(top, limit.top, limit.bottom),
    right: Math.min(right, limit.right),
    bottom: clamp(bottom, limit.top, limit.bottom),
  };
  const columns = [terrain.landM, terrain.seaM, terrain.ruggedness];
  return { rows: columns.map((column) => new FieldRow(fitField(world.mesh, column, near))), near };
}

function sampleStrip(terrain: Terrain, band: GridBand): Uint16Array {
  const { surface, lakeM } = coverBand(terrain.survey, terrain.waters, band);
  const { streams, lakes, coast } = gatherPulls(terrain, band);
  const { rows, near } = fieldRows(terrain, band);
  const [land, sea, ruggedness] = rows;
  const slope = { value: 0, east: 0, south: 0 };
  const metresAt = (pixel: number, x: number, y: number): number => {
    if (surface[pixel] === LAKE) return lakeM[pixel];
    if (surface[pixel] === SEA) return coast.apply(pixel, -aboveZero(-sea.valueAt(x)));
    land.readSlope(x, slope);
    const groundM = aboveZero(slope.value + terrain.fineRelief(x, y, slope, ruggedness.valueAt(x)));
    return coast.apply(pixel, lakes.apply(pixel, streams.apply(pixel, groundM)));
  };
  const values = new Uint16Array(surface.length);
  for (let row = 0, pixel = 0; row < band.rows; row++) {
    const y = yOfRow(band, row);
    for (const field of rows) field.moveTo(clamp(y, near.top, near.bottom));
    for (let column = 0; column < band.width; column++, pixel++) {
      const x = xOfColumn(band, column);
      const paddingKm = paddingKmAt(band, x, y);
      const ownM = metresAt(pixel, clamp(x, near.left, near.right), y);
      const metres = paddingKm > 0 ? padded(terrain, band, ownM, paddingKm) : ownM;
      values[pixel] = valueOfMetres(terrain.scale, metres, surface[pixel] === SEA);
    }
  }
  return values;
}

/** Gives the 16-bit heights of any band of a grid. A pixel's value does not depend on the band that it is in. */
export function createHeightSampler(
  survey: Survey,
  grid: PixelGrid,
  scale: HeightScale,
): (band: GridBand) => Uint16Array {
  const terrain = {
    survey,
    scale,
    waters: createWaters(survey, grid),
    fineRelief: createFineRelief(survey.world, grid.kmPerPixel),
    ...splitAtCoast(survey.world),
  };
  return (band) => sampleStrip(terrain, band);
}
