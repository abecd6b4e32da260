import type { Rule } from './rule.ts';
import { bamboo, biome, biomeEdge, rareBiome } from './rules/biome.ts';
import { addSnow, coolWarm, heatIce, special } from './rules/climate.ts';
import { hills } from './rules/hills.ts';
import { addIsland, deepOcean, island, mushroomIsland, removeOcean } from './rules/land.ts';
import { oceanMix, oceanTemperature } from './rules/oceans.ts';
import { river, riverInit, riverMix } from './rules/rivers.ts';
import { shore } from './rules/shore.ts';
import { smooth } from './rules/smooth.ts';
import { hashedVoronoi, voronoi } from './rules/voronoi.ts';
import { fuzzyZoom, zoom } from './rules/zoom.ts';

/** Every rule, by the name that a stack gives it. */
export const RULES = {
  island,
  zoom,
  'fuzzy-zoom': fuzzyZoom,
  'add-island': addIsland,
  'remove-ocean': removeOcean,
  'add-snow': addSnow,
  'cool-warm': coolWarm,
  'heat-ice': heatIce,
  special,
  'mushroom-island': mushroomIsland,
  'deep-ocean': deepOcean,
  biome,
  bamboo,
  'biome-edge': biomeEdge,
  'river-init': riverInit,
  hills,
  'rare-biome': rareBiome,
  shore,
  smooth,
  river,
  'river-mix': riverMix,
  'ocean-temperature': oceanTemperature,
  'ocean-mix': oceanMix,
  voronoi,
  'hashed-voronoi': hashedVoronoi,
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
