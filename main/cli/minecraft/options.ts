import { type Command, InvalidArgumentError, Option } from 'commander';
import { decodeStack, LARGEST_STACK_BYTES } from '../../../core/formats/stack-file.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Area } from '../../../core/layers/patch.ts';
import { DEFAULT_VERSION, WORLD_TYPES, type WorldType } from '../../../core/minecraft/game.ts';
import { checkLayerWorld, createLayerWorld, type LayerWorld } from '../../../core/minecraft/layer-world.ts';
import { findName } from '../../../core/minecraft/search/query.ts';
import { readAs } from '../../engine/files.ts';
import { openLevel, rulesOf } from '../../jobs/minecraft.ts';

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

/** What a save or a world's file says for itself. */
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

/** The options by which a `minecraft` command names its world. */
export function addWorldOptions(command: Command): Command {
  return addRulesOptions(command.option('--seed <seed>', 'a 64-bit number or any text'))
    .addOption(new Option('--level <path>', 'a level.dat or its folder').conflicts(OF_A_SEED))
    .addOption(new Option('--world <file>', 'a layer world saved by the app').conflicts([...OF_A_SEED, 'mc', 'level']))
    .option('--stack <file>', "a stack of layers to use in place of the game's");
}

async function readSavedWorld(path: string): Promise<LayerWorld> {
  const world = await (await import('../../engine/world-files.ts')).readWorld(path);
  if ('game' in world) return world;
  throw new InputError(`"${path}" is a region world, not a layer world.`);
}

async function readBaseWorld({
  seed,
  mc,
  worldType,
  generatorOptions,
  level,
  world,
}: WorldOptions): Promise<LayerWorld> {
  if (world !== undefined) return readSavedWorld(world);
  if (level !== undefined) return openLevel(level, mc);
  if (seed === undefined) throw new InputError('Name a world with --seed, --level or --world.');
  return createLayerWorld({ game: { seed, ...rulesOf(mc, worldType, generatorOptions) } });
}

export async function readLayerWorld(options: WorldOptions): Promise<LayerWorld> {
  const world = await readBaseWorld(options);
  if (options.stack === undefined) return world;
  return checkLayerWorld({ ...world, stack: await readAs(options.stack, LARGEST_STACK_BYTES, decodeStack) });
}
