import { cellAreaKm2, distanceKm, edgeDistanceKm, type Mesh, spanKm } from '../geometry/mesh.ts';
import { clamp, mix, smoothstep } from '../geometry/scalar.ts';
import { createFractalNoise } from '../random/noise.ts';
import type { Random } from '../random/random.ts';
import { defineStage, type Stage, strengthParameter } from './stage.ts';
import { findDrainage, gatherDownstream } from './terrain/drainage.ts';
import type { Results } from './world.ts';

/** Each round lets rivers capture their weaker neighbours. After this many the valleys hardly move. */
const ROUNDS = 3;
/** A stream climbs this share of the bedrock's height over a distance equal to the root of its basin's area. */
const STEEPNESS = 0.27;
/** Rain does not gather on slopes shorter than this share of a span, so ridges stay as sharp at any cell count. */
const HILLSLOPE_SPANS = 0.002;
/** The slope of silted ground, against that of a stream in balance. */
const SILT_GRADE = 0.3;
const LOWEST_LAND_M = 0.5;
const DEEPEST_SINKING_M = 260;
/** The rim's width in spans, how much it raises the ground, and how high it seems to a river seeking its course. */
const RIM_SPANS = 0.005;
const COASTAL_HILLS_M = 70;
const COASTAL_BARRIER_M = 1500;
/** Gaps in the rim keep one river from taking a whole continent. */
const RIM_GAP_FREQUENCY = 14;
const FRAME_SPANS = 0.07;
const FRAME_RISE_M = 900;

/**
 * Cuts every stream down to the profile at which the stream power law is in balance: slope rises with uplift and
 * falls with the root of the area drained. Large rivers get deep, level valleys and the ridges between them stay.
 * Streams end at sea level, or at `outletM` if that is given.
 */
export function gradeStreams(
  mesh: Mesh,
  isOutlet: Uint8Array,
  bedrockM: Float32Array,
  groundM: Float32Array,
  outletM?: Float32Array,
): Float32Array {
  const drainage = findDrainage(mesh, groundM, isOutlet);
  const { order, downstreamCell } = drainage;
  const basinKm2 = gatherDownstream(drainage, new Float32Array(mesh.cellCount).fill(cellAreaKm2(mesh)));
  const hillslopeKm = HILLSLOPE_SPANS * spanKm(mesh);
  const profileM = outletM?.slice() ?? new Float32Array(mesh.cellCount);
  const gradedM = bedrockM.slice();
  for (let index = 0; index < order.length; index++) {
    const cell = order[index];
    const below = downstreamCell[cell];
    const slope = (STEEPNESS * Math.max(bedrockM[cell], 20)) / (Math.sqrt(basinKm2[cell]) + hillslopeKm);
    const riseM = slope * distanceKm(mesh, cell, below);
    // Ground that lies under the stream's profile silts up, unless it is a basin below the sea.
    const floorM = bedrockM[cell] > 0 ? profileM[below] + SILT_GRADE * riseM : bedrockM[cell];
    gradedM[cell] = clamp(bedrockM[cell], floorM, profileM[below] + riseM);
    profileM[cell] = Math.max(profileM[below], gradedM[cell]);
  }
  return gradedM;
}

/** Uneven rock, without which streams on a smooth slope would run side by side and never join. */
function roughen(mesh: Mesh, bedrockM: Float32Array, random: Random): Float32Array {
  const noise = createFractalNoise(random, { frequency: 12 / spanKm(mesh), octaves: 4, gain: 0.85 });
  return bedrockM.map((heightM, cell) =>
    heightM > 0 ? heightM * (1 + 0.22 * noise(mesh.siteX[cell], mesh.siteY[cell])) : heightM,
  );
}

/**
 * About 1 along the coast and 0 inland. Without a rim, every strip of a ragged coast would drain straight to the sea
 * in a stream of its own. With one, streams gather behind it and break out at a few mouths, as real networks do.
 */
function findCoastalRim(
  mesh: Mesh,
  bedrockM: Float32Array,
  coastDistanceKm: Float32Array,
  random: Random,
): Float32Array {
  const widthKm = RIM_SPANS * spanKm(mesh);
  const gaps = createFractalNoise(random, { frequency: RIM_GAP_FREQUENCY / spanKm(mesh), octaves: 1 });
  return coastDistanceKm.map((inlandKm, cell) => {
    const squared = (inlandKm * inlandKm) / (widthKm * widthKm);
    if (bedrockM[cell] <= 0 || inlandKm > 6 * widthKm) return 0;
    const height = smoothstep(0.85, 0.55, gaps(mesh.siteX[cell], mesh.siteY[cell])) * (1 + 0.2 * random());
    return height / (1 + squared * squared);
  });
}

/** No water leaves by the map's edge, so land rises toward it. Rivers would otherwise run along the frame. */
function frameRiseM(mesh: Mesh, cell: number): number {
  const nearness = Math.max(0, 1 - edgeDistanceKm(mesh, cell) / (FRAME_SPANS * spanKm(mesh)));
  return FRAME_RISE_M * nearness * nearness;
}

/** What the streams cut into, and what steers them. */
interface Rock {
  rockM: Float32Array;
  /** The ground over which they first find their courses. */
  firstGroundM: Float32Array;
  /** How much higher than it is a cell seems to a stream. */
  barrierM: Float32Array;
}

type Bed = Pick<Results, 'mesh' | 'bedrockM' | 'coastDistanceKm'>;

function shapeRock({ mesh, bedrockM, coastDistanceKm }: Bed, random: Random): Rock {
  const rim = findCoastalRim(mesh, bedrockM, coastDistanceKm, random);
  const rockM = roughen(mesh, bedrockM, random);
  const barrierM = new Float32Array(mesh.cellCount);
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (bedrockM[cell] <= 0) continue;
    rockM[cell] += COASTAL_HILLS_M * rim[cell] + frameRiseM(mesh, cell);
    barrierM[cell] = COASTAL_BARRIER_M * rim[cell];
  }
  return { rockM, firstGroundM: rockM, barrierM };
}

/** Imported terrain gains no hills that its source lacks. Behind a rim, rivers would also trace a smooth drawn coast. */
function keepRock({ mesh, bedrockM }: Bed, random: Random): Rock {
  return {
    rockM: bedrockM,
    firstGroundM: roughen(mesh, bedrockM, random),
    barrierM: bedrockM.map((heightM, cell) => (heightM > 0 ? frameRiseM(mesh, cell) : 0)),
  };
}

/** Ice and subsidence lower patches of ground after the valleys are cut, which leaves hollows for lakes. */
function sinkBasins(mesh: Mesh, groundM: Float32Array, lakes: number, random: Random): void {
  const noise = createFractalNoise(random, { frequency: 6 / spanKm(mesh), octaves: 3, gain: 0.55 });
  const threshold = 1.2 - 0.32 * lakes;
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    const heightM = groundM[cell];
    if (heightM <= 0) continue;
    const sinking = smoothstep(threshold - 0.15, threshold + 0.25, noise(mesh.siteX[cell], mesh.siteY[cell]));
    groundM[cell] = Math.max(LOWEST_LAND_M, heightM - sinking * Math.min(0.8 * heightM, DEEPEST_SINKING_M));
  }
}

function sumOf(first: Float32Array, second: Float32Array): Float32Array {
  const sums = new Float32Array(first.length);
  for (let cell = 0; cell < sums.length; cell++) sums[cell] = first[cell] + second[cell];
  return sums;
}

export const erosionStage: Stage = defineStage({
  id: 'erosion',
  title: 'Erosion and lakes',
  summary: 'Running water cuts branching valleys and leaves ridges between them.',
  reads: ['mesh', 'bedrockM', 'isSea', 'coastDistanceKm', 'source'],
  writes: ['erodedM'],
  parameters: {
    erosion: { ...strengthParameter('Erosion', 'How deep rivers cut their valleys.'), maximum: 1 },
    lakes: strengthParameter('Lakes', 'How much ground sinks into basins that can hold lakes.'),
  },
  run(world, { erosion, lakes }, random) {
    const { mesh, isSea } = world;
    const { rockM, firstGroundM, barrierM } = (world.source ? keepRock : shapeRock)(world, random);
    let groundM = firstGroundM;
    for (let round = 0; round < ROUNDS; round++) groundM = gradeStreams(mesh, isSea, rockM, sumOf(groundM, barrierM));
    for (let cell = 0; cell < mesh.cellCount; cell++) groundM[cell] = mix(rockM[cell], groundM[cell], erosion);
    if (lakes > 0) sinkBasins(mesh, groundM, lakes, random);
    return { erodedM: groundM };
  },
});
