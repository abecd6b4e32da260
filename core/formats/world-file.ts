import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { checkLayerWorld, type LayerWorld } from '../minecraft/layer-world.ts';
import { MOST_CELLS } from '../regions/mesh.ts';
import { createRecipe } from '../regions/recipe.ts';
import { THINGS } from '../regions/things.ts';
import type { World } from '../regions/world.ts';
import {
  createVerifier,
  damaged,
  type Entry,
  isArchive,
  unpackEntry,
  type Verifier,
  writeArchive,
} from './world-file/archive.ts';
import { packColumns, unpackColumns } from './world-file/columns.ts';
import { checkSoundness } from './world-file/soundness.ts';

const FORMAT_VERSION = 1;

const MANIFEST = 'manifest.json';
const LONGEST_MANIFEST = 64 << 20;

/** What every version of the format keeps, so that any release can tell that a file is newer than itself. */
const HEADER = z.object({ format: z.literal('terrane'), version: z.int().check(z.minimum(1)) });

const CONTENTS = z.object({
  kind: z.literal('region'),
  recipe: z.object({ seed: z.string(), settings: z.record(z.string(), z.union([z.number(), z.string()])) }),
  mesh: z.object({
    widthKm: z.number().check(z.positive()),
    heightKm: z.number().check(z.positive()),
    cellCount: z.int().check(z.minimum(1), z.maximum(MOST_CELLS)),
  }),
  things: THINGS,
});

function columnEntry(name: string): string {
  return `columns/${name}.bin`;
}

/** Either kind of world. A region world has a mesh, and a layer world has a game. */
export type AnyWorld = World | LayerWorld;

export function isLayerWorld(world: AnyWorld): world is LayerWorld {
  return 'game' in world;
}

function manifestEntry(contents: object): [string, Entry] {
  const text = JSON.stringify({ format: 'terrane', version: FORMAT_VERSION, ...contents });
  return [MANIFEST, { bytes: new TextEncoder().encode(text), isDeflated: true }];
}

export function encodeWorld(world: AnyWorld): Promise<Uint8Array> {
  if (isLayerWorld(world)) return writeArchive(new Map([manifestEntry({ kind: 'layers', world })]));
  // Parsing keeps just the fields that the schema names, in its order.
  const contents = CONTENTS.parse({ kind: 'region', recipe: world.recipe, mesh: world.mesh, things: world });
  const entries = new Map([manifestEntry(contents)]);
  for (const [name, entry] of packColumns(world)) entries.set(columnEntry(name), entry);
  return writeArchive(entries);
}

function parseManifest(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged(`${MANIFEST} cannot be read`);
  }
}

function checkHeader(manifest: unknown): void {
  const header = HEADER.safeParse(manifest);
  if (!header.success) throw new InputError('The file is not a Terrane world.');
  if (header.data.version > FORMAT_VERSION) {
    throw new InputError(
      `The file was saved by a newer Terrane, in format ${header.data.version}; this one reads up to format ${FORMAT_VERSION}. Update Terrane to open it.`,
    );
  }
}

/** Gives the whole world, or throws an `InputError` that names what is wrong with the file. */
export async function decodeWorld(archive: Uint8Array): Promise<AnyWorld> {
  if (archive.length === 0) throw new InputError('The file is empty.');
  const manifestBytes = isArchive(archive) ? unpackEntry(archive, MANIFEST, LONGEST_MANIFEST) : undefined;
  if (!manifestBytes) throw new InputError('The file is not a Terrane world.');
  const manifest = parseManifest(manifestBytes);
  checkHeader(manifest);
  const verify = createVerifier(archive);
  await verify(MANIFEST, manifestBytes);
  const { kind, world } = manifest as { kind?: unknown; world?: unknown };
  return kind === 'layers' ? checkLayerWorld(world) : decodeRegions(archive, manifest, verify);
}

async function decodeRegions(archive: Uint8Array, manifest: unknown, verify: Verifier): Promise<World> {
  const contents = CONTENTS.safeParse(manifest);
  if (!contents.success) throw damaged(`${contents.error.issues[0].path.join('.')} in ${MANIFEST} is not valid`);
  const { recipe, mesh, things } = contents.data;
  const columns = await unpackColumns(mesh, async (name, byteCount) => {
    const bytes = unpackEntry(archive, columnEntry(name), byteCount);
    if (bytes?.length !== byteCount) throw damaged(`${columnEntry(name)} is missing or too short`);
    await verify(columnEntry(name), bytes);
    return bytes;
  });
  const world = { ...columns, ...things, recipe: createRecipe(recipe.seed, recipe.settings) };
  checkSoundness(world);
  return world;
}
