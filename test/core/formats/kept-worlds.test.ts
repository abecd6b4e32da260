import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeWorld, encodeWorld, FORMAT_VERSION, isLayerWorld } from '../../../core/formats/world-file.ts';
import { findFaults } from '../invariants.ts';
import { hashWorld } from '../worlds.ts';
import { anyByteChange, cases, changeBytes, jsonBytes, unlessRefused, withoutHanging } from './alterations.ts';
import { anyWorldChange, entriesOfFile, fileOfEntries, openAltered } from './altered-worlds.ts';
import { anyUse, useLayerWorld, useRegionWorld } from './uses.ts';
import { describeVocabulary } from './vocabulary.ts';

const KINDS = ['region', 'image', 'atlas', 'layers'];
const PRESENT = `test/fixtures/format-${FORMAT_VERSION}`;
/** Format 1 had no imported terrain. */
const KEPT = Array.from({ length: FORMAT_VERSION }, (_, index) =>
  (index === 0 ? ['region', 'layers'] : KINDS).map((kind) => `format-${index + 1}/${kind}`),
).flat();

const fileOf = (name: string) => readFileSync(`test/fixtures/${name}.terrane`);
const anyFile = fc.constantFrom(...KEPT);

// Beside each kept file is all that its world held before it was saved, with each column as its hash.
describe.each(KEPT)('%s', (name) => {
  const held = JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

  test('opens whole, and loses nothing when it is saved again', async () => {
    const opened = await decodeWorld(fileOf(name));
    // A later format may add to a world, but never take from it.
    expect(hashWorld(opened)).toMatchObject(held);
    if (name.startsWith(`format-${FORMAT_VERSION}/`)) expect(hashWorld(opened)).toEqual(held);
    expect(hashWorld(await decodeWorld(await encodeWorld(opened)))).toEqual(hashWorld(opened));
  });

  test('can be drawn, exported, edited and run further', async () => {
    const opened = await decodeWorld(fileOf(name));
    if (isLayerWorld(opened)) return void useLayerWorld(opened);
    expect(findFaults(opened)).toEqual([]);
    expect(findFaults(useRegionWorld(opened, (await fc.sample(anyUse, { numRuns: 1 }))[0]))).toEqual([]);
  });
});

test('every kept world is tested', () => {
  const found = readdirSync('test/fixtures', { recursive: true }).filter((path) => path.endsWith('.terrane'));
  expect(found.length).toBe(KEPT.length);
});

test('what a file may hold changes only with the version of the format', () => {
  const advice = 'Raise FORMAT_VERSION, and run test/keep-worlds.ts';
  expect(describeVocabulary(), advice).toBe(readFileSync(`${PRESENT}/vocabulary.txt`, 'utf8'));
});

test.each(KINDS)('a later format is refused as such, whatever else has changed in a %s world', async (kind) => {
  const manifest = JSON.parse(strFromU8(entriesOfFile(readFileSync(`${PRESENT}/${kind}.terrane`))['manifest.json']));
  const later = { ...manifest, version: FORMAT_VERSION + 1, kind: 'globe' };
  await expect(decodeWorld(await fileOfEntries({ 'manifest.json': jsonBytes(later) }))).rejects.toThrow(
    `saved by a newer Terrane, in format ${FORMAT_VERSION + 1}; this one reads up to format ${FORMAT_VERSION}. Update Terrane`,
  );
});

test('cut or altered bytes give the same world or a plain refusal', async () => {
  const expected = new Map();
  for (const name of KEPT) expected.set(name, hashWorld(await decodeWorld(fileOf(name))));
  const holds = async (name: string, change) => {
    const world = await unlessRefused(() => decodeWorld(changeBytes(fileOf(name), change)));
    if (world) expect(hashWorld(world)).toEqual(expected.get(name));
  };
  await fc.assert(fc.property(anyFile, anyByteChange, holds), cases(400));
});

test('altered contents with true checksums are refused, or give a world that can be used and saved', async () => {
  let acceptedCount = 0;
  const holds = async (name: string, changes, use) => {
    const { world, notes } = await openAltered(fileOf(name), changes);
    acceptedCount += notes.length;
    const used = withoutHanging(() => (isLayerWorld(world) ? useLayerWorld(world) : useRegionWorld(world, use)));
    await decodeWorld(await encodeWorld(used));
  };
  const changes = fc.array(anyWorldChange, { minLength: 30, maxLength: 30 });
  await fc.assert(fc.property(anyFile, changes, anyUse, holds), cases(12));
  expect(acceptedCount).toBeGreaterThan(50);
});
