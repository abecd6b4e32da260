import { messageOf } from '../../core/input-error.ts';
import type { Notice } from '../../core/protocol.ts';

/** It says whether it was carried out. */
type Action = () => Promise<boolean>;

/** Runs what is done to the document, and tells the user of any failure. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  constructor(readonly notify: (notice: Notice | null) => void) {}

  /** After all earlier turns, so that a save can never pair one world with another's path. */
  take(action: Action): Promise<boolean> {
    const outcome = this.last.then(() => this.attempt(action));
    this.last = outcome;
    return outcome;
  }

  /** At once, whether or not a turn is under way. */
  async attempt(action: Action): Promise<boolean> {
    try {
      return await action();
    } catch (error) {
      this.notify({ tone: 'error', text: messageOf(error) });
      return false;
    }
  }
}
