import { blurRaster, fillRaster, type Raster, sampleRaster } from '../../geometry/raster.ts';
import { clamp, type Profile, readProfile } from '../../geometry/scalar.ts';

/**
 * What the gyres do to a west coast, in °C; an east coast gets the opposite. In the subtropics cold water runs toward
 * the equator along west coasts, as off Peru, while farther north they get the warm drift, as Norway does.
 */
const WEST_COAST_C: Profile = [
  [0, 0],
  [12, -3.5],
  [30, -4],
  [42, 0],
  [52, 4],
  [68, 4.5],
  [85, 0],
];

/** How far a current's effect reaches to either side of the coast. */
const CURRENT_REACH_KM = 220;

/** Warming or chilling by coastal currents at each node. `land` is 1 on land and 0 at sea. */
export function findCurrents(raster: Raster, land: Float32Array, latitudeAt: (yKm: number) => number): Float32Array {
  const landNearby = blurRaster(raster, land, CURRENT_REACH_KM);
  const reachKm = CURRENT_REACH_KM / 2;
  return fillRaster(raster, (xKm, yKm) => {
    const landToEast =
      sampleRaster(raster, landNearby, xKm + reachKm, yKm) - sampleRaster(raster, landNearby, xKm - reachKm, yKm);
    return clamp(1.5 * landToEast, -1, 1) * readProfile(WEST_COAST_C, Math.abs(latitudeAt(yKm)));
  });
}
