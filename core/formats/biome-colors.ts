import type { BiomeId } from '../regions/biome-table.ts';

/** For masks and tiles. They are no style's, because other programs pick biomes by colour and so these must never change. */
export const BIOME_COLORS: Readonly<Record<BiomeId, number>> = {
  trench: 0x27507f,
  'deep-sea': 0x336699,
  'open-sea': 0x4383b6,
  shelf: 0x69abd0,
  lake: 0x5aa2dc,
  'salt-lake': 0x9fd6d2,
  shore: 0xe6dcae,
  glacier: 0xeef4f7,
  rock: 0x9c948c,
  tundra: 0xb4bba6,
  'alpine-meadow': 0x9fb27c,
  taiga: 0x6a9478,
  'cold-desert': 0xc9bc9f,
  steppe: 0xc6c584,
  prairie: 0xa9c76f,
  'broadleaf-forest': 0x78ac58,
  'temperate-rain-forest': 0x559a6b,
  shrubland: 0xbfae6c,
  desert: 0xeed28e,
  savanna: 0xd2c35e,
  'monsoon-forest': 0x8cb344,
  'rain-forest': 0x459447,
  marsh: 0x7fab96,
  mangrove: 0x3f8574,
};
