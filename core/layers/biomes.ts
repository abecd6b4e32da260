/** Id, family, base height, roughness, and the colour that seed maps have used since Amidst. */
const TABLE = {
  ocean: [0, 'ocean', -1, 0.1, 0x000070],
  plains: [1, 'plains', 0.125, 0.05, 0x8db360],
  desert: [2, 'desert', 0.125, 0.05, 0xfa9418],
  mountains: [3, 'mountains', 1, 0.5, 0x606060],
  forest: [4, 'forest', 0.1, 0.2, 0x056621],
  taiga: [5, 'taiga', 0.2, 0.2, 0x0b6659],
  swamp: [6, 'swamp', -0.2, 0.1, 0x07f9b2],
  river: [7, 'river', -0.5, 0, 0x0000ff],
  frozen_ocean: [10, 'ocean', -1, 0.1, 0x7070d6],
  frozen_river: [11, 'river', -0.5, 0, 0xa0a0ff],
  snowy_tundra: [12, 'tundra', 0.125, 0.05, 0xffffff],
  snowy_mountains: [13, 'tundra', 0.45, 0.3, 0xa0a0a0],
  mushroom_fields: [14, 'mushroom', 0.2, 0.3, 0xff00ff],
  mushroom_field_shore: [15, 'mushroom', 0, 0.025, 0xa000ff],
  beach: [16, 'beach', 0, 0.025, 0xfade55],
  desert_hills: [17, 'desert', 0.45, 0.3, 0xd25f12],
  wooded_hills: [18, 'forest', 0.45, 0.3, 0x22551c],
  taiga_hills: [19, 'taiga', 0.45, 0.3, 0x163933],
  mountain_edge: [20, 'mountains', 0.8, 0.3, 0x72789a],
  jungle: [21, 'jungle', 0.1, 0.2, 0x537b09],
  jungle_hills: [22, 'jungle', 0.45, 0.3, 0x2c4205],
  jungle_edge: [23, 'jungle', 0.1, 0.2, 0x628b17],
  deep_ocean: [24, 'ocean', -1.8, 0.1, 0x000030],
  stone_shore: [25, 'stone-shore', 0.1, 0.8, 0xa2a284],
  snowy_beach: [26, 'beach', 0, 0.025, 0xfaf0c0],
  birch_forest: [27, 'forest', 0.1, 0.2, 0x307444],
  birch_forest_hills: [28, 'forest', 0.45, 0.3, 0x1f5f32],
  dark_forest: [29, 'forest', 0.1, 0.2, 0x40511a],
  snowy_taiga: [30, 'taiga', 0.2, 0.2, 0x31554a],
  snowy_taiga_hills: [31, 'taiga', 0.45, 0.3, 0x243f36],
  giant_tree_taiga: [32, 'taiga', 0.2, 0.2, 0x596651],
  giant_tree_taiga_hills: [33, 'taiga', 0.45, 0.3, 0x454f3e],
  wooded_mountains: [34, 'mountains', 1, 0.5, 0x507050],
  savanna: [35, 'savanna', 0.125, 0.05, 0xbdb25f],
  savanna_plateau: [36, 'savanna', 1.5, 0.025, 0xa79d64],
  badlands: [37, 'badlands', 0.1, 0.2, 0xd94515],
  wooded_badlands_plateau: [38, 'badlands', 1.5, 0.025, 0xb09765],
  badlands_plateau: [39, 'badlands', 1.5, 0.025, 0xca8c65],
  warm_ocean: [44, 'ocean', -1, 0.1, 0x0000ac],
  lukewarm_ocean: [45, 'ocean', -1, 0.1, 0x000090],
  cold_ocean: [46, 'ocean', -1, 0.1, 0x202070],
  deep_warm_ocean: [47, 'ocean', -1.8, 0.1, 0x000050],
  deep_lukewarm_ocean: [48, 'ocean', -1.8, 0.1, 0x000040],
  deep_cold_ocean: [49, 'ocean', -1.8, 0.1, 0x202038],
  deep_frozen_ocean: [50, 'ocean', -1.8, 0.1, 0x404090],
  sunflower_plains: [129, 'plains', 0.125, 0.05, 0xb5db88],
  desert_lakes: [130, 'desert', 0.225, 0.25, 0xffbc40],
  gravelly_mountains: [131, 'mountains', 1, 0.5, 0x888888],
  flower_forest: [132, 'forest', 0.1, 0.4, 0x2d8e49],
  taiga_mountains: [133, 'taiga', 0.3, 0.4, 0x338e81],
  swamp_hills: [134, 'swamp', -0.1, 0.3, 0x2fffda],
  ice_spikes: [140, 'tundra', 0.425, 0.45, 0xb4dcdc],
  modified_jungle: [149, 'jungle', 0.2, 0.4, 0x7ba331],
  modified_jungle_edge: [151, 'jungle', 0.2, 0.4, 0x8ab33f],
  tall_birch_forest: [155, 'forest', 0.2, 0.4, 0x589c6c],
  tall_birch_hills: [156, 'forest', 0.55, 0.5, 0x47875a],
  dark_forest_hills: [157, 'forest', 0.2, 0.4, 0x687942],
  snowy_taiga_mountains: [158, 'taiga', 0.3, 0.4, 0x597d72],
  giant_spruce_taiga: [160, 'taiga', 0.2, 0.2, 0x818e79],
  giant_spruce_taiga_hills: [161, 'taiga', 0.2, 0.2, 0x6d7766],
  modified_gravelly_mountains: [162, 'mountains', 1, 0.5, 0x789878],
  shattered_savanna: [163, 'savanna', 0.3625, 1.225, 0xe5da87],
  shattered_savanna_plateau: [164, 'savanna', 1.05, 1.2125, 0xcfc58c],
  eroded_badlands: [165, 'badlands', 0.1, 0.2, 0xff6d3d],
  modified_wooded_badlands_plateau: [166, 'badlands', 0.45, 0.3, 0xd8bf8d],
  modified_badlands_plateau: [167, 'badlands', 0.45, 0.3, 0xf2b48d],
  bamboo_jungle: [168, 'jungle', 0.1, 0.2, 0x768e14],
  bamboo_jungle_hills: [169, 'jungle', 0.45, 0.3, 0x3b470a],
} as const;

export type BiomeName = keyof typeof TABLE;

export interface Biome {
  id: number;
  name: BiomeName;
  family: (typeof TABLE)[BiomeName][1];
  baseHeight: number;
  roughness: number;
  color: number;
}

export const BIOMES: readonly Biome[] = Object.entries(TABLE).map(
  ([name, [id, family, baseHeight, roughness, color]]) => ({
    id,
    name: name as BiomeName,
    family,
    baseHeight,
    roughness,
    color,
  }),
);

export const BIOME_NAMES: readonly BiomeName[] = BIOMES.map(({ name }) => name);

export const BIOME_OF_ID: ReadonlyMap<number, Biome> = new Map(BIOMES.map((biome) => [biome.id, biome]));

/** Each biome's id, by its name. */
export const ID = Object.fromEntries(BIOMES.map(({ name, id }) => [name, id])) as Readonly<Record<BiomeName, number>>;

/** A lookup by id that is 1 for its biomes, and else 0. */
export type BiomeSet = Uint8Array;

export function biomeSet(test: (biome: Biome) => boolean): BiomeSet {
  const members = new Uint8Array(256);
  for (const biome of BIOMES) members[biome.id] = test(biome) ? 1 : 0;
  return members;
}

export function biomesNamed(...names: BiomeName[]): BiomeSet {
  return biomeSet(({ name }) => names.includes(name));
}

/** A lookup by id that turns some biomes into others and leaves the rest. */
export function biomeMap(changes: Partial<Record<BiomeName, BiomeName>>): Uint8Array {
  const results = new Uint8Array(256).map((_, id) => id);
  for (const [from, to] of Object.entries(changes)) results[ID[from as BiomeName]] = ID[to];
  return results;
}

export const IS_OCEANIC: BiomeSet = biomeSet(({ family }) => family === 'ocean');
