import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { BIOMES, type BiomeName } from '../../core/layers/biomes.ts';
import { type Option, optionsOf } from '../controls/options.ts';

export const BIOME_OPTIONS: Option<BiomeName>[] = optionsOf(BIOMES.map(({ name }) => name).sort(), biomeTitle);
