import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { checkLayerWorld, type LayerWorld } from '../minecraft/layer-world.ts';
import { MOST_CELLS } from '../regions/mesh.ts';
import { createRecipe } from '../regions/recipe.ts';
import { THINGS } from '../regions/things.ts';
import { UNEDITED, type World } from '../regions/world.ts';
import { ANNALS, type History } from '../simulation/annals.ts';
import { blankHistory, simulate } from '../simulation/simulate.ts';
import {
  type Allowance,
  createReader,
  createVerifier,
  type Entry,
  isArchive,
  jsonEntry,
  LONGEST_ENTRY,
  parseJson,
  parseWith,
  type Reader,
  readJson,
  unpackEntries,
  writeArchive,
} from './world-file/archive.ts';
import { columnEntry, packColumns, unpackColumns } from './world-file/columns.ts';
import { checkEdits, packEdits, unpackEdits } from './world-file/edits.ts';
import { checkEras, checkHistory } from './world-file/history.ts';
import { packColumn, readWholeNumbers } from './world-file/planes.ts';
import { checkFounding, checkSoundness } from './world-file/soundness.ts';
import { packSource, unpackSource } from './world-file/source.ts';

/** Raised whenever a file may hold something new, which an earlier release would call damage or drop on saving. */
export const FORMAT_VERSION = 4;

const MANIFEST = 'manifest.json';
const ANNALS_ENTRY = 'history/annals.json';
const CHANGES_ENTRY = 'history/changes.bin';
const PROVINCES_ENTRY = 'history/provinceOf.bin';
/** A cell has six neighbours on average, and nothing else of it takes more than one number. */
const MOST_BYTES_PER_CELL = 8 * Int32Array.BYTES_PER_ELEMENT;

/** What every version of the format keeps, so that any release can tell that a file is newer than itself. */
const HEADER = z.object({ format: z.literal('terrane'), version: z.int().check(z.minimum(1)) });

const CONTENTS = z.object({
  kind: z.literal('region'),
  recipe: z.object({
    seed: z.string(),
    settings: z.record(z.string(), z.union([z.number(), z.string()])),
    years: z.optional(z.number()),
    rolls: z.optional(z.record(z.string(), z.int().check(z.minimum(0)))),
  }),
  mesh: z.object({
    widthKm: z.number().check(z.positive()),
    heightKm: z.number().check(z.positive()),
    cellCount: z.int().check(z.minimum(1), z.maximum(MOST_CELLS)),
  }),
  things: THINGS,
  source: z.optional(z.unknown()),
});

/** Either kind of world. A region world has a mesh, and a layer world has a game. */
export type AnyWorld = World | LayerWorld;

export function isLayerWorld(world: AnyWorld): world is LayerWorld {
  return 'game' in world;
}

function manifestEntry(contents: object): [string, Entry] {
  return [MANIFEST, jsonEntry({ format: 'terrane', version: FORMAT_VERSION, ...contents })];
}

export function encodeWorld(world: AnyWorld): Promise<Uint8Array> {
  if (isLayerWorld(world)) return writeArchive(new Map([manifestEntry({ kind: 'layers', world })]));
  const source = world.source && packSource(world.source);
  // Parsing keeps just the fields that the schema names, in its order.
  const contents = CONTENTS.parse({
    kind: 'region',
    recipe: world.recipe,
    mesh: world.mesh,
    things: world,
    source: source?.head,
  });
  const entries = new Map([
    manifestEntry(contents),
    ...(source?.entries ?? []),
    ...packEdits(world),
    ...packColumns(world),
  ]);
  const { annals, changes, provinceOf } = world.history;
  entries.set(ANNALS_ENTRY, jsonEntry(annals));
  // The changes are already packed, and deflate would take only a third off them. The copy is because shared
  // memory cannot be hashed.
  entries.set(CHANGES_ENTRY, { bytes: changes.slice(), isDeflated: false });
  entries.set(PROVINCES_ENTRY, packColumn(provinceOf));
  return writeArchive(entries);
}

/** Gives the file's version. */
function checkHeader(manifest: unknown): number {
  const header = HEADER.safeParse(manifest);
  if (!header.success) throw new InputError('The file is not a Terrane world.');
  if (header.data.version > FORMAT_VERSION) {
    throw new InputError(
      `The file was saved by a newer Terrane, in format ${header.data.version}; this one reads up to format ${FORMAT_VERSION}. Update Terrane to open it.`,
    );
  }
  return header.data.version;
}

/** Gives the whole world, or throws an `InputError` that names what is wrong with the file. */
export async function decodeWorld(archive: Uint8Array): Promise<AnyWorld> {
  if (archive.length === 0) throw new InputError('The file is empty.');
  const allowance: Allowance = (name) => (name === MANIFEST ? LONGEST_ENTRY : undefined);
  const manifestBytes = isArchive(archive) ? unpackEntries(archive, allowance)[MANIFEST] : undefined;
  if (!manifestBytes) throw new InputError('The file is not a Terrane world.');
  const manifest = parseJson(MANIFEST, manifestBytes);
  const version = checkHeader(manifest);
  const verify = createVerifier(archive);
  await verify(MANIFEST, manifestBytes);
  const { kind, world } = manifest as { kind?: unknown; world?: unknown };
  if (kind === 'layers') return checkLayerWorld(world);
  const contents = parseWith(CONTENTS, MANIFEST, manifest);
  const entries = unpackEntries(archive, allowanceOf(contents.mesh.cellCount));
  return decodeRegions(contents, version, createReader(entries, verify));
}

function allowanceOf(cellCount: number): Allowance {
  return (name) => {
    if (/^(columns|eras)\/.*\.bin$/.test(name) || name === PROVINCES_ENTRY) return MOST_BYTES_PER_CELL * cellCount;
    return /^(history\/|eras\/|edits\.json$|source\.bin$)/.test(name) ? LONGEST_ENTRY : undefined;
  };
}

async function readHistory(read: Reader, cellCount: number): Promise<History> {
  const [provinceOf, annals, changes] = await Promise.all([
    readWholeNumbers(read, PROVINCES_ENTRY, cellCount),
    readJson(read, ANNALS_ENTRY, ANNALS),
    read(CHANGES_ENTRY),
  ]);
  return { provinceOf, annals, changes };
}

async function decodeRegions(contents: z.infer<typeof CONTENTS>, version: number, read: Reader): Promise<World> {
  const { recipe, mesh, things, source } = contents;
  const columns = await unpackColumns(mesh, async (name, byteCount) =>
    version === 1 && name === columnEntry('givenBiome') ? new Uint8Array(mesh.cellCount) : read(name, byteCount),
  );
  const founded = {
    ...columns,
    ...things,
    ...(source !== undefined && { source: await unpackSource(source, read) }),
    recipe: createRecipe(recipe.seed, recipe.settings, recipe.years ?? 0, recipe.rolls),
    ...UNEDITED,
  };
  checkSoundness(founded);
  // Format 1 has no history, so its world is given its roads and opens in year 0.
  if (version === 1) {
    checkFounding(founded);
    return { ...founded, history: simulate({ ...founded, history: blankHistory(founded) }, -1) };
  }
  const latest = { ...founded, history: await readHistory(read, mesh.cellCount) };
  const world = { ...latest, ...(await unpackEdits(latest, read)) };
  checkFounding(world.eras.length > 0 ? checkEras(world) : world);
  checkHistory(world);
  checkEdits(world);
  return world;
}
