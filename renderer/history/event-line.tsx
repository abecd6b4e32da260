import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ChronicleEntry } from '../../core/almanac/chronicle.ts';
import { restate } from '../../core/units.ts';
import { useUnits } from '../store.ts';
import { visit } from './places.ts';
import { goToYear } from './time.ts';

export function goToEvent(entry: ChronicleEntry): void {
  goToYear(entry.year);
  visit(entry);
}

/** The cause is left out where the sentence already gives it. */
export function EventLine({ entry: { year, text, cause, isGreat } }: { entry: ChronicleEntry }): ReactElement {
  const units = useUnits();
  return (
    <>
      <span className="year">
        {year}
        {isGreat && <Star size={11} aria-label="A great event" />}
      </span>
      <span className={isGreat ? 'text great' : 'text'}>
        {restate(text, units)}
        {!text.toLowerCase().includes(cause.toLowerCase()) && (
          <span className="cause">Cause: {restate(cause, units)}</span>
        )}
      </span>
    </>
  );
}
