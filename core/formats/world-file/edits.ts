import * as z from 'zod/mini';
import { referencesOf } from '../../editing/anchors.ts';
import { DEED, FARTHEST_KM, LABEL_SIZES, MOST_EDITS } from '../../editing/edits.ts';
import type { Era } from '../../editing/eras.ts';
import { MARKS } from '../../editing/marks.ts';
import { THINGS } from '../../regions/things.ts';
import { COLUMNS, type Column, type ColumnName, type World } from '../../regions/world.ts';
import { MOST_YEARS } from '../../regions/years.ts';
import { ANNALS } from '../../simulation/annals.ts';
import { type Entry, jsonEntry, type Reader, readJson } from './archive.ts';
import { fromPlanes, toPlanes } from './planes.ts';
import { demand, isWithin } from './soundness.ts';

// An era's column is stored only if it differs from the next era's, and then as its exclusive-or with that one,
// which is nearly all zeros.

const EDITS_ENTRY = 'edits.json';

export const EDITS = z.object({
  deeds: z.array(DEED).check(z.maxLength(MOST_EDITS)),
  marks: MARKS,
  eras: z
    .array(z.object({ endYear: z.int().check(z.minimum(0)), columns: z.array(z.string()) }))
    .check(z.maxLength(MOST_YEARS + 1)),
});

const ERA = z.object({ things: THINGS, annals: z.pick(ANNALS, { towns: true, states: true, landmarks: true }) });

type Columns = Record<ColumnName | 'provinceOf', Column>;

const TYPES = { ...COLUMNS, provinceOf: Int32Array };
const NAMES = Object.keys(TYPES) as (keyof Columns)[];

function exclusiveOr(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = first[index] ^ second[index];
  return bytes;
}

function columnsOf(world: Pick<World, ColumnName | 'history'>, era?: Era): Columns {
  return era ? { ...era.results, provinceOf: era.provinceOf } : { ...world, provinceOf: world.history.provinceOf };
}

export function packEdits(world: World): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const eras = world.eras.map((era, index) => {
    const [own, next] = [columnsOf(world, era), columnsOf(world, world.eras[index + 1])];
    entries.set(`eras/${index}/things.json`, jsonEntry(ERA.parse({ things: era.results, annals: era.annals })));
    const columns = NAMES.filter((name) => {
      const bytes = own[name] === next[name] ? undefined : exclusiveOr(toPlanes(own[name]), toPlanes(next[name]));
      return bytes?.some(Boolean) && entries.set(`eras/${index}/${name}.bin`, { bytes, isDeflated: true });
    });
    return { endYear: era.endYear, columns };
  });
  return entries.set(EDITS_ENTRY, jsonEntry({ deeds: world.deeds, marks: world.marks, eras }));
}

export async function unpackEdits(
  world: Pick<World, ColumnName | 'history'>,
  read: Reader,
): Promise<Pick<World, 'deeds' | 'marks' | 'eras'>> {
  const { deeds, marks, eras: heads } = await readJson(read, EDITS_ENTRY, EDITS);
  const eras: Era[] = [];
  for (const [index, { endYear, columns }] of [...heads.entries()].reverse()) {
    const next = columnsOf(world, eras[0]);
    const own = Object.fromEntries(NAMES.map((name) => [name, next[name]])) as Columns;
    for (const name of NAMES.filter((known) => columns.includes(known))) {
      const bytes = await read(`eras/${index}/${name}.bin`, next[name].byteLength);
      own[name] = fromPlanes<Column>(exclusiveOr(bytes, toPlanes(next[name])), TYPES[name]);
    }
    const { things, annals } = await readJson(read, `eras/${index}/things.json`, ERA);
    const { provinceOf, ...ground } = own;
    eras.unshift({ endYear, results: { ...ground, ...things }, provinceOf, annals } as Era);
  }
  return { deeds, marks, eras };
}

export function checkEdits({ deeds, marks: { tags, placards }, eras }: World): void {
  const editedYears = new Set(eras.map(({ endYear }) => endYear));
  demand(
    deeds.every(({ year }, index) => editedYears.has(year) && year >= (deeds[index - 1]?.year ?? 0)),
    'its edits are out of order',
  );
  demand(
    deeds.every(
      ({ edit, anchors }) =>
        anchors.length === referencesOf(edit).length &&
        anchors.every(({ territory }) => territory?.points.length !== 0),
    ),
    'an edit does not say what it was made to',
  );
  const places = [...placards, ...Object.values(tags).flatMap(({ labelAt }) => labelAt ?? [])];
  demand(
    places.every(({ x, y }) => isWithin([x, y], -FARTHEST_KM, FARTHEST_KM)) &&
      placards.every(({ size }) => isWithin([size], LABEL_SIZES.least, LABEL_SIZES.most)),
    'a pin or a label is far off the map, or of no possible size',
  );
}
