import { read } from 'nbtify';
import * as z from 'zod/mini';
import { inflate, TooLarge } from '../formats/inflate.ts';
import { InputError } from '../input-error.ts';
import { COVERAGE, type Game, parseCustom, parseVersion, type Version, type WorldType } from './game.ts';
import { BORDER_BLOCKS, createLayerWorld, type LayerWorld, type Place } from './layer-world.ts';
import { checkNbt } from './nbt-check.ts';

/** Most numbers come boxed, by their width in the file. */
const number = z.pipe(
  z.transform((tag) => (tag instanceof Number ? Number(tag) : tag)),
  z.number(),
);

function someOf<Shape extends z.core.$ZodShape>(shape: Shape): ReturnType<typeof z.partial<z.ZodMiniObject<Shape>>> {
  return z.partial(z.object(shape));
}

const GENERATOR = someOf({
  type: z.string(),
  settings: z.unknown(),
  biome_source: someOf({ type: z.string(), seed: z.unknown(), large_biomes: number, legacy_biome_init_layer: number }),
});

const PLAYER = z.object({ Pos: z.tuple([number, number, number]), Dimension: z.union([number, z.string()]) });

/** The tags that matter here. */
const LEVEL_DATA = someOf({
  LevelName: z.string(),
  RandomSeed: z.unknown(),
  Version: someOf({ Id: number, Name: z.string() }),
  BorderSize: z.unknown(),
  generatorName: z.string(),
  generatorVersion: number,
  generatorOptions: z.unknown(),
  WorldGenSettings: someOf({ dimensions: someOf({ 'minecraft:overworld': someOf({ generator: GENERATOR }) }) }),
  SpawnX: number,
  SpawnZ: number,
  WasModded: number,
  Player: z.unknown(),
});

type LevelData = z.infer<typeof LEVEL_DATA>;
type Root = Record<string, unknown>;

/** The file does not say which version made it, and the user must. */
class UnknownVersion extends InputError {
  override name = 'UnknownVersion';
}

/** Heavily modded servers keep tens of megabytes of registries in it. */
export const LARGEST_LEVEL_BYTES = 128 << 20;
/** The first snapshot after 1.17.1, which is also the first without layers. */
const FIRST_DATA_VERSION_OF_1_18 = 2731;

const TYPE_OF_NAME: Readonly<Record<string, WorldType>> = {
  default: 'default',
  largebiomes: 'large-biomes',
  amplified: 'amplified',
  customized: 'customized',
};

const UNLAYERED: Readonly<Record<string, string>> = {
  flat: 'a flat world',
  debug: 'a debug world',
  debug_all_block_states: 'a debug world',
  buffet: 'a buffet world',
  fixed: 'a single-biome world',
  checkerboard: 'a buffet world',
  default_1_1: 'a world with the biomes of Minecraft 1.1',
};

function unlayered(name: string): InputError {
  const plain = name.replace('minecraft:', '').toLowerCase();
  const world = Object.hasOwn(UNLAYERED, plain)
    ? UNLAYERED[plain]
    : `a world with a modded or custom generator, "${name}"`;
  return new InputError(`It is ${world}, whose biomes do not come from the usual layers.`);
}

async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await new Response(inflate([bytes], 'gzip', LARGEST_LEVEL_BYTES)).arrayBuffer());
}

async function readRoot(bytes: Uint8Array): Promise<Root> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // Bedrock's file starts with a version and its own length, little-endian.
  if (bytes.length > 8 && view.getInt32(4, true) === bytes.length - 8)
    throw new InputError(`It is a Bedrock Edition world. ${COVERAGE}.`);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  try {
    const options = { endian: 'big', compression: null, rootName: true, bedrockLevel: false, strict: false } as const;
    const tags = isGzip ? await unpack(bytes) : bytes;
    checkNbt(tags);
    return (await read<Root>(tags, options)).data;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof TooLarge)
      throw new InputError(`It unpacks to over ${LARGEST_LEVEL_BYTES >> 20} MB, which is too large.`);
    throw new InputError(isGzip ? 'The level.dat is damaged or cut short.' : 'It is not a Minecraft level.dat.');
  }
}

function readData({ Data: given }: Root): LevelData {
  const { data, error } = LEVEL_DATA.safeParse(given);
  const path = error?.issues[0].path.join('.');
  if (path) throw new InputError(`The level.dat is damaged: its ${path} is not of the right type.`);
  if (data?.LevelName === undefined && data?.SpawnX === undefined)
    throw new InputError('It is not a Minecraft level.dat.');
  return data;
}

/** From 1.16, the overworld's generator is described in full. */
function readGenerator({ type = '', settings, biome_source: source = {} }: z.infer<typeof GENERATOR>): {
  worldType: WorldType;
  seed: unknown;
} {
  if (type !== 'minecraft:noise') throw unlayered(type);
  if (source.type !== 'minecraft:vanilla_layered') throw unlayered(source.type ?? type);
  if (source.legacy_biome_init_layer) throw unlayered('default_1_1');
  if (settings !== 'minecraft:overworld' && settings !== 'minecraft:amplified')
    throw unlayered(typeof settings === 'string' ? settings : 'custom noise');
  const worldType = source.large_biomes ? 'large-biomes' : settings === 'minecraft:amplified' ? 'amplified' : 'default';
  return { worldType, seed: source.seed };
}

function readKind(data: LevelData): { worldType: WorldType; seed: unknown } {
  const generator = data.WorldGenSettings?.dimensions?.['minecraft:overworld']?.generator;
  if (Number(data.Version?.Id) >= FIRST_DATA_VERSION_OF_1_18) {
    const kind = generator?.biome_source?.type === 'minecraft:fixed' ? 'a single-biome world ' : '';
    throw new InputError(
      `It is ${kind}from Minecraft ${data.Version?.Name}, and 1.18 and later have no biome layers. ${COVERAGE}.`,
    );
  }
  if (generator) return readGenerator(generator);
  if (data.generatorName === undefined)
    throw new InputError(`It names no generator, so it is from Beta or 1.0, long before 1.7. ${COVERAGE}.`);
  const name = data.generatorName.toLowerCase();
  if (name === 'default' && data.generatorVersion === 0) throw unlayered('default_1_1');
  if (!Object.hasOwn(TYPE_OF_NAME, name)) throw unlayered(data.generatorName);
  return { worldType: TYPE_OF_NAME[name], seed: data.RandomSeed };
}

function readVersion({ Version: tag, BorderSize }: LevelData, given?: Version): Version {
  const release = /^\d+\.\d+/.exec(String(tag?.Name))?.[0] ?? (!tag && BorderSize !== undefined ? '1.8' : undefined);
  if (release && given && release !== given) {
    throw new InputError(
      `It is from ${release}, not ${given}. To see its seed in another version, give the seed itself.`,
    );
  }
  if (release) return parseVersion(release);
  if (given) return given;
  if (tag) throw new UnknownVersion(`It is from the snapshot ${tag.Name}, whose biomes may not match any release.`);
  throw new UnknownVersion(
    'It names no version. Files from 1.7 look like those from 1.6 and before, whose biomes differ.',
  );
}

/** The map does not depend on the player, so one that a mod or a glitch has spoilt is left off it. */
function readPlayer(given: unknown): Place | undefined {
  const player = PLAYER.safeParse(given).data;
  if (player?.Dimension !== 0 && player?.Dimension !== 'minecraft:overworld') return undefined;
  const [x, , south] = player.Pos.map(Math.floor);
  return Math.max(Math.abs(x), Math.abs(south)) <= BORDER_BLOCKS ? { x, z: south } : undefined;
}

/** The world of a level.dat, or an `InputError` that says why it cannot be mapped. The version is for a file that leaves it open. */
export async function decodeLevel(bytes: Uint8Array, version?: Version): Promise<LayerWorld> {
  const root = await readRoot(bytes);
  const data = readData(root);
  const { worldType, seed } = readKind(data);
  if (typeof seed !== 'bigint') throw new InputError('The level.dat holds no seed.');
  const game: Game = { seed: String(seed), version: readVersion(data, version), worldType };
  if (worldType === 'customized')
    game.custom = parseCustom(typeof data.generatorOptions === 'string' ? data.generatorOptions : '');
  const level = {
    name: data.LevelName ?? '',
    seed: game.seed,
    spawn: { x: data.SpawnX ?? 0, z: data.SpawnZ ?? 0 },
    player: readPlayer(data.Player),
    isModded: 'FML' in root || 'fml' in root || Boolean(data.WasModded),
  };
  return createLayerWorld({ game }, level);
}
