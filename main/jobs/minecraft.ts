import { messageOf } from '../../core/input-error.ts';
import {
  DEFAULT_VERSION,
  type GameRules,
  parseCustom,
  parseVersion,
  type WorldType,
} from '../../core/minecraft/game.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { OptionError } from './option-error.ts';

/** Blocks to a cell: the coarsest that has rivers. */
export const USUAL_SCALE = 4;

/** Generator options, which are the game's own JSON, imply a customized world. */
export function rulesOf(version?: string, worldType?: WorldType, generatorOptions?: string): GameRules {
  const custom = generatorOptions === undefined ? undefined : parseCustom(generatorOptions);
  if (custom && worldType && worldType !== 'customized')
    throw new OptionError((spell) => `${spell('generatorOptions')} needs ${spell('worldType')} to be customized.`);
  return {
    version: version === undefined ? DEFAULT_VERSION : parseVersion(version),
    worldType: worldType ?? (custom ? 'customized' : 'default'),
    custom,
  };
}

/** Opens a level.dat or its folder. `version` is for one that does not name its own. */
export async function openLevel(path: string, version?: string): Promise<LayerWorld> {
  // The readers of files bring the region generator with them, which work on a bare seed can do without.
  const { readLevel } = await import('../engine/world-files.ts');
  try {
    return await readLevel(path, version === undefined ? undefined : parseVersion(version));
  } catch (error) {
    if ((error as Error).name !== 'UnknownVersion') throw error;
    throw new OptionError((spell) => `${messageOf(error)} Give its version with ${spell('version')}.`);
  }
}
