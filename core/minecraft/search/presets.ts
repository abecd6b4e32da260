import type { BiomeName } from '../../layers/biomes.ts';
import type { Query } from './query.ts';

const near = (within: number, ...biomes: BiomeName[]): Query[] => biomes.map((biome) => ({ biome, within }));

/** Each can match in every version. */
export const QUERY_PRESETS: Readonly<Record<string, Query>> = {
  'A mushroom island nearby': { all: near(512, 'mushroom_fields') },
  'A village at the start': { all: [{ structure: 'village', within: 96 }] },
  'Every climate close by': {
    all: [
      ...near(1024, 'desert', 'jungle', 'swamp', 'taiga', 'snowy_tundra'),
      { any: near(1024, 'ocean', 'deep_ocean') },
    ],
  },
  'A temple and a village, far from snow': {
    all: [
      { structure: 'village', within: 400 },
      { any: (['desert_pyramid', 'jungle_temple'] as const).map((structure) => ({ structure, within: 400 })) },
      { not: { biome: 'snowy_tundra', within: 1500 } },
    ],
  },
};
