import fc from 'fast-check';
import { gunzipSync } from 'fflate';
import { Int8, Int32 } from 'nbtify';
import { expect, test } from 'vitest';
import { InputError } from '../../../core/input-error.ts';
import { decodeLevel } from '../../../core/minecraft/level-dat.ts';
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

test('an altered or cut file gives the same world or a plain refusal', async () => {
  const file = await levelDat();
  const expected = await decodeLevel(file);
  expect(await decodeLevel(gunzipSync(file))).toEqual(expected);
  const holds = async (index: number, flip: number, isCut: boolean) => {
    const altered = isCut ? file.slice(0, index) : file.with(index, file[index] ^ flip);
    const outcome = await decodeLevel(altered).catch((error) => error);
    if (!(outcome instanceof InputError)) expect(outcome).toEqual(expected);
  };
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(file.length - 1)), fc.integer({ min: 1, max: 255 }), fc.boolean(), holds),
    { numRuns: 1500 },
  );
});
