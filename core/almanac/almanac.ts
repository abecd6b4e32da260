import { createSurveyor, type LandChart, type Survey, sharesGround } from '../cartography/chart.ts';
import { type Legend, symbolLegends } from '../cartography/legend.ts';
import { appearanceOf, type Look, yearOf } from '../cartography/look.ts';
import { chartYear, type YearChart } from '../cartography/year-chart.ts';
import { type Entry, entriesOf } from '../editing/catalogue.ts';
import { eraOf } from '../editing/eras.ts';
import { type Reference, type Tag, tagOf } from '../editing/marks.ts';
import { type Moment, momentOf } from '../simulation/moment.ts';
import { type Chronicle, readChronicle } from './chronicle.ts';
import { findByName } from './find.ts';
import { type Inspection, inspect, type Probe } from './inspection.ts';
import { type Journey, planJourneys, type Stop } from './journey.ts';
import { readSeries, readTrade, type Series, type Subject, type TradeRow } from './story.ts';
import { type Summary, summarize } from './summary.ts';
import { type Tables, tabulate } from './tables.ts';

/** What the map and the status bar show of one year. */
export interface YearView {
  chart: YearChart;
  summary: Summary;
  /** Years of one era have one chart of the land; the latest era is −1. Eras with the latest ground share its `groundEra` too. */
  era: number;
  groundEra: number;
}

/** All that can be asked of a region world. */
export interface Almanac {
  viewYear(look: Look): YearView;
  chartLand(year: number): LandChart;
  legends(look: Look): Legend[];
  inspect(year: number, probe: Probe): Inspection;
  series(subject: Subject): Series;
  trade(year: number, subject: Subject): TradeRow[];
  tables(year: number): Tables;
  journeys(year: number, from: Stop, to: Stop): Journey[];
  chronicle(): Chronicle;
  find(year: number, text: string): Entry[];
  /** Each of some things that the year has, with what the user has marked on it. */
  describe(year: number, references: Reference[]): (Entry & { tag: Tag })[];
}

export function createAlmanac(survey: Survey): Almanac {
  const { world } = survey;
  const surveyIn = createSurveyor(survey);
  let latest: Moment | undefined;
  // Most questions in a row are about one year.
  const momentIn = (year: number): Moment => {
    if (latest?.year !== year) latest = momentOf(world, year);
    return latest;
  };
  const momentFor = (look: Look): Moment => momentIn(yearOf(look, world.recipe.years));
  return {
    viewYear(look: Look): YearView {
      const { view, good } = appearanceOf(look);
      const moment = momentFor(look);
      const era = eraOf(world, moment.year);
      return {
        era,
        groundEra: sharesGround(moment.world, world) ? -1 : era,
        chart: chartYear(surveyIn(moment.year), moment, look.isForPlayers, view.followsGood ? good : undefined),
        summary: summarize(moment),
      };
    },
    chartLand: (year) => surveyIn(year).land,
    legends(look: Look): Legend[] {
      const appearance = appearanceOf(look);
      const { style, view, good, layers } = appearance;
      if (!layers.has('legend')) return [];
      return [
        ...view.legends({ moment: momentFor(look), style, good }),
        ...(style.layers.legend ? symbolLegends(appearance, world.source?.kind === 'layers') : []),
      ];
    },
    inspect: (year, probe) => inspect(momentIn(year), probe),
    series: (subject) => readSeries(world, subject),
    trade: (year, subject) => readTrade(momentIn(year), subject),
    tables: (year) => tabulate(surveyIn(year), momentIn(year)),
    journeys: (year, from, to) => planJourneys(surveyIn(year), momentIn(year), from, to),
    chronicle: () => readChronicle(survey),
    find: (year, text) => findByName(momentIn(year), text),
    describe: (year, references) =>
      references.flatMap(({ target, id }) =>
        entriesOf(momentIn(year), target)
          .filter((entry) => entry.id === id)
          .map((entry) => ({ ...entry, tag: tagOf(world, target, id) })),
      ),
  };
}
