import { listMoment } from '../almanac/listing.ts';
import { type Placard, type Tag, tagOf } from '../editing/marks.ts';
import type { GoodId } from '../simulation/economy/goods.ts';
import { type Moment, statesOfCells } from '../simulation/moment.ts';
import { captionStates, type StateCaptions } from './chart/captions.ts';
import { chartLandmarks, chartTowns, type LandmarkMark, type TownMark } from './chart/places.ts';
import { chartRealms, type Realms } from './chart/realms.ts';
import { chartTrade } from './chart/trade.ts';
import { chartWays, type Way } from './chart/ways.ts';
import type { LandChart, Survey } from './chart.ts';

/** What people have made of the land in one year, in km. The window asks for one each time that the year changes. */
export interface YearChart extends Realms, StateCaptions {
  year: number;
  /** The usual distance between towns, which decides how close a view must be to show the lesser things. */
  townSpacingKm: number;
  /** Capitals first, then by falling size; ruins last. */
  towns: TownMark[];
  landmarks: LandmarkMark[];
  ways: Way[];
  /** Each province's state. */
  owners: number[];
  placards: Placard[];
  /** The names that the user has hidden or dragged, by `keyOf` their things. */
  labelling: Record<string, Pick<Tag, 'isLabelHidden' | 'labelAt'>>;
}

/** All that is drawn over the ground. */
export type Chart = LandChart & YearChart;

/** With a good, the towns and ways also tell of the trade in it. */
export function chartYear(survey: Survey, moment: Moment, isForPlayers?: boolean, good?: GoodId): YearChart {
  const { world } = moment;
  const listing = listMoment(moment, isForPlayers);
  const labelling = Object.entries(world.marks.tags).map(([key, { labelAt, isLabelHidden, isSecret }]) => [
    key,
    { labelAt, isLabelHidden: isLabelHidden || (isForPlayers && isSecret) },
  ]);
  const stateOf = statesOfCells(moment);
  const trade = good && chartTrade(moment, good);
  const { ways, passageOf } = chartWays(survey, moment, listing, trade?.flows);
  return {
    year: moment.year,
    townSpacingKm: moment.spacingKm,
    ...chartRealms(survey, moment, stateOf),
    towns: chartTowns(survey, listing, trade?.balances),
    landmarks: chartLandmarks(survey, moment, listing, passageOf),
    ways,
    ...captionStates(moment, stateOf),
    owners: moment.provinces.map(({ owner }) => owner),
    placards: world.marks.placards.filter(({ target, id }) => !(isForPlayers && tagOf(world, target, id).isSecret)),
    labelling: Object.fromEntries(labelling),
  };
}
