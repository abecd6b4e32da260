import { biomesStage } from './biomes.ts';
import { climateStage } from './climate.ts';
import { erosionStage } from './erosion.ts';
import { featuresStage } from './features.ts';
import { heightsStage } from './heights.ts';
import { meshStage } from './mesh.ts';
import { mineralsStage } from './minerals.ts';
import { moistureStage } from './moisture.ts';
import { namesStage } from './names.ts';
import { seasStage } from './seas.ts';
import { settlementsStage } from './settlements.ts';
import type { Stage } from './stage.ts';
import { statesStage } from './states.ts';
import { waterStage } from './water.ts';

/** The pipeline, in order. */
export const STAGES: readonly Stage[] = [
  meshStage,
  heightsStage,
  seasStage,
  erosionStage,
  climateStage,
  waterStage,
  moistureStage,
  mineralsStage,
  biomesStage,
  featuresStage,
  settlementsStage,
  statesStage,
  namesStage,
];
