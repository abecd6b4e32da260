import { Int8, Int32, write } from 'nbtify';

/** A level.dat of 1.8, with some tags changed; undefined removes one. */
export function levelDat(changes: object = {}) {
  const tags = {
    LevelName: 'Test <b>world</b>',
    RandomSeed: -9007199254740993n,
    generatorName: 'default',
    generatorVersion: new Int32(1),
    BorderSize: 6e7,
    SpawnX: new Int32(-120),
    SpawnZ: new Int32(248),
    Player: { Pos: [-0.5, 70, 1000.25], Dimension: new Int32(0) },
    ...changes,
  };
  const Data = Object.fromEntries(Object.entries(tags).filter(([, value]) => value !== undefined));
  return write({ Data }, { compression: 'gzip', endian: 'big', rootName: '' });
}

export function versionTag(Name: string, id: number) {
  return { Version: { Name, Id: new Int32(id) } };
}

/** The tags of 1.16 and 1.17. */
export function modernTags(biomeSource: object = {}, settings = 'minecraft:overworld') {
  const biome_source = { type: 'minecraft:vanilla_layered', seed: 77n, large_biomes: new Int8(0), ...biomeSource };
  const generator = { type: 'minecraft:noise', settings, biome_source };
  return {
    ...versionTag('1.16.5', 2586),
    RandomSeed: undefined,
    generatorName: undefined,
    WorldGenSettings: { dimensions: { 'minecraft:overworld': { generator } } },
  };
}
