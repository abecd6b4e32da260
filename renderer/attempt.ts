import { messageOf } from '../core/input-error.ts';

/** What some work gave, or why it could not be done. A form shows that in place of its outcome. */
export function attempt<Value>(work: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
