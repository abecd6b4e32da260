import { cellAreaKm2, distanceKm, type Mesh, spanKm } from '../geometry/mesh.ts';
import { clamp, mix, smoothstep } from '../geometry/scalar.ts';
import { createFractalNoise } from '../random/noise.ts';
import type { Random } from '../random/random.ts';
import { defineStage, type Stage, strengthParameter } from './stage.ts';
import { findDrainage, gatherDownstream } from './terrain/drainage.ts';

/** Each round lets rivers capture their weaker neighbours. After this many the valleys hardly move. */
const ROUNDS = 4;
/** A stream climbs this share of the bedrock's height over a distance equal to the root of its basin's area. */
const STEEPNESS = 0.27;
/** Rain does not gather on slopes shorter than this share of a span, so ridges stay as sharp at any cell count. */
const HILLSLOPE_SPANS = 0.002;
/** The slope of silted ground, against that of a stream in balance. */
const SILT_GRADE = 0.3;
const LOWEST_LAND_M = 0.5;

/**
 * Cuts every stream down to the profile at which the stream power law is in balance: slope rises with uplift and
 * falls with the root of the area drained. Large rivers get deep, level valleys and the ridges between them stay.
 */
function gradeStreams(mesh: Mesh, isSea: Uint8Array, bedrockM: Float32Array, groundM: Float32Array): Float32Array {
  const drainage = findDrainage(mesh, groundM, isSea);
  const { order, downstreamCell } = drainage;
  const basinKm2 = gatherDownstream(drainage, new Float32Array(mesh.cellCount).fill(cellAreaKm2(mesh)));
  const hillslopeKm = HILLSLOPE_SPANS * spanKm(mesh);
  const profileM = new Float32Array(mesh.cellCount);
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
  const noise = createFractalNoise(random, { frequency: 24 / spanKm(mesh), octaves: 3, gain: 0.65 });
  return bedrockM.map((heightM, cell) =>
    heightM > 0 ? heightM * (1 + 0.24 * noise(mesh.siteX[cell], mesh.siteY[cell])) : heightM,
  );
}

/** Ice and subsidence lower patches of ground after the valleys are cut, which leaves hollows for lakes. */
function sinkBasins(mesh: Mesh, groundM: Float32Array, lakes: number, random: Random): Float32Array {
  const noise = createFractalNoise(random, { frequency: 6 / spanKm(mesh), octaves: 3, gain: 0.55 });
  const threshold = 1.2 - 0.32 * lakes;
  return groundM.map((heightM, cell) => {
    if (heightM <= 0 || lakes === 0) return heightM;
    const sinking = smoothstep(threshold - 0.15, threshold + 0.25, noise(mesh.siteX[cell], mesh.siteY[cell]));
    return Math.max(LOWEST_LAND_M, heightM - sinking * Math.min(0.8 * heightM, 260));
  });
}

export const erosionStage: Stage = defineStage({
  id: 'erosion',
  title: 'Erosion',
  summary: 'Running water cuts branching valleys and leaves ridges between them.',
  reads: ['mesh', 'bedrockM', 'isSea'],
  writes: ['erodedM'],
  parameters: {
    erosion: { ...strengthParameter('Erosion', 'How deep rivers cut their valleys.'), maximum: 1 },
    lakes: strengthParameter('Lakes', 'How much ground sinks into basins that can hold lakes.'),
  },
  run({ mesh, bedrockM, isSea }, { erosion, lakes }, random) {
    const rockM = roughen(mesh, bedrockM, random);
    let groundM = rockM;
    for (let round = 0; round < ROUNDS; round++) groundM = gradeStreams(mesh, isSea, rockM, groundM);
    const carvedM = groundM.map((heightM, cell) => mix(rockM[cell], heightM, erosion));
    return { erodedM: sinkBasins(mesh, carvedM, lakes, random) };
  },
});
