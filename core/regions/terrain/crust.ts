import { type Mesh, spanKm } from '../../geometry/mesh.ts';
import { blurRaster, createRaster, fillRaster, type Raster, tabulate } from '../../geometry/raster.ts';
import { clamp, length, smoothstep } from '../../geometry/scalar.ts';
import { createFractalNoise, type Field } from '../../random/noise.ts';
import type { Random } from '../../random/random.ts';
import { createPlates, createTectonics, type Strain } from './plates.ts';
import type { Extent, Template } from './templates.ts';

export interface CrustSettings {
  template: Template;
  mountains: number;
  roughness: number;
  octaves: number;
  frequency: number;
}

/** The broad shape of a world, on a raster. */
export interface Crust {
  raster: Raster;
  /** How high the crust floats. Sea level is one of its contours. */
  buoyancy: Float32Array;
  /** Mountain building, from 0 to about 1. */
  uplift: Float32Array;
  /** Plateaus and old hills, from 0 to about 1. */
  upland: Float32Array;
  /** What sinks the deep floor: 1 in a trench, and below 0 on a ridge. */
  trench: Float32Array;
  /** How much fine noise the coast takes, from smooth strands near 0 to skerries above 1. */
  raggedness: Float32Array;
}

/** The octaves of coast noise that the crust holds; finer ones are added at each corner. */
export const CRUST_OCTAVES = 3;
export const COAST_FREQUENCY = 2.7;
export const COAST_GAIN = 0.6;
export const COAST_STRENGTH = 0.42;

const CRUST_STEPS = 160;
/** For fields with nothing finer than a twentieth of a span. */
const COARSE_STEPS = 64;
const WARP_SPANS = 0.055;
/** The usual change in buoyancy over one span at a coast. */
const USUAL_COAST_SLOPE = 7;

/** The slow fields that a crust is made of. Each takes km. */
interface Sketch {
  /** Where a place lies once the map is warped, in spans from its centre. No line stays straight under it. */
  warpedX: Field;
  warpedY: Field;
  plan: Field;
  /** Breaks ranges into massifs, and island arcs into islands. */
  massifs: Field;
  oldHills: Field;
  brokenness: Field;
}

/** A rounded rectangle that is 1 at the map's edges, so that a coast does not copy the map's corners. */
function edgeward({ halfWidth, halfHeight }: Extent, x: number, y: number): number {
  const westEast = (x * x) / (halfWidth * halfWidth);
  const northSouth = (y * y) / (halfHeight * halfHeight);
  return Math.sqrt(length(westEast, northSouth));
}

function drawSketch(mesh: Mesh, extent: Extent, template: Template, plan: Field, random: Random): Sketch {
  const span = spanKm(mesh);
  const coarse = createRaster(mesh, COARSE_STEPS);
  const noise = (frequency: number, octaves: number): Field =>
    createFractalNoise(random, { frequency: frequency / span, octaves });
  const [pushX, pushY] = [noise(2.1, 4), noise(2.1, 4)];
  const warpedX = tabulate(coarse, (x, y) => x / span - extent.halfWidth + WARP_SPANS * pushX(x, y));
  const warpedY = tabulate(coarse, (x, y) => y / span - extent.halfHeight + WARP_SPANS * pushY(x, y));
  const outerSea: Field = (x, y) => {
    const ragged = edgeward(extent, warpedX(x, y), warpedY(x, y));
    // The warp can carry land outward, so the last stretch to the edge sinks regardless.
    const exact = edgeward(extent, x / span - extent.halfWidth, y / span - extent.halfHeight);
    return 1.1 * smoothstep(0.62, 1.2, ragged) + 1.5 * smoothstep(0.86, 1.08, exact);
  };
  return {
    warpedX,
    warpedY,
    plan: tabulate(coarse, (x, y) => plan(warpedX(x, y), warpedY(x, y)) - (template.hasOuterSea ? outerSea(x, y) : 0)),
    massifs: tabulate(coarse, noise(8, 2)),
    oldHills: tabulate(coarse, noise(3.6, 3)),
    brokenness: tabulate(coarse, noise(2.8, 2)),
  };
}

/** Ranges lift the crust and rifts sink it. Out at sea a range must rise from the deep floor, and does so in beads. */
function buoyancyOfStrain({ trench, rift }: Strain, uplift: number, plan: number, massifs: number): number {
  const arc = smoothstep(0, -0.7, plan) * smoothstep(-1.6, -1.15, plan) * smoothstep(-0.5, 0.7, massifs);
  return Math.min(uplift, 1) * (0.4 + 0.85 * arc) - 0.18 * trench - 0.3 * rift;
}

/** Noise moves a steep coast less than a gentle one, so steep coasts are given more of it. */
function evenOutRaggedness({ raster, buoyancy, raggedness }: Crust, span: number, template: Template): void {
  const { columns, stepKm } = raster;
  const last = buoyancy.length - 1;
  const slopes = fillRaster(raster, (_x, _y, node) => {
    const east = node % columns === columns - 1 ? 0 : buoyancy[node + 1] - buoyancy[node];
    return (length(east, buoyancy[Math.min(node + columns, last)] - buoyancy[node]) * span) / stepKm;
  });
  blurRaster(raster, slopes, 3 * stepKm).forEach((slope, node) => {
    raggedness[node] *= clamp(slope / USUAL_COAST_SLOPE / template.frequency, 0.5, 2);
  });
}

export function createCrust(mesh: Mesh, settings: CrustSettings, random: Random): Crust {
  const { template, mountains, roughness, octaves, frequency } = settings;
  const span = spanKm(mesh);
  const extent = { halfWidth: mesh.widthKm / span / 2, halfHeight: mesh.heightKm / span / 2 };
  const plan = template.plan(random, extent);
  const sketch = drawSketch(mesh, extent, template, plan, random);
  const tectonics = createTectonics(createPlates(random, template.plateCount, extent, plan));
  const coasts = createFractalNoise(random, {
    frequency: COAST_FREQUENCY * template.frequency * frequency,
    octaves: Math.min(octaves, CRUST_OCTAVES),
    gain: COAST_GAIN,
  });
  const raster = createRaster(mesh, CRUST_STEPS);
  const [uplift, upland, trench, raggedness] = Array.from(
    { length: 4 },
    () => new Float32Array(raster.columns * raster.rows),
  );
  const buoyancy = fillRaster(raster, (xKm, yKm, node) => {
    const x = sketch.warpedX(xKm, yKm);
    const y = sketch.warpedY(xKm, yKm);
    const strain = tectonics(x, y);
    const massifs = sketch.massifs(xKm, yKm);
    const planned = sketch.plan(xKm, yKm);
    uplift[node] = mountains * strain.uplift * (0.8 + 0.24 * massifs);
    upland[node] = mountains * Math.max(0.8 * strain.plateau, smoothstep(-0.2, 1.2, sketch.oldHills(xKm, yKm)));
    trench[node] = strain.trench - 0.5 * strain.rift + 0.06 * massifs;
    raggedness[node] =
      roughness * (0.45 + 0.85 * smoothstep(-0.6, 0.7, sketch.brokenness(xKm, yKm)) + 0.4 * strain.uplift);
    return planned + COAST_STRENGTH * coasts(x, y) + buoyancyOfStrain(strain, uplift[node], planned, massifs);
  });
  const crust = { raster, buoyancy, uplift, upland, trench, raggedness };
  evenOutRaggedness(crust, span, template);
  return crust;
}
