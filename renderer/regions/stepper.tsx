import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { clamp } from '../../core/geometry/scalar.ts';
import { STAGES } from '../../core/regions/stages.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useApp } from '../store.ts';
import { changeLook } from './actions.ts';

/** Shows the world as each stage left it. */
export function Stepper(): ReactElement | null {
  const stage = useApp((state) => state.look.stage);
  if (!stage) return null;
  const index = STAGES.findIndex(({ id }) => id === stage);
  const stepBy = (steps: number): void => changeLook({ stage: STAGES[clamp(index + steps, 0, STAGES.length - 1)].id });
  return (
    <section className="card stepper" aria-label="Stages">
      <div className="row">
        <IconButton icon={ChevronLeft} label="Previous stage" onPress={() => stepBy(-1)} />
        <RadioGroup
          className="steps"
          aria-label="Stage"
          orientation="horizontal"
          value={stage}
          onChange={(id) => changeLook({ stage: id })}
        >
          {STAGES.map(({ id, title }, step) => (
            <Radio key={id} value={id} aria-label={title} className={step <= index ? 'step reached' : 'step'} />
          ))}
        </RadioGroup>
        <IconButton icon={ChevronRight} label="Next stage" onPress={() => stepBy(1)} />
        <IconButton icon={X} label="Close the stages" onPress={() => changeLook({ stage: undefined })} />
      </div>
      <p>
        <strong>
          {index + 1}. {STAGES[index].title}.
        </strong>{' '}
        {STAGES[index].summary}
      </p>
    </section>
  );
}
