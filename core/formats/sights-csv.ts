import { teleportCommand } from '../minecraft/coordinates.ts';
import type { Place } from '../minecraft/layer-world.ts';
import { type Sight, titleOf } from '../minecraft/sights/kinds.ts';
import { directionTo, distanceTo } from '../minecraft/sights/nearest.ts';
import { csv } from './csv-text.ts';

const COLUMNS = ['kind', 'name', 'x', 'z', 'distance', 'direction', 'fromX', 'fromZ', 'teleport'];

export function sightsCsv(sights: readonly Sight[], from: Place): string {
  const rows = sights.map((sight) => ({
    ...sight,
    name: titleOf(sight),
    distance: Math.round(distanceTo(sight, from)),
    direction: directionTo(sight, from),
    fromX: from.x,
    fromZ: from.z,
    teleport: teleportCommand(sight),
  }));
  return [...csv(COLUMNS, [rows])].join('');
}
