import * as z from 'zod/mini';
import { ATLAS_STRUCTURES, MOST_SAMPLES, type Source } from '../../regions/source.ts';
import { damaged, type Entry, type Reader } from './archive.ts';
import { readColumn, toPlanes } from './planes.ts';

const SAMPLES_ENTRY = 'source.bin';

const count = z.int().check(z.minimum(1));
/** Reading between samples takes two of them each way. */
const side = z.int().check(z.minimum(2));
export const SOURCE_HEAD = z.union([
  z.object({ kind: z.enum(['image', 'sketch']), columns: side, rows: side, isExport: z.boolean() }),
  z.object({
    kind: z.literal('layers'),
    columns: side,
    rows: side,
    area: z.object({ x: z.int(), z: z.int(), width: count, height: count }),
    blocksPerSample: count,
    structures: z._default(z.array(z.object({ kind: z.enum(ATLAS_STRUCTURES), x: z.int(), z: z.int() })), () => []),
  }),
]);

/** What goes in the manifest, and the entries beside it. */
export function packSource(source: Source): { head: object; entries: Map<string, Entry> } {
  const bytes = toPlanes(source.kind === 'layers' ? source.biomes : source.levels);
  return { head: SOURCE_HEAD.parse(source), entries: new Map([[SAMPLES_ENTRY, { bytes, isDeflated: true }]]) };
}

export async function unpackSource(given: unknown, read: Reader): Promise<Source> {
  const head = SOURCE_HEAD.safeParse(given).data;
  if (!head || head.columns * head.rows > MOST_SAMPLES) throw damaged('the source of its terrain is not valid');
  const samples = head.columns * head.rows;
  if (head.kind === 'layers') return { ...head, biomes: await read(SAMPLES_ENTRY, samples) };
  return {
    ...head,
    levels: await readColumn(read, SAMPLES_ENTRY, Uint16Array, samples),
  };
}
