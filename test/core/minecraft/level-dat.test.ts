import * as fc from 'fast-check';
import { gunzipSync, gzipSync } from 'fflate';
import { Int8, Int32 } from 'nbtify';
import { expect, test } from 'vitest';
import { decodeLevel } from '../../../core/minecraft/level-dat.ts';
import { anyByteChange, cases, changeBytes, unlessRefused } from '../formats/alterations.ts';
import { useLayerWorld } from '../formats/uses.ts';
import { levelDat, modernTags, versionTag } from './level.ts';

test('reads the seed to its last digit, the spawn and the player', async () => {
  expect(await decodeLevel(await levelDat())).toMatchObject({
    game: { seed: '-9007199254740993', version: '1.8', worldType: 'default' },
    level: { name: 'Test <b>world</b>', spawn: { x: -120, z: 248 }, player: { x: -1, z: 1000 } },
    view: { x: -1, z: 1000 },
  });
});

test('a player in another dimension is not put on the map', async () => {
  const { level } = await decodeLevel(await levelDat({ Player: { Pos: [1, 2, 3], Dimension: new Int32(-1) } }));
  expect(level.player).toBeUndefined();
});

test.each([
  [
    { generatorName: 'LARGEBIOMES', ...versionTag('1.12.2', 1343) },
    { version: '1.12', worldType: 'large-biomes' },
  ],
  [
    { generatorName: 'customized', generatorOptions: '{"seaLevel":40,"biomeSize":2}' },
    { custom: { biomeSize: 2, riverSize: 4, fixedBiome: -1 } },
  ],
  [modernTags({ large_biomes: new Int8(1) }), { seed: '77', version: '1.16', worldType: 'large-biomes' }],
  [modernTags({}, 'minecraft:amplified'), { worldType: 'amplified' }],
])('reads the kind of world: %#', async (tags, game) => {
  expect((await decodeLevel(await levelDat(tags))).game).toMatchObject(game);
});

test.each([
  [{ generatorName: 'flat' }, 'a flat world'],
  [{ generatorName: 'BIOMESOP' }, 'modded or custom generator, "BIOMESOP"'],
  [{ generatorName: 'constructor' }, 'modded or custom generator'],
  [{ generatorVersion: new Int32(0) }, 'biomes of Minecraft 1.1'],
  [{ generatorName: undefined }, 'long before 1.7'],
  [modernTags({ type: 'minecraft:fixed' }), 'single-biome'],
  [modernTags({}, 'minecraft:floating_islands'), 'floating_islands'],
  [{ ...modernTags(), ...versionTag('1.18.2', 2975) }, '1.18 and later have no biome layers'],
])('refuses what it cannot map, whatever version is claimed: %#', async (tags, reason) => {
  await expect(decodeLevel(await levelDat(tags), '1.12')).rejects.toThrow(reason);
});

test.each([{ BorderSize: undefined }, versionTag('19w14a', 1945)])(
  'asks for the version where the file leaves it open: %#',
  async (tags) => {
    const bytes = await levelDat(tags);
    await expect(decodeLevel(bytes)).rejects.toMatchObject({ name: 'UnknownVersion' });
    expect((await decodeLevel(bytes, '1.7')).game.version).toBe('1.7');
  },
);

test('a player who is nowhere does not keep the world from opening', async () => {
  const { level } = await decodeLevel(await levelDat({ Player: { Pos: [Number.NaN, 2, 3], Dimension: new Int32(0) } }));
  expect([level.player, level.spawn]).toEqual([undefined, { x: -120, z: 248 }]);
});

const ARRAYS = { Bytes: new Int8Array(5), Ints: new Int32Array(4), Longs: new BigInt64Array(3), Packs: [{ Id: 'a' }] };
const files = await Promise.all(
  [ARRAYS, modernTags(), { generatorName: 'customized', generatorOptions: '{"biomeSize":2}' }].map(levelDat),
);

test.each([
  ['Bytes', -12],
  ['Ints', 2 ** 28],
  ['Longs', 2 ** 27],
])('the array %s is not believed to have %i items', async (name, length) => {
  const tags = Buffer.from(gunzipSync(files[0]));
  tags.writeInt32BE(length, tags.indexOf(name) + name.length);
  await expect(decodeLevel(gzipSync(tags))).rejects.toThrow('damaged');
});

test('an altered or cut file gives the same world or a plain refusal', async () => {
  const expected = await Promise.all(files.map((file) => decodeLevel(file)));
  expect(await decodeLevel(gunzipSync(files[0]))).toEqual(expected[0]);
  const holds = async (index: number, change) => {
    const world = await unlessRefused(() => decodeLevel(changeBytes(files[index], change)));
    if (world) expect(world).toEqual(expected[index]);
  };
  await fc.assert(fc.property(fc.nat(files.length - 1), anyByteChange, holds), cases(600));
});

test('altered tags with a true checksum give a world that can be mapped, or a plain refusal', async () => {
  const holds = async (file: Uint8Array, change) => {
    const world = await unlessRefused(() => decodeLevel(gzipSync(changeBytes(gunzipSync(file), change))));
    if (world) useLayerWorld(world);
  };
  await fc.assert(fc.property(fc.constantFrom(...files), anyByteChange, holds), cases(400));
});

test('a tag of the wrong type is named', async () => {
  await expect(decodeLevel(await levelDat({ SpawnX: 'east' }))).rejects.toThrow('its SpawnX is not of the right type');
});
