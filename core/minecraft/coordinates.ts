import { InputError } from '../input-error.ts';
import { capitalize, formatNumber } from '../wording.ts';
import { BORDER_BLOCKS, type Place } from './layer-world.ts';

export const CHUNK_BLOCKS = 16;
export const REGION_BLOCKS = 512;
/** What the game multiplies a chunk's coordinates by, to seed its random numbers. */
export const CHUNK_SEED_FACTORS = { x: 341_873_128_712, z: 132_897_987_541 };

/** A number, perhaps with its thousands grouped, or a command's relative coordinate. */
const COORDINATE = /-?(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|~/g;

/** It keeps the player's height, since the map does not know the ground's. */
export function teleportCommand({ x, z }: Place): string {
  return `/tp @p ${x} ~ ${z}`;
}

/** Reads `x z` or `x y z` as people paste them: bare, from the debug screen, or in a /tp command with its two angles. */
export function parsePlace(text: string): Place {
  const dimension = /\bthe_(nether|end)\b/i.exec(text)?.[1];
  if (dimension)
    throw new InputError(`Those coordinates are in the ${capitalize(dimension)}, and this map is of the Overworld.`);
  // Names such as `Player7` and `minecraft:overworld` hold no coordinates.
  const plain = text.replaceAll('−', '-').replace(/\b[a-z_]{2,}\w*/gi, ' ');
  // With no space between them, as in "100,64,200", it must be the commas that part the numbers.
  const parts = (/\S\s+\S/.test(plain) ? plain : plain.replaceAll(',', ' ')).match(COORDINATE) ?? [];
  const [x, z] = [parts[0], parts[parts.length === 2 ? 1 : 2]].map((part) =>
    Math.floor(Number(part?.replaceAll(',', ''))),
  );
  if (![2, 3, 5].includes(parts.length) || Number.isNaN(x + z))
    throw new InputError('Give the coordinates as x and z, such as 120 -4500.');
  if (Math.min(x, z) < -BORDER_BLOCKS || Math.max(x, z) >= BORDER_BLOCKS)
    throw new InputError(`That is beyond the world border, at ${formatNumber(BORDER_BLOCKS)} blocks.`);
  return { x, z };
}
