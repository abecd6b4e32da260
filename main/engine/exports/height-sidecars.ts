import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { EXPORT_FORMATS } from '../../../core/formats/export-formats.ts';
import { HEIGHTS_SUFFIX } from '../../../core/formats/raster/height-sidecar.ts';
import type { ExportFile, ExportJob } from './job.ts';

/**
 * A PNG and a RAW of one stem share a sidecar, which tells of the later. So that the earlier one's scale is not lost, each
 * then also has a sidecar under its whole name.
 */
export function heightSidecars({ path, request }: ExportJob, text: string): ExportFile[] {
  const extension = extname(path);
  const base = path.slice(0, path.length - extension.length);
  const isRaw = request.format === 'raw';
  const earlier = existsSync(base + HEIGHTS_SUFFIX) ? readFileSync(base + HEIGHTS_SUFFIX, 'utf8') : undefined;
  const isOfOther = earlier !== undefined && earlier.includes('little-endian') !== isRaw;
  const other = EXPORT_FORMATS[isRaw ? 'heightmap' : 'raw'].extensions
    .map((name) => `.${name}`)
    .find((ending) => ending !== extension && existsSync(base + ending));
  const texts = new Map([['', text]]);
  if (isOfOther && other) texts.set(other, earlier);
  if (texts.size > 1 || existsSync(path + HEIGHTS_SUFFIX)) texts.set(extension, text);
  return Array.from(texts, ([ending, contents]) => ({ suffix: ending + HEIGHTS_SUFFIX, pieces: [contents] }));
}
