import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { openWorkshop } from '../../../core/editing/workshop.ts';
import { writeArchive } from '../../../core/formats/world-file/archive.ts';
import { type AnyWorld, decodeWorld, encodeWorld, isLayerWorld } from '../../../core/formats/world-file.ts';
import { COLUMNS, type World } from '../../../core/regions/world.ts';
import { LIST_NAMES } from '../../../core/simulation/annals.ts';
import { gaugesOf } from '../../../core/simulation/gauges.ts';
import {
  anyByteChange,
  anyPick,
  anyValueChange,
  changeBytes,
  changeJson,
  jsonBytes,
  pickFrom,
  unlessRefused,
} from './alterations.ts';

export function entriesOfFile(file: Uint8Array) {
  const { SHA256SUMS: _checksums, ...entries } = unzipSync(file);
  return entries;
}

/** A file of any entries, whose checksums are true. */
export function fileOfEntries(entries: Record<string, Uint8Array>) {
  return writeArchive(new Map(Object.entries(entries).map(([name, bytes]) => [name, { bytes, isDeflated: false }])));
}

type Entries = Record<string, Uint8Array>;

export const anyWorldChange = fc.record({
  part: fc.constantFrom('json', 'json', 'json', 'bytes', 'cell', 'gauge', 'gauge'),
  entry: anyPick,
  value: anyValueChange,
  bytes: anyByteChange,
});

function changeText(entries: Entries, change) {
  const names = Object.keys(entries).filter((name) => name.endsWith('.json'));
  const parsed = Object.fromEntries(names.map((name) => [name, JSON.parse(strFromU8(entries[name]))]));
  const { json, note } = changeJson(parsed, change);
  return { entries: { ...entries, ...Object.fromEntries(names.map((name) => [name, jsonBytes(json?.[name])])) }, note };
}

/** Gives a cell that something stands on the value that another cell has. */
function changeCell(world: World, { field, place, way, pick }) {
  const { towns, routes, landmarks } = world.history.annals;
  const things = pickFrom([towns, routes, landmarks, world.rivers, world.features], way);
  const { cell, cells = [cell] } = pickFrom(things, place) ?? {};
  const copy = structuredClone(world);
  const columns = { siteX: copy.mesh.siteX, siteY: copy.mesh.siteY, provinceOf: copy.history.provinceOf };
  const name = pickFrom([...Object.keys(COLUMNS), ...Object.keys(columns)], field);
  const column = columns[name] ?? copy[name];
  column[pickFrom(cells, way >> 8) ?? 0] = pickFrom(column, pick);
  return { world: copy, note: `${name} of a cell` };
}

/** Gives a gauge, in the latest year, any value that it may have. */
function changeGauge(world: World, { field, place, way, pick }) {
  const shop = openWorkshop(world);
  const gauges = LIST_NAMES.flatMap((list) => gaugesOf(list).map(([name, gauge]) => ({ list, name, ...gauge })));
  const { list, name, least, most } = pickFrom(gauges, field);
  const greatest = typeof most === 'number' ? most : shop[most].length - 1;
  const thing = pickFrom(shop[list], place) ?? {};
  const before = thing[name];
  thing[name] = pickFrom([least, greatest, least + (pick % (Math.min(greatest, 200) - least + 1))], way);
  return { world: shop.close(), note: `${list} ${thing.id} ${name}: ${before} to ${thing[name]}` };
}

/** A world's entries with one thing changed, and a few words that say what. */
async function changeWorld({ entries, world }: { entries: Entries; world: AnyWorld }, { part, entry, value, bytes }) {
  if (part === 'json' || isLayerWorld(world)) return changeText(entries, value);
  if (part === 'bytes') {
    const name = pickFrom(
      Object.keys(entries).filter((known) => known.endsWith('.bin')),
      entry,
    );
    return { entries: { ...entries, [name]: changeBytes(entries[name], bytes) }, note: `${name}: ${bytes.kind}` };
  }
  const changed = (part === 'cell' ? changeCell : changeGauge)(world, value);
  return { entries: entriesOfFile(await encodeWorld(changed.world)), note: changed.note };
}

/** The world with each of the changes that its reader lets through. Using a world is slow, so one use tries them all. */
export async function openAltered(file: Uint8Array, changes) {
  let kept = { entries: entriesOfFile(file), world: await decodeWorld(file), notes: [] as string[] };
  for (const change of changes) {
    const { entries, note } = await changeWorld(kept, change);
    const altered = await fileOfEntries(entries);
    const world = await unlessRefused(() => decodeWorld(altered));
    if (world) kept = { entries, world, notes: [...kept.notes, note] };
  }
  return kept;
}
