import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { MOST_YEARS } from '../../core/regions/years.ts';
import { restate } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { CommandIcon } from '../controls/command-button.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsOf } from '../controls/options.ts';
import { changeYears, runFurther } from '../regions/actions.ts';
import { regionOf, useApp, useUnits } from '../store.ts';
import { goToYear, wantedYearOf } from './time.ts';

const SPEEDS = optionsOf([2, 10, 40], (years) => `${years} years/s`);
const FURTHER_YEARS = [10, 50, 100, 500];

/** A mark for each great event. */
function GreatEvents({ last }: { last: number }): ReactElement {
  const entries = useApp((state) => state.chronicle?.entries);
  return (
    <>
      {entries
        ?.filter(({ isGreat }) => isGreat)
        .map(({ id, year, text }) => (
          <span key={id} className="great" style={{ left: `${(100 * year) / last}%` }} title={`${year}: ${text}`} />
        ))}
    </>
  );
}

/** The last great event to have happened. */
function Headline({ year }: { year: number }): ReactElement {
  const entry = useApp((state) => state.chronicle?.entries.findLast((event) => event.isGreat && event.year <= year));
  const units = useUnits();
  const beforeAny = year === 0 ? 'The world as founded.' : '';
  const text = entry ? `${entry.year} · ${restate(entry.text, units)}` : beforeAny;
  return (
    <p className="headline" title={text}>
      {text}
    </p>
  );
}

function LengthButtons({ year, last }: { year: number; last: number }): ReactElement {
  const further = FURTHER_YEARS.filter((years) => last + years <= MOST_YEARS);
  const ends = [...new Set([0, year])].filter((end) => end < last);
  const titleOfEnd = (end: number): string =>
    end === 0 ? 'Reset to the founding' : `End the history at year ${formatNumber(end)}`;
  return (
    <>
      <MenuButton
        label="Run further"
        hint="Add years to the history"
        options={optionsOf(further, (years) => `${years} more years`)}
        onChoose={runFurther}
      />
      <MenuButton
        label="Reset"
        hint="Cut the history short"
        icon={RotateCcw}
        options={optionsOf(ends, titleOfEnd)}
        onChoose={(end) => changeYears(() => end)}
      />
    </>
  );
}

export function Timeline(): ReactElement {
  const last = useApp((state) => regionOf(state)?.recipe.years ?? 0);
  const year = useApp(wantedYearOf);
  const isBehind = useApp((state) => state.shown?.look !== state.look);
  const isPlaying = useApp((state) => state.isPlaying);
  const speed = useApp((state) => state.yearsPerSecond);
  return (
    <section className="timeline" aria-label="Timeline" aria-busy={isBehind}>
      <div className="row transport">
        <CommandIcon icon={ChevronLeft} label="A year back" command="year-back" />
        <CommandIcon icon={isPlaying ? Pause : Play} label={isPlaying ? 'Pause' : 'Play'} command="play" />
        <CommandIcon icon={ChevronRight} label="A year on" command="year-on" />
      </div>
      <NumberInput label="Year" value={year} least={0} most={last} onChange={goToYear} />
      <div className="grow">
        <Slider
          className="slider"
          aria-label="Year on the timeline"
          value={year}
          maxValue={Math.max(last, 1)}
          isDisabled={last === 0}
          onChange={goToYear}
        >
          <SliderTrack className="track">
            <GreatEvents last={last} />
            <SliderThumb className="thumb" />
          </SliderTrack>
        </Slider>
      </div>
      <Choice
        label="Speed"
        hidesLabel
        options={SPEEDS}
        value={speed}
        onChange={(yearsPerSecond) => useApp.setState({ yearsPerSecond })}
      />
      <LengthButtons year={year} last={last} />
      <Headline year={year} />
    </section>
  );
}
