import { parseSeed } from '../random/seed.ts';
import { type LayerWorld, levelOf, type Place } from './layer-world.ts';
import { spawnOf } from './sights/spawn.ts';

/** What the command line's `info` prints. */
export function describeLayerWorld(world: LayerWorld): Record<string, unknown> {
  const { game, stack, pins } = world;
  const level = levelOf(world);
  const pair = (place?: Place): number[] | null => (place ? [place.x, place.z] : null);
  return {
    seed: String(parseSeed(game.seed)),
    version: game.version,
    worldType: game.worldType,
    generatorOptions: game.worldType === 'customized' ? game.custom : undefined,
    spawn: pair(spawnOf(world)),
    spawnIsEstimate: !level,
    player: pair(level?.player),
    name: level?.name,
    modded: level?.isModded,
    editedStack: stack !== undefined,
    pins: pins.length > 0 ? pins : undefined,
  };
}
