import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { BIOME_OF_ID, type BiomeName, ID } from '../layers/biomes.ts';
import { gameStack } from '../layers/game-stack.ts';
import { possibleValues } from '../layers/lineage.ts';
import { linkStack, type Node, type Stack } from '../layers/stack.ts';

export const VERSIONS = ['1.7', '1.8', '1.9', '1.10', '1.11', '1.12', '1.13', '1.14', '1.15', '1.16', '1.17'] as const;
export const WORLD_TYPES = ['default', 'large-biomes', 'amplified', 'customized'] as const;

export type Version = (typeof VERSIONS)[number];
export type WorldType = (typeof WORLD_TYPES)[number];

export const DEFAULT_VERSION: Version = '1.8';
export const COVERAGE = 'Terrane maps Java Edition 1.7 to 1.17';

export const SIZE_LIMITS = { biomeSize: 8, riverSize: 5 };
/** The game's list ends with `badlands_plateau`. */
export const LAST_FIXED_BIOME = 37;

/** A customized world's options, as the game stores them. */
const CUSTOM = z.object({
  biomeSize: z._default(z.int().check(z.minimum(1), z.maximum(SIZE_LIMITS.biomeSize)), 4),
  riverSize: z._default(z.int().check(z.minimum(1), z.maximum(SIZE_LIMITS.riverSize)), 4),
  /** −1 for none, or a place in the game's list of biomes, which leaves out ids 8 and 9. */
  fixedBiome: z._default(z.int().check(z.minimum(-1), z.maximum(LAST_FIXED_BIOME)), -1),
});

export const GAME = z.object({
  /** As the user typed it; `parseSeed` gives its number. */
  seed: z.string(),
  version: z.enum(VERSIONS),
  worldType: z.enum(WORLD_TYPES),
  custom: z.optional(CUSTOM),
});

/** What decides a Minecraft world's biomes. */
export type Game = z.infer<typeof GAME>;
/** A game but for its seed. */
export type GameRules = Omit<Game, 'seed'>;
export type Custom = z.infer<typeof CUSTOM>;

export const USUAL_CUSTOM: Custom = CUSTOM.parse({});

export function releaseOf(version: string): number {
  return Number(version.split('.')[1]);
}

/** Takes `1.8` or `1.8.9`. */
export function parseVersion(text: string): Version {
  const [, major, release] = /^\s*(\d+)\.(\d+)(?:\.\d+)?\s*$/.exec(text) ?? [];
  const version = VERSIONS.find((known) => known === `${major}.${release}`);
  if (version) return version;
  if (!major) throw new InputError(`"${text}" is not a version such as 1.8 or 1.16.5. ${COVERAGE}.`);
  const isLater = Number(major) > 1 || (major === '1' && Number(release) > 17);
  throw new InputError(
    `Minecraft ${text.trim()} ${isLater ? 'has no biome layers: 1.18 replaced them' : 'has an older generator than 1.7'}. ${COVERAGE}.`,
  );
}

/** Reads the game's own JSON. Its many other keys shape the terrain and not the biomes. */
export function parseCustom(json: string): Custom {
  let options: unknown;
  try {
    options = JSON.parse(json.trim() || '{}');
  } catch {
    throw new InputError(
      'The generator options are not JSON. Write them as {"biomeSize": 5}, with the quotes, no comments and no comma after the last.',
    );
  }
  for (const key of Object.keys(options ?? {})) {
    const meant = Object.keys(USUAL_CUSTOM).find(
      (known) => known !== key && known.toLowerCase() === key.toLowerCase().replaceAll(/[-_ ]/g, ''),
    );
    if (meant) throw new InputError(`The generator option "${key}" must be spelled ${meant}.`);
  }
  const result = CUSTOM.safeParse(options);
  if (result.success) return result.data;
  const ranges = `biomeSize is 1 to ${SIZE_LIMITS.biomeSize}, riverSize 1 to ${SIZE_LIMITS.riverSize} and fixedBiome -1 to ${LAST_FIXED_BIOME}`;
  throw new InputError(
    `The generator options have a bad ${String(result.error.issues[0].path[0] ?? 'form')}: ${ranges}.`,
  );
}

export function allowsCustom(version: Version): boolean {
  return releaseOf(version) >= 8 && releaseOf(version) <= 12;
}

export function fixedBiomeId(choice: number): number {
  return choice >= 8 ? choice + 2 : choice;
}

/** Whether a version's usual stack can make a biome. */
export function canGenerate(version: Version, name: BiomeName): boolean {
  return biomesOfGame({ version, worldType: 'default' }).includes(ID[name]);
}

const knownBiomes = new Map<string, number[]>();

/** The ids of the biomes that some seed has. */
export function biomesOfGame({ version, worldType, custom }: GameRules): number[] {
  const key = JSON.stringify([version, worldType, custom]);
  const biomes =
    knownBiomes.get(key) ?? possibleValues(linkStack(stackOfGame({ version, worldType, custom })).at(-1) as Node);
  knownBiomes.set(key, biomes);
  return biomes;
}

export function stackOfGame({ version, worldType, custom = USUAL_CUSTOM }: GameRules): Stack {
  const release = releaseOf(version);
  if (worldType === 'large-biomes') return gameStack({ release, biomeSize: 6, riverSize: release === 7 ? 6 : 4 });
  if (worldType !== 'customized') return gameStack({ release, biomeSize: 4, riverSize: 4 });
  if (!allowsCustom(version)) throw new InputError(`Customized worlds exist only in 1.8 to 1.12, not in ${version}.`);
  return gameStack({ ...custom, release, fixedBiome: BIOME_OF_ID.get(fixedBiomeId(custom.fixedBiome))?.name });
}
