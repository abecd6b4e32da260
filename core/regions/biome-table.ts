export interface Biome {
  id: string;
  title: string;
  /** What its soil can give, from 0 to 1. */
  soil: number;
  /** How slow it is to cross, where open grass is 1. */
  going: number;
  /** The kind of named tract that a wide stretch of it makes. */
  tract?: 'forest' | 'desert' | 'marsh';
}

const TABLE = [
  { id: 'trench', title: 'Trench', soil: 0, going: 1 },
  { id: 'deep-sea', title: 'Deep sea', soil: 0, going: 1 },
  { id: 'open-sea', title: 'Open sea', soil: 0, going: 1 },
  { id: 'shelf', title: 'Shelf', soil: 0, going: 1 },
  { id: 'lake', title: 'Lake', soil: 0, going: 1 },
  { id: 'salt-lake', title: 'Salt lake', soil: 0, going: 1 },
  { id: 'shore', title: 'Shore', soil: 0.45, going: 1 },
  { id: 'glacier', title: 'Glacier', soil: 0, going: 6 },
  { id: 'rock', title: 'Bare rock', soil: 0, going: 4 },
  { id: 'tundra', title: 'Tundra', soil: 0.08, going: 1.6 },
  { id: 'alpine-meadow', title: 'Alpine meadow', soil: 0.25, going: 2 },
  { id: 'taiga', title: 'Taiga', soil: 0.3, going: 1.9, tract: 'forest' },
  { id: 'cold-desert', title: 'Cold desert', soil: 0.06, going: 1.8, tract: 'desert' },
  { id: 'steppe', title: 'Steppe', soil: 0.45, going: 1 },
  { id: 'prairie', title: 'Prairie', soil: 0.95, going: 1 },
  { id: 'broadleaf-forest', title: 'Broadleaf forest', soil: 0.85, going: 1.5, tract: 'forest' },
  { id: 'temperate-rain-forest', title: 'Temperate rain forest', soil: 0.55, going: 2, tract: 'forest' },
  { id: 'shrubland', title: 'Shrubland', soil: 0.5, going: 1.2 },
  { id: 'desert', title: 'Desert', soil: 0.03, going: 2.4, tract: 'desert' },
  { id: 'savanna', title: 'Savanna', soil: 0.6, going: 1 },
  { id: 'monsoon-forest', title: 'Monsoon forest', soil: 0.8, going: 1.7, tract: 'forest' },
  { id: 'rain-forest', title: 'Rain forest', soil: 0.45, going: 2.8, tract: 'forest' },
  { id: 'marsh', title: 'Marsh', soil: 0.35, going: 3, tract: 'marsh' },
  { id: 'mangrove', title: 'Mangrove', soil: 0.2, going: 3.2, tract: 'marsh' },
] as const satisfies readonly Biome[];

export type BiomeId = (typeof TABLE)[number]['id'];

/** The `biome` column indexes this list, so new biomes go at its end. */
export const BIOMES: readonly (Biome & { id: BiomeId })[] = TABLE;

export const BIOME_INDEX = Object.fromEntries(TABLE.map(({ id }, index) => [id, index])) as Record<BiomeId, number>;
