import { keyOfSource, type LayerWorld, levelOf } from '../layer-world.ts';
import { estimateSpawn } from '../spawn.ts';
import type { Sight } from './kinds.ts';

/** The window asks at every change of the view. */
let latest: { key: string; spawn: Sight } | undefined;

/** The save's own if there is one, and otherwise the estimate. */
export function spawnOf(world: LayerWorld): Sight {
  const level = levelOf(world);
  if (level) return { kind: 'spawn', ...level.spawn };
  const key = keyOfSource(world);
  if (latest?.key !== key) latest = { key, spawn: { kind: 'spawn', ...estimateSpawn(world), isEstimate: true } };
  return latest.spawn;
}
