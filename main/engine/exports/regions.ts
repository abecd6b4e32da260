import { join, parse } from 'node:path';
import { listMoment } from '../../../core/almanac/listing.ts';
import { type Survey, surveyWorld } from '../../../core/cartography/chart.ts';
import { yearOf } from '../../../core/cartography/look.ts';
import { veil } from '../../../core/editing/veil.ts';
import { areaOf, type RegionExport } from '../../../core/formats/export-formats.ts';
import type { World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import type { Crew } from './crew.ts';
import type { Target } from './job.ts';
import { WRITERS } from './writers.ts';

export function regionTargets(path: string, whole: World, request: RegionExport, crew: Crew): Target[] {
  const { dir, name: stem } = parse(path);
  const year = yearOf(request.look, whole.recipe.years);
  const then = momentOf(whole, year);
  const world = request.look.isForPlayers ? veil(then.world) : then.world;
  const moment = world === then.world ? then : momentOf(world, year);
  let made: Survey | undefined;
  const survey = (): Survey => {
    made ??= surveyWorld(world);
    return made;
  };
  const listing = listMoment(moment, request.look.isForPlayers);
  const job = {
    request: { ...request, look: { ...request.look, year } },
    area: areaOf(request, world.mesh),
    moment,
    listing,
    survey,
    inBands: crew.banding(world),
    path,
    stem,
  };
  return WRITERS[request.format](job).map(({ suffix, pieces }) => ({
    path: suffix ? join(dir, stem + suffix) : path,
    piecesFor: () => pieces,
  }));
}
