import { blurRaster, type Raster } from '../../geometry/raster.ts';
import { clamp, decay, type Profile, readProfile } from '../../geometry/scalar.ts';
import { type Airflow, carry, createAirflow, upwindValue } from './winds.ts';

export interface RainGround {
  raster: Raster;
  /** 1 on land and 0 at sea. */
  land: Float32Array;
  heightM: Float32Array;
  currentC: Float32Array;
  latitudeOfRow(row: number): number;
  bearingOfRow(row: number): number;
}

/** What saturated air drops on level ground: much at the equator and the polar front, little where air sinks. */
const LEVEL_RAIN_MM: Profile = [
  [0, 2700],
  [10, 2200],
  [17, 1600],
  [26, 720],
  [33, 1020],
  [42, 1300],
  [52, 1200],
  [64, 720],
  [76, 330],
  [90, 160],
];

/** The wind is not the same all year. Each season turns it by some degrees and has a share of the rain. */
const SEASONS = [
  { turnDegrees: 0, share: 0.46 },
  { turnDegrees: -48, share: 0.27 },
  { turnDegrees: 48, share: 0.27 },
];

/** Air regains most of its load over this much sea. */
const SEA_FETCH_KM = 420;
/** Over this much level land, air loses most of what the land does not give back. */
const LAND_FETCH_KM = 1300;
/** The share of saturation that plants and soil keep up, however far the sea is. */
const RECYCLED_LOAD = 0.33;
/** A climb of this height wrings most of the load out. */
const WRINGING_CLIMB_M = 2300;
/** Rain doubles on a windward slope of this many metres in a km, and halves on the lee. */
const DOUBLING_SLOPE = 9;
/** Clouds drift this far before their rain lands. */
const DRIFT_KM = 30;

function rainOfSeason(ground: RainGround, flow: Airflow): Float32Array {
  const { raster, land, heightM, currentC } = ground;
  const kept = new Float32Array(land.length);
  const added = new Float32Array(land.length);
  const yieldMm = new Float32Array(land.length);
  for (let row = 0, node = 0; row < raster.rows; row++) {
    const travelKm = flow.travelKm[row];
    const levelRainMm = readProfile(LEVEL_RAIN_MM, Math.abs(ground.latitudeOfRow(row)));
    const keptAtSea = decay(travelKm / SEA_FETCH_KM);
    const keptOnLand = decay(travelKm / LAND_FETCH_KM);
    for (let column = 0; column < raster.columns; column++, node++) {
      const climbM = heightM[node] - upwindValue(flow, heightM, column, row, heightM[node]);
      const lift = climbM / travelKm / DOUBLING_SLOPE;
      kept[node] = land[node] ? keptOnLand * decay(Math.max(0, climbM) / WRINGING_CLIMB_M) : keptAtSea;
      added[node] = land[node] ? (1 - keptOnLand) * RECYCLED_LOAD : 1 - keptAtSea;
      // Air over a cold current is stable and keeps its water, which makes coastal deserts.
      const instability = clamp(1 + 0.11 * currentC[node], 0.5, 1.35);
      yieldMm[node] = levelRainMm * instability * (lift > 0 ? 1 + Math.min(lift, 3.5) : 1 / (1 - Math.max(lift, -2)));
    }
  }
  const load = carry(flow, { kept, added }, 0.9);
  for (let node = 0; node < load.length; node++) yieldMm[node] *= load[node];
  return yieldMm;
}

/** Yearly precipitation at each node, in mm. */
export function findRain(ground: RainGround): Float32Array {
  const totalMm = new Float32Array(ground.land.length);
  for (const { turnDegrees, share } of SEASONS) {
    const rainMm = rainOfSeason(
      ground,
      createAirflow(ground.raster, (row) => ground.bearingOfRow(row) + turnDegrees),
    );
    for (let node = 0; node < totalMm.length; node++) totalMm[node] += share * rainMm[node];
  }
  return blurRaster(ground.raster, totalMm, DRIFT_KM);
}
