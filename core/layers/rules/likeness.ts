import { BIOMES, type Biome, ID } from '../biomes.ts';
import { remembered } from '../remembered.ts';
import type { Tables } from '../rule.ts';

function isPlateau({ id }: Biome): boolean {
  return id === ID.badlands_plateau || id === ID.wooded_badlands_plateau;
}

/** Biomes of a family are alike, but for the two plain plateaus. Before 1.16 that exception ran only one way. */
function isLike(biome: Biome, other: Biome, tables: Tables): boolean {
  if (isPlateau(biome)) return isPlateau(other);
  return biome.family === other.family && !(tables === '1.16' && isPlateau(other));
}

/** Holds 1 at `256 * cell + side` where the side is like the cell. */
export const likenesses = remembered((tables: Tables): Uint8Array => {
  const table = new Uint8Array(256 * 256);
  for (const cell of BIOMES)
    for (const side of BIOMES) table[256 * cell.id + side.id] = isLike(side, cell, tables) ? 1 : 0;
  return table;
});
