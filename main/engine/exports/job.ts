import type { FileHandle } from 'node:fs/promises';
import type { Listing } from '../../../core/almanac/listing.ts';
import type { Survey } from '../../../core/cartography/chart.ts';
import type { RegionExport } from '../../../core/formats/export-formats.ts';
import type { Box } from '../../../core/geometry/plane.ts';
import type { Moment } from '../../../core/simulation/moment.ts';
import type { Thread } from '../thread.ts';

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** One file to be written. */
export interface Target {
  path: string;
  piecesFor(file: FileHandle): Pieces;
}

/** Runs a job for each run of rows on the threads, with progress, and yields the results in order. */
export type InBands = <Result>(
  height: number,
  bandRows: number,
  job: (calls: Thread['calls'], top: number, rows: number) => Promise<Result>,
) => AsyncGenerator<Result>;

/** All that a writer needs to export a region world. */
export interface ExportJob {
  request: RegionExport;
  /** In km, inside the map. */
  area: Box;
  moment: Moment;
  listing: Listing;
  /** Made on the first call. */
  survey(): Survey;
  /** The threads hold the world. */
  inBands: InBands;
  path: string;
  /** The file's name without its folder or its extension. */
  stem: string;
}

export interface ExportFile {
  /** For a file beside the one that the user named: what follows the stem, such as `.heights.json`. */
  suffix?: string;
  /** Read lazily, in the order of the files. A cancellation takes effect between pieces. */
  pieces: Pieces;
}

/** Refuses a bad request before it gives any file. Either all of the files are written or none is. */
export type Writer = (job: ExportJob) => ExportFile[];
