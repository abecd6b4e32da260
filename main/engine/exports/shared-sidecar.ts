import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { EXPORT_FORMATS } from '../../../core/formats/export-formats.ts';
import { parseJsonFile } from '../../../core/formats/json-file.ts';
import { HEIGHTS_KEYWORD, HEIGHTS_SUFFIX, LARGEST_SIDECAR_BYTES } from '../../../core/formats/raster/height-sidecar.ts';
import { InputError } from '../../../core/input-error.ts';
import { readAs } from '../files.ts';
import type { ExportJob } from './job.ts';

// Heights as a PNG and as a RAW of one name share a sidecar.

interface Size {
  width: number;
  height: number;
}

/** A RAW is known by its length, and a PNG by the text near its start. */
async function holdsHeights(path: string, { width, height }: Size): Promise<boolean> {
  const file = await open(path);
  try {
    if (!path.endsWith('.png')) return (await file.stat()).size === 2 * width * height;
    return (await file.read()).buffer.includes(`tEXt${HEIGHTS_KEYWORD}\0`);
  } finally {
    await file.close();
  }
}

/** Refuses to write `facts` over a sidecar that says something else of the other file. */
export async function checkSidecarIsFree(
  { folder, stem, request }: ExportJob,
  facts: Record<string, unknown>,
): Promise<void> {
  const sidecar = stem + HEIGHTS_SUFFIX;
  const { extensions } = EXPORT_FORMATS[request.format === 'raw' ? 'heightmap' : 'raw'];
  const others = extensions.map((extension) => `${stem}.${extension}`).filter((name) => existsSync(join(folder, name)));
  if (others.length === 0 || !existsSync(join(folder, sidecar))) return;
  const { byteOrder: _same, ...kept } = Object(
    await readAs(join(folder, sidecar), LARGEST_SIDECAR_BYTES, parseJsonFile),
  );
  if (Object.keys(kept).every((key) => JSON.stringify(kept[key]) === JSON.stringify(facts[key]))) return;
  for (const other of others)
    if (await holdsHeights(join(folder, other), kept))
      throw new InputError(
        `"${sidecar}" holds the scale of "${other}". Delete that, or give this export another name.`,
      );
}
