import { type Mesh, spanKm } from '../geometry/mesh.ts';
import { blurRaster, cellsUnderNodes, createRaster, fillRaster, sampleRaster, tabulate } from '../geometry/raster.ts';
import { mix, type Profile, readProfile } from '../geometry/scalar.ts';
import { createFractalNoise } from '../random/noise.ts';
import type { Random } from '../random/random.ts';
import { climateOfLayers } from './imported/layer-climate.ts';
import {
  defineStage,
  type NumberParameter,
  type Parameters,
  type Stage,
  strengthParameter,
  type Values,
} from './stage.ts';
import { findCurrents } from './weather/currents.ts';
import { findRain, type RainGround } from './weather/rain.ts';
import { COMPASS, prevailingBearing } from './weather/winds.ts';
import type { Results } from './world.ts';

/** Earth's yearly means at sea level. */
const TEMPERATURE_BY_LATITUDE: Profile = [
  [0, 27],
  [15, 26.5],
  [30, 20.5],
  [45, 11],
  [60, 1],
  [75, -12],
  [90, -22],
];
const LAPSE_C_PER_M = 0.0062;
/** Half of the interior's extra heat or cold is reached this far from the sea. */
const CONTINENTAL_KM = 350;
/** Away from the sea, places warmer than this grow hotter and colder ones colder. */
const MARITIME_C = 13;
const CONTINENTAL_SWING = 0.3;
const WEATHER_STEPS = 150;

type Wind = 'latitude' | keyof typeof COMPASS;

interface Sky {
  latitudeAt(yKm: number): number;
  bearingAt(yKm: number): number;
}

function createSky(mesh: Mesh, northLatitude: number, southLatitude: number, wind: Wind): Sky {
  const latitudeAt = (yKm: number): number => mix(northLatitude, southLatitude, yKm / mesh.heightKm);
  return { latitudeAt, bearingAt: (yKm) => (wind === 'latitude' ? prevailingBearing(latitudeAt(yKm)) : COMPASS[wind]) };
}

function surveyGround({ mesh, erodedM, isSea }: Pick<Results, 'mesh' | 'erodedM' | 'isSea'>, sky: Sky): RainGround {
  const raster = createRaster(mesh, WEATHER_STEPS);
  const cells = cellsUnderNodes(mesh, raster);
  const land = fillRaster(raster, (_x, _y, node) => 1 - isSea[cells[node]]);
  const heightM = fillRaster(raster, (_x, _y, node) => Math.max(0, erodedM[cells[node]]));
  return {
    raster,
    land,
    // Air rides over a range, not into each of its valleys.
    heightM: blurRaster(raster, heightM, raster.stepKm),
    currentC: findCurrents(raster, land, sky.latitudeAt),
    latitudeOfRow: (row) => sky.latitudeAt(row * raster.stepKm),
    bearingOfRow: (row) => sky.bearingAt(row * raster.stepKm),
  };
}

function latitudeParameter(title: string, degrees: number): NumberParameter {
  const help = 'The latitude of this edge of the map; south of the equator is negative.';
  return { type: 'number', title, help, minimum: -90, maximum: 90, step: 1, unit: '°', default: degrees };
}

const READS = ['mesh', 'erodedM', 'isSea', 'coastDistanceKm', 'source'] as const;
const WRITES = ['airTemperatureC', 'precipitationMm', 'windFromDegrees', 'currentDeciC'] as const;

const PARAMETERS = {
  northLatitude: latitudeParameter('North edge', 66),
  southLatitude: latitudeParameter('South edge', 4),
  wind: {
    type: 'choice',
    title: 'Prevailing wind',
    help: 'Belts by latitude, as on Earth, or the one direction that it comes from everywhere.',
    choices: ['latitude', ...(Object.keys(COMPASS) as (keyof typeof COMPASS)[])],
    default: 'latitude',
  },
  warmth: {
    type: 'number',
    title: 'Warmth',
    help: 'Added to the temperature everywhere.',
    minimum: -20,
    maximum: 20,
    step: 1,
    unit: '°C',
    default: 0,
  },
  wetness: strengthParameter('Wetness', 'Scales the rain everywhere.', 0.1),
} as const satisfies Parameters;

export type ClimateSettings = Values<typeof PARAMETERS>;

/** Given some cells, it may leave all others at 0. */
export function findClimate(
  world: Pick<Results, (typeof READS)[number]>,
  { northLatitude, southLatitude, wind, warmth, wetness }: ClimateSettings,
  random: Random,
  cells?: readonly number[],
): Pick<Results, (typeof WRITES)[number]> {
  const { mesh, erodedM, isSea, coastDistanceKm } = world;
  const sky = createSky(mesh, northLatitude, southLatitude, wind);
  const ground = surveyGround(world, sky);
  const rainMm = findRain(ground);
  // Keeps the climate's belts from running along ruled lines.
  const wander = tabulate(
    createRaster(mesh, 60),
    createFractalNoise(random, { frequency: 3.5 / spanKm(mesh), octaves: 3 }),
  );
  const airTemperatureC = new Float32Array(mesh.cellCount);
  const precipitationMm = new Uint16Array(mesh.cellCount);
  const windFromDegrees = new Uint16Array(mesh.cellCount);
  const currentDeciC = new Int8Array(mesh.cellCount);
  for (let index = 0; index < (cells?.length ?? mesh.cellCount); index++) {
    const cell = cells ? cells[index] : index;
    const x = mesh.siteX[cell];
    const y = mesh.siteY[cell];
    const currentC = sampleRaster(ground.raster, ground.currentC, x, y);
    const variation = wander(x, y);
    const zonalC = readProfile(TEMPERATURE_BY_LATITUDE, Math.abs(sky.latitudeAt(y))) + warmth + 1.2 * variation;
    const inland = isSea[cell] ? 0 : coastDistanceKm[cell] / (coastDistanceKm[cell] + CONTINENTAL_KM);
    const swingC = CONTINENTAL_SWING * inland * (zonalC - MARITIME_C);
    airTemperatureC[cell] = zonalC + swingC + currentC - LAPSE_C_PER_M * Math.max(0, erodedM[cell]);
    precipitationMm[cell] = wetness * sampleRaster(ground.raster, rainMm, x, y) * (1 - 0.16 * variation);
    windFromDegrees[cell] = sky.bearingAt(y);
    currentDeciC[cell] = Math.round(10 * currentC);
  }
  if (world.source?.kind === 'layers')
    return { ...climateOfLayers(world, world.source, { warmth, wetness }), windFromDegrees, currentDeciC };
  return { airTemperatureC, precipitationMm, windFromDegrees, currentDeciC };
}

export const climateStage: Stage = defineStage({
  id: 'climate',
  title: 'Climate',
  summary: 'Winds carry moisture off the sea and drop it on rising ground; latitude, height and currents set the heat.',
  reads: READS,
  writes: WRITES,
  parameters: PARAMETERS,
  run: (world, settings, random) => findClimate(world, settings, random),
});
