import { type Command, InvalidArgumentError, Option } from 'commander';
import { isLayerWorld } from '../../core/formats/world-file.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import {
  DEFAULT_VERSION,
  type GameRules,
  parseCustom,
  parseVersion,
  WORLD_TYPES,
  type WorldType,
} from '../../core/minecraft/game.ts';
import { checkLayerWorld, createLayerWorld, type LayerWorld } from '../../core/minecraft/layer-world.ts';
import { findName } from '../../core/minecraft/search/query.ts';
import { readLevel, readStack, readWorld } from '../engine/world-files.ts';

export interface RulesOptions {
  mc?: string;
  worldType?: WorldType;
  generatorOptions?: string;
}

export interface WorldOptions extends RulesOptions {
  seed?: string;
  level?: string;
  world?: string;
  stack?: string;
}

const OF_A_SEED = ['seed', 'worldType', 'generatorOptions'];

export function parseArea(text: string): Area {
  const parts = text.split(',').map((part) => part.trim());
  if (parts.length !== 4 || !parts.every((part) => /^[+-]?\d+$/.test(part))) {
    throw new InvalidArgumentError('Write it as four whole numbers: X,Z,WIDTH,HEIGHT.');
  }
  const [x, z, width, height] = parts.map(Number);
  return { x, z, width, height };
}

export function parseKind<Kind extends string>(text: string, kinds: readonly Kind[]): Kind {
  const kind = findName(kinds, text);
  if (!kind) throw new InvalidArgumentError(`The kinds are ${kinds.join(', ')}.`);
  return kind;
}

export function addRulesOptions(command: Command): Command {
  return command
    .option('--mc <version>', `Java Edition 1.7 to 1.17 (default: ${DEFAULT_VERSION}, or what a save says)`)
    .addOption(new Option('--world-type <type>', 'default unless given').choices(WORLD_TYPES))
    .option('--generator-options <json>', "a customized world's biomeSize, riverSize and fixedBiome");
}

export function rulesOf({ mc, worldType, generatorOptions }: RulesOptions): GameRules {
  const custom = generatorOptions === undefined ? undefined : parseCustom(generatorOptions);
  if (custom && worldType && worldType !== 'customized')
    throw new InputError('--generator-options needs --world-type customized.');
  const version = mc === undefined ? DEFAULT_VERSION : parseVersion(mc);
  return { version, worldType: worldType ?? (custom ? 'customized' : 'default'), custom };
}

/** The options by which a `minecraft` command names its world. */
export function addWorldOptions(command: Command): Command {
  return addRulesOptions(command.option('--seed <seed>', 'a 64-bit number or any text'))
    .addOption(new Option('--level <path>', 'a level.dat or its folder').conflicts(OF_A_SEED))
    .addOption(new Option('--world <file>', 'a layer world saved by the app').conflicts([...OF_A_SEED, 'mc', 'level']))
    .option('--stack <file>', "a stack of layers to use in place of the game's");
}

async function readSavedWorld(path: string): Promise<LayerWorld> {
  const world = await readWorld(path);
  if (isLayerWorld(world)) return world;
  throw new InputError(`"${path}" is a region world, not a layer world.`);
}

async function readBaseWorld(options: WorldOptions): Promise<LayerWorld> {
  const { seed, mc, level, world } = options;
  if (world !== undefined) return readSavedWorld(world);
  if (level !== undefined) {
    return readLevel(level, mc === undefined ? undefined : parseVersion(mc)).catch((error) => {
      throw error.name === 'UnknownVersion' ? new InputError(`${messageOf(error)} Give its version with --mc.`) : error;
    });
  }
  if (seed === undefined) throw new InputError('Name a world with --seed, --level or --world.');
  return createLayerWorld({ game: { seed, ...rulesOf(options) } });
}

export async function readLayerWorld(options: WorldOptions): Promise<LayerWorld> {
  const world = await readBaseWorld(options);
  return options.stack === undefined ? world : checkLayerWorld({ ...world, stack: await readStack(options.stack) });
}
