import * as z from 'zod/mini';
import { faultOf } from '../formats/fault.ts';
import { InputError } from '../input-error.ts';
import { Generator } from '../layers/generator.ts';
import type { Area } from '../layers/patch.ts';
import type { Stack } from '../layers/stack.ts';
import { checkStack, isSameStack } from '../layers/stack-schema.ts';
import { checkSeed, parseSeed } from '../random/seed.ts';
import { formatNumber } from '../wording.ts';
import { GAME, stackOfGame } from './game.ts';
import { SIGHT_KINDS, SIGHTS } from './sights/kinds.ts';

/** The world ends this many blocks from the origin, each way. */
export const BORDER_BLOCKS = 30_000_000;
export const MAP_SCALES = [1, 4, 16, 64, 256];
const MOST_AREA_SIDE = 50_000;
export const LONGEST_PIN_NAME = 100;
const MOST_PINS = 10_000;

const coordinate = z.number().check(z.minimum(-2 * BORDER_BLOCKS), z.maximum(2 * BORDER_BLOCKS));
const PLACE = z.object({ x: coordinate, z: coordinate });
const PIN = z.extend(PLACE, { id: z.int(), name: z.string().check(z.maxLength(LONGEST_PIN_NAME)) });
const VIEW = z.extend(PLACE, {
  blocksPerPoint: z.number().check(z.positive()),
  hasRelief: z.boolean(),
  hasChunkGrid: z.boolean(),
  hasRegionGrid: z.boolean(),
  /** The kinds that are switched on, whether or not the version has them. */
  sights: z._default(z.array(z.enum(SIGHT_KINDS)), () => SIGHT_KINDS.filter((kind) => SIGHTS[kind].isUsual)),
});

export const LAYER_WORLD = z.object({
  game: GAME,
  /** Present only if it differs from the game's. */
  stack: z.optional(z.unknown()),
  /** What a level.dat said. */
  level: z.optional(
    z.object({ name: z.string(), seed: z.string(), spawn: PLACE, player: z.optional(PLACE), isModded: z.boolean() }),
  ),
  pins: z.array(PIN).check(z.maxLength(MOST_PINS)),
  view: VIEW,
});

/** In blocks. */
export type Place = z.infer<typeof PLACE>;
export type Pin = z.infer<typeof PIN>;
export type LayerView = z.infer<typeof VIEW>;
export type LayerWorld = Omit<z.infer<typeof LAYER_WORLD>, 'stack'> & { stack?: Stack };

/** All that decides the map. */
export type Source = Pick<LayerWorld, 'game' | 'stack'>;

export const HOME_BLOCKS_PER_POINT = 4;

export function stackOf({ game, stack }: Source): Stack {
  return stack ?? stackOfGame(game);
}

/** What a save said, for as long as the world has that save's seed. */
export function levelOf({ game, level }: LayerWorld): LayerWorld['level'] {
  return level && parseSeed(level.seed) === parseSeed(game.seed) ? level : undefined;
}

/** The same for two worlds whose biomes and structures are the same. */
export function keyOfSource({ game, stack }: Source): string {
  return JSON.stringify([game, stack]);
}

export function createGenerator(source: Source): Generator {
  return new Generator(stackOf(source), parseSeed(source.game.seed));
}

/** Gives the world in its one proper form, or throws an `InputError` that says what is wrong with it. */
export function checkLayerWorld(given: unknown): LayerWorld {
  const result = LAYER_WORLD.safeParse(given);
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new InputError(`The world's ${issue.path.join('.') || 'description'} ${faultOf(issue)}.`);
  }
  const { stack: layers, ...world } = result.data;
  checkSeed(world.game.seed);
  const usual = stackOfGame(world.game);
  const stack = layers === undefined ? usual : checkStack(layers);
  return isSameStack(stack, usual) ? world : { ...world, stack };
}

export function createLayerWorld(source: Source, level?: LayerWorld['level']): LayerWorld {
  const { x, z: south } = level?.player ?? level?.spawn ?? { x: 0, z: 0 };
  const view = {
    x,
    z: south,
    blocksPerPoint: HOME_BLOCKS_PER_POINT,
    hasRelief: true,
    hasChunkGrid: false,
    hasRegionGrid: false,
  };
  return checkLayerWorld({ ...source, level, pins: [], view });
}

/** Refuses an area, in cells of a scale, that is empty, too large or past the world's border. */
export function checkArea({ x, z: top, width, height }: Area, blocksPerCell: number): void {
  if (
    ![x, top, width, height].every(Number.isInteger) ||
    Math.min(width, height) < 1 ||
    Math.max(width, height) > MOST_AREA_SIDE
  ) {
    throw new InputError(`An area must be from 1 to ${formatNumber(MOST_AREA_SIDE)} whole cells on each side.`);
  }
  const limit = Math.ceil(BORDER_BLOCKS / blocksPerCell);
  if (Math.min(x, top) < -limit || Math.max(x + width, top + height) > limit) {
    throw new InputError(
      `The area crosses the world border, which is ${formatNumber(limit)} cells from the origin at this scale.`,
    );
  }
}
