import { useEffect, useState } from 'react';
import { keyOfSource, type LayerWorld, type Place } from '../../core/minecraft/layer-world.ts';
import { isStructureKind, type Sight, type SightKind } from '../../core/minecraft/sights/kinds.ts';
import { spawnOf } from '../../core/minecraft/sights/spawn.ts';
import { kindsIn } from '../../core/minecraft/sights/versions.ts';
import { engine } from '../engine.ts';
import { layerWorldOf, useApp } from '../store.ts';

/** A kind is missing until its search has ended. */
export type Nearest = Partial<Record<SightKind, Sight[]>>;

/** The nearest of each kind, which arrive a kind at a time. */
export function useNearest(world: LayerWorld, { x, z }: Place, count: number): Nearest {
  // A restarted engine sends the world again under a new id, and must be asked again.
  const id = useApp((state) => state.snapshot?.id);
  const question = JSON.stringify([id, keyOfSource(world), x, z, count]);
  const [answer, setAnswer] = useState<{ question: string; nearest: Nearest }>();
  useEffect(() => {
    let isLatest = true;
    const search = async ({ game, stack }: LayerWorld): Promise<void> => {
      let nearest: Nearest = {};
      for (const kind of kindsIn(game.version).filter(isStructureKind)) {
        nearest = { ...nearest, [kind]: await engine().findNearestSights({ game, stack }, kind, { x, z }, count) };
        if (!isLatest) return;
        setAnswer({ question, nearest });
      }
    };
    // It fails only if the engine stops, which is reported on its own.
    search(layerWorldOf(useApp.getState()) as LayerWorld).catch(() => undefined);
    return () => {
      isLatest = false;
    };
  }, [question, x, z, count]);
  return { spawn: [spawnOf(world)], ...(answer?.question === question && answer.nearest) };
}
