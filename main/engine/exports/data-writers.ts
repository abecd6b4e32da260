import { settlementsCsv, statesCsv, tilesCsv } from '../../../core/formats/csv.ts';
import { gazetteerMarkdown } from '../../../core/formats/gazetteer.ts';
import { geoJson } from '../../../core/formats/geojson.ts';
import type { Telling } from '../../../core/formats/telling.ts';
import { checkGrid } from '../../../core/formats/tiles/tile-map.ts';
import { planTileset } from '../../../core/formats/tiles/tileset.ts';
import { tiledMap } from '../../../core/formats/tiles/tmx.ts';
import { checkWholeMap, worldJson } from '../../../core/formats/world-json.ts';
import type { Grid } from '../../../core/geometry/grid.ts';
import type { ExportJob, Writer } from './job.ts';
import { writeBiomeMask, writeHeights, writeWaterMask } from './rasters.ts';

const TILESET_SUFFIX = '.tileset.png';

function tellingOf({ survey, moment, listing, area }: ExportJob): Telling {
  return { survey: survey(), moment, listing, area };
}

/** Skia is slow to load, so only this export does. */
async function* tilesetPicture(grid: Grid): AsyncGenerator<Uint8Array> {
  yield (await import('./tile-art.ts')).paintTileset(planTileset(grid));
}

const writeTiled: Writer = (job) => {
  const { grid } = job.request.look;
  checkGrid(grid, job.area);
  return [
    { pieces: tiledMap(tellingOf(job), grid, job.stem + TILESET_SUFFIX) },
    { suffix: TILESET_SUFFIX, pieces: tilesetPicture(grid) },
  ];
};

const writeTilesCsv: Writer = (job) => {
  const { grid } = job.request.look;
  checkGrid(grid, job.area);
  return [{ pieces: tilesCsv(tellingOf(job), grid) }];
};

const writeJson: Writer = ({ moment, listing, area }) => {
  checkWholeMap(area, moment.world.mesh);
  return [{ pieces: worldJson(moment, listing) }];
};

export const DATA_WRITERS = {
  heightmap: writeHeights,
  raw: writeHeights,
  'biome-mask': writeBiomeMask,
  'water-mask': writeWaterMask,
  tiled: writeTiled,
  geojson: (job) => [{ pieces: geoJson(tellingOf(job)) }],
  'settlements-csv': (job) => [{ pieces: settlementsCsv(tellingOf(job), job.request.look.grid) }],
  'states-csv': (job) => [{ pieces: statesCsv(tellingOf(job)) }],
  'hexes-csv': writeTilesCsv,
  gazetteer: (job) => [{ pieces: gazetteerMarkdown(tellingOf(job), job.request.look.grid) }],
  json: writeJson,
} satisfies Record<string, Writer>;
