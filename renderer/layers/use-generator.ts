import { useMemo } from 'react';
import type { Generator } from '../../core/layers/generator.ts';
import { createGenerator, type LayerWorld } from '../../core/minecraft/layer-world.ts';

/** A generator in the window itself, for the few cells that the inspector and the thumbnails need at once. */
export function useGenerator({ game, stack }: LayerWorld): Generator {
  return useMemo(() => createGenerator({ game, stack }), [game, stack]);
}
