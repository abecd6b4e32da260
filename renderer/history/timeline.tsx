import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { MOST_YEARS } from '../../core/regions/years.ts';
import { formatNumber } from '../../core/wording.ts';
import { Choice, MenuChoice } from '../controls/choice.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { changeYears, runFurther } from '../regions/actions.ts';
import { regionOf, useApp } from '../store.ts';
import { goToYear, stepYear, togglePlay, wantedYearOf } from './time.ts';

const SPEEDS = { 2: { title: 'Slow' }, 10: { title: 'Steady' }, 40: { title: 'Fast' } };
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
  const text = entry ? `${entry.year} · ${entry.text}` : year === 0 ? 'The world as founded.' : '';
  return (
    <p className="headline" title={text}>
      {text}
    </p>
  );
}

function HistoryLength({ year, last }: { year: number; last: number }): ReactElement {
  const further = FURTHER_YEARS.filter((years) => last + years <= MOST_YEARS).map((years) => [
    years,
    { title: `${years} more years` },
  ]);
  const ends = {
    ...(year > 0 && year < last && { [year]: { title: `End the history at year ${formatNumber(year)}` } }),
    0: { title: 'Reset to the founding' },
  };
  return (
    <>
      <MenuChoice
        label="Run further"
        hint="Add years to the history"
        className="button"
        options={Object.fromEntries(further)}
        onChoose={(years) => runFurther(Number(years))}
      />
      <MenuChoice
        label="Reset"
        hint="Cut the history short"
        className="button"
        icon={RotateCcw}
        options={last > 0 ? ends : {}}
        onChoose={(end) => changeYears(() => Number(end))}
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
        <IconButton icon={ChevronLeft} label="A year back" command="year-back" onPress={() => stepYear(-1)} />
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause' : 'Play'}
          command="play"
          onPress={togglePlay}
        />
        <IconButton icon={ChevronRight} label="A year on" command="year-on" onPress={() => stepYear(1)} />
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
        options={SPEEDS as Record<string, { title: string }>}
        value={String(speed)}
        onChange={(chosen) => useApp.setState({ yearsPerSecond: Number(chosen) })}
      />
      <HistoryLength year={year} last={last} />
      <Headline year={year} />
    </section>
  );
}
