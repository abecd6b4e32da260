import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LONGEST_ENTRY, writeArchive } from '../../../core/formats/world-file/archive.ts';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { changeRecipe } from '../../../core/regions/recipe.ts';
import { SEA, type World } from '../../../core/regions/world.ts';
import { hashWorld, makeWorld } from '../worlds.ts';

const world = makeWorld('Зелёный <b>мир</b>', { cells: 2000 }, 80);
const file = await encodeWorld(world);

function withManifest(change: (text: string) => string) {
  const entries = unzipSync(file);
  return zipSync({ ...entries, 'manifest.json': strToU8(change(strFromU8(entries['manifest.json']))) });
}

test('a world comes back bit for bit, and saves to the same bytes', async () => {
  const opened = await decodeWorld(file);
  expect(hashWorld(opened)).toEqual(hashWorld(world));
  expect(Buffer.compare(await encodeWorld(opened), file)).toBe(0);
});

test('an opened world can be changed like one just made', async () => {
  const recipe = changeRecipe(world.recipe, { mountains: 0.5 });
  expect(hashWorld(generateWorld(recipe, { previous: await decodeWorld(file) }))).toEqual(
    hashWorld(generateWorld(recipe)),
  );
});

test('the file holds the results, not just the recipe', async () => {
  const renamed = structuredClone(world);
  renamed.names.states[0] = 'Kept';
  renamed.elevationM[7] = -1234.5;
  const opened = await decodeWorld(await encodeWorld(renamed));
  expect([opened.names.states[0], opened.elevationM[7]]).toEqual(['Kept', -1234.5]);
});

test.each([
  ['empty', new Uint8Array(), 'is empty'],
  ['text', strToU8('hello'), 'not a Terrane world'],
  ['another zip', zipSync({ 'notes.txt': strToU8('hello') }), 'not a Terrane world'],
  ['cut short', file.subarray(0, file.length >> 1), 'damaged: it is cut short'],
  [
    'edited',
    withManifest((text) => text.replace('"states":16', '"states":17')),
    'manifest.json does not match its checksum',
  ],
  [
    'overlong',
    zipSync({ ...unzipSync(file), 'columns/biome.bin': new Uint8Array(1e7) }),
    'biome.bin is larger than it can be',
  ],
])('a file that is %s is refused with the cause', async (_name, bytes, message) => {
  await expect(decodeWorld(bytes)).rejects.toThrow(message);
});

const spoilers: [string, (spoilt: World) => void][] = [
  ['do not fit together', ({ mesh }) => mesh.neighbors.fill(1500, 0, 1)],
  ['stateOf holds a value out of range', ({ stateOf }) => stateOf.fill(99, 0, 1)],
  ['elevationM holds a value out of range', ({ elevationM }) => elevationM.fill(Number.NaN, 0, 1)],
  ['does not drain', ({ downstreamCell, rivers: [{ cells }] }) => downstreamCell.set([cells[0]], cells[1])],
  ['not on land', ({ settlements, surface }) => Object.assign(settlements[0], { cell: surface.indexOf(SEA) })],
  ['a route is broken', ({ history }) => history.annals.routes[0].cells.push(1999)],
  ['refer to something that it lacks', ({ history }) => history.annals.events[0].towns.push(9999)],
  [
    'runs past its last year',
    ({ history }) => Object.assign(history, { changes: Uint8Array.of(...history.changes, 0) }),
  ],
  ['does not hold together', ({ history }) => Object.assign(history, { changes: history.changes.slice(0, 3000) })],
  ['its size is not that of its settings', ({ mesh }) => Object.assign(mesh, { widthKm: 2 ** 53 - 1 })],
  ['a stream loses water', ({ dischargeM3s, rivers: [{ cells }] }) => dischargeM3s.set([0], cells[1])],
  ['a river leaves its bed', ({ rivers: [{ cells }] }) => cells.reverse()],
  ['two settlements share a cell', ({ settlements: [first, second] }) => Object.assign(first, { cell: second.cell })],
  ['a route does not end at its towns', ({ history }) => history.annals.routes[0].cells.reverse()],
  [
    'does not hold its capital',
    ({ states, history: { annals, provinceOf } }) => {
      const [first, second] = states.map(({ capital }) => annals.towns[capital].cell);
      provinceOf[first] = provinceOf[second];
    },
  ],
  ['have no name', ({ names }) => names.rivers.pop()],
];

test.each(spoilers)('true checksums do not excuse bad contents: %s', async (message, spoil) => {
  const spoilt = structuredClone(world);
  spoil(spoilt);
  await expect(decodeWorld(await encodeWorld(spoilt))).rejects.toThrow(message);
});

test('a world that could not be opened again is not saved', async () => {
  const entry = (byteCount: number) => ({ bytes: new Uint8Array(byteCount), isDeflated: true });
  await expect(writeArchive(new Map([['edits.json', entry(LONGEST_ENTRY + 1)]]))).rejects.toThrow('over 256 MB');
  const longest = entry(LONGEST_ENTRY);
  const many = new Map(Array.from({ length: 17 }, (_, index) => [`eras/${index}/things.json`, longest]));
  await expect(writeArchive(many)).rejects.toThrow('over 4,096 MB unpacked');
});
