import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { BIOMES, type BiomeName } from '../../core/layers/biomes.ts';

export const BIOME_OPTIONS = Object.fromEntries(
  BIOMES.map(({ name }) => name)
    .sort()
    .map((name) => [name, { title: biomeTitle(name) }]),
) as Record<BiomeName, { title: string }>;
