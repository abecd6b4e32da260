import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { jsonBytes } from '../../core/formats/alterations.ts';
import { entriesOfFile, fileOfEntries } from '../../core/formats/altered-worlds.ts';
import { claimingSize, HILL, jpegOf, pngOf } from '../../core/formats/images.ts';
import { scratchFolder } from '../../scratch.ts';
import { CLI } from '../terrane.ts';

const MB = 1 << 20;
const folder = scratchFolder();
const REGION = readFileSync('test/fixtures/format-3/region.terrane');
const LAYERS = readFileSync('test/fixtures/format-3/layers.terrane');
const WISH = { biome: 'plains', within: 10 };

/** Far less than any of these inputs would take if it were believed. */
const MOST_MEMORY_MB = 400;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

const times = (count: number, item: unknown) => Array.from({ length: count }, () => item);
const pin = (name: string) => ({ type: 'add-pin', x: 1, y: 1, name });

function withManifest(file: Uint8Array, change: (manifest) => unknown) {
  const entries = entriesOfFile(file);
  const manifest = JSON.parse(strFromU8(entries['manifest.json']));
  change(manifest);
  return fileOfEntries({ ...entries, 'manifest.json': jsonBytes(manifest) });
}

/** A world with some more entries, each of which the zip's directory says unpacks to so many bytes. */
function claimingEntries(count: number, byteCount: number) {
  const names = Array.from({ length: count }, (_, index) => `eras/${100 + index}/things.json`);
  // Deflate packs by a thousand times at the most, so a claim is believed only of an entry that is large enough.
  const extras = names.map((name) => [name, [new Uint8Array(MB / 2), { level: 0 }]]);
  const file = Buffer.from(zipSync({ ...unzipSync(REGION), ...Object.fromEntries(extras) }));
  const at = { compression: 10, unpackedSize: 24, name: 46 };
  for (const name of names) {
    const record = file.lastIndexOf(name) - at.name;
    file.writeUInt16LE(8, record + at.compression);
    file.writeUInt32LE(byteCount, record + at.unpackedSize);
  }
  return file;
}

function jpegClaiming(side: number) {
  const file = jpegOf(16, 16, HILL);
  const frame = file.indexOf(Buffer.of(0xff, 0xc0));
  for (const offset of [5, 7]) file.writeUInt16BE(side, frame + offset);
  return file;
}

/** A level.dat whose one tag is a list, from its type on. */
const levelOf = (listHex: string, zeros = 0) =>
  gzipSync(Buffer.concat([Buffer.from(`0a000009000161${listHex}`, 'hex'), Buffer.alloc(zeros)]), { level: 1 });

/** A number is the size of a file of zeros, which takes no room on most disks. */
const FILES = {
  'large.terrane': 512 * MB + 1,
  'entry.terrane': claimingEntries(1, 256 * MB + 1),
  'entries.terrane': claimingEntries(17, 250 * MB),
  'cells.terrane': await withManifest(REGION, ({ mesh }) => Object.assign(mesh, { cellCount: 2_000_001 })),
  'years.terrane': await withManifest(REGION, ({ recipe }) => Object.assign(recipe, { years: 5001 })),
  'deep.terrane': await fileOfEntries({ 'manifest.json': Buffer.alloc(MB, '[') }),
  'pins.terrane': await withManifest(LAYERS, ({ world }) => world.pins.push(...times(9999, world.pins[0]))),
  'pin.terrane': await withManifest(LAYERS, ({ world }) => Object.assign(world.pins[0], { name: 'a'.repeat(101) })),
  'large.raw': 256 * MB + 2,
  'grey.png': claimingSize(pngOf(9, 9, HILL), 12_650),
  'colour.png': claimingSize(pngOf(9, 9, HILL, { type: 'colour and alpha' }), 8950),
  'photo.jpg': jpegClaiming(7100),
  'huge.json': 64 * MB + 1,
  'large.json': MB + 1,
  'deep.json': Buffer.alloc(MB, '['),
  'edits.json': jsonBytes(times(100_001, {})),
  'name.json': jsonBytes([pin('a'.repeat(201))]),
  'note.json': jsonBytes([{ type: 'annotate', target: 'map', id: 0, note: 'a'.repeat(20_001) }]),
  'stroke.json': jsonBytes([{ type: 'raise', x: 1, y: 1, radiusKm: 1, path: times(1_000_001, [1, 1]) }]),
  'layers.json': jsonBytes({ layers: times(101, {}) }),
  'nested.json': jsonBytes(times(17, 0).reduce((not) => ({ not }), WISH)),
  'wishes.json': jsonBytes({ any: times(257, WISH) }),
  'far.json': jsonBytes({ ...WISH, within: 32_769 }),
  'large.dat': 128 * MB + 1,
  'packed.dat': levelOf('', 129 * MB),
  'deep.dat': levelOf('0900000001'.repeat(600)),
  'values.dat': levelOf('0100a00000', 11 * MB),
};

beforeAll(() => {
  copyFileSync('test/fixtures/format-3/region.terrane', join(folder, 'world.terrane'));
  for (const [name, contents] of Object.entries(FILES)) {
    writeFileSync(join(folder, name), typeof contents === 'number' ? '' : contents);
    if (typeof contents === 'number') truncateSync(join(folder, name), contents);
  }
});

const [GENERATE, EDIT, EXPORT] = ['generate', 'edit world.terrane', 'export world.terrane'];
const [MAP, SEARCH, INFO] = ['minecraft map --seed 1', 'minecraft search --to 1', 'minecraft info'];

test.each([
  [`${GENERATE} --cells 2000001 -o new.terrane`, 'from 1000 to 2000000'],
  [`${GENERATE} --years 5001 -o new.terrane`, 'from 0 to 5,000 years'],
  [`${GENERATE} --seed ${'a'.repeat(1001)} -o new.terrane`, 'longer than 1000 characters'],
  ['simulate world.terrane --years 4921 -o new.terrane', 'from 0 to 5,000 years'],
  ['info large.terrane', 'over 512 MB'],
  ['info entry.terrane', 'things.json is larger than it can be'],
  ['info entries.terrane', 'over 4,096 MB unpacked'],
  ['info cells.terrane', 'mesh.cellCount in manifest.json is over its limit of 2,000,000'],
  ['info years.terrane', 'from 0 to 5,000 years'],
  ['info deep.terrane', 'nests more than 64 deep'],
  ['info pins.terrane', 'pins is over its limit of 10,000'],
  ['info pin.terrane', 'pins.0.name is over its limit of 100'],
  [`${EXPORT} --width 32769 -o new.png`, 'from 64 to 32,768 pixels'],
  [`${EXPORT} --area 0,0,100,400 --width 8193 -o new.pdf`, 'from 64 to 8,192 pixels'],
  [`${EXPORT} --area 0,0,400,100 --width 16384 -o new.jpg`, 'from 64 to 16,383 pixels'],
  [`${EXPORT} --area 0,0,400,400 --width 11833 -o new.webp`, 'from 64 to 11,832 pixels'],
  [`${EXPORT} --width 16385 -o new.raw`, 'from 64 to 16,384 pixels wide'],
  [`${EXPORT} --area 0,0,100,500 --width 16384 -o new.raw`, 'the most is 65,536'],
  [`${EXPORT} --grid-km 4 -o new.tmx`, 'the most is 250,000'],
  [`${EXPORT} --grid-km 0.4 -o new.tmx`, 'from 0.5'],
  [`${EXPORT} --area 0,0,0.9,9 -o new.csv`, 'at least 1 km each way'],
  [`${GENERATE} --heightmap large.raw -o new.terrane`, 'over 256 MB'],
  [`${GENERATE} --heightmap grey.png -o new.terrane`, 'may have 160 million'],
  [`${GENERATE} --heightmap colour.png -o new.terrane`, 'may have 80 million'],
  [`${GENERATE} --heightmap photo.jpg -o new.terrane`, 'over 50 million pixels'],
  [`${EDIT} --edits huge.json -o new.terrane`, 'over 64 MB'],
  [`${EDIT} --edits deep.json -o new.terrane`, 'nest more than 64 deep'],
  [`${EDIT} --edits edits.json -o new.terrane`, 'at most 100,000 edits'],
  [`${EDIT} --edits name.json -o new.terrane`, '1 to 200 characters'],
  [`${EDIT} --edits note.json -o new.terrane`, '0 to 20,000 characters'],
  [`${EDIT} --edits stroke.json -o new.terrane`, 'at most 1,000,000 pairs'],
  ['style large.json', 'over 1 MB'],
  [`${INFO} --seed 1 --stack large.json`, 'over 1 MB'],
  [`${INFO} --seed 1 --stack layers.json`, '1 to 100 layers'],
  [`${SEARCH} --query large.json`, 'over 1 MB'],
  [`${SEARCH} --query nested.json`, 'nests more than 16 deep'],
  [`${SEARCH} --query wishes.json`, 'more than 256 conditions'],
  [`${SEARCH} --query far.json`, 'from 1 to 32,768'],
  [`${MAP} --area 0,0,50001,1 -o new.png`, 'from 1 to 50,000 whole cells'],
  [`${MAP} --area 30000000,0,1,1 --scale 1 -o new.png`, 'crosses the world border'],
  [`${GENERATE} --minecraft --seed 1 --area 0,0,50001,50000 -o new.terrane`, 'from 64 to 50,000 blocks'],
  [`${INFO} --level large.dat`, 'over 128 MB'],
  [`${INFO} --level packed.dat`, 'unpacks to over 128 MB'],
  [`${INFO} --level deep.dat`, 'nest more than 512 deep'],
  [`${INFO} --level values.dat`, 'more than 10,000,000 values'],
])('%s is refused in little memory', (line, message) => {
  const words = ['--import', REPORT_MEMORY, CLI, ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toContain(message);
  expect(Number(stdout) / 1024).toBeLessThan(MOST_MEMORY_MB);
  expect(readdirSync(folder).length).toBe(Object.keys(FILES).length + 1);
});
