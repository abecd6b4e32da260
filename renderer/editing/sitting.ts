import { shell } from '../engine.ts';
import { takeStep } from './actions.ts';

/** Longer than the gap between two words, since each change letters the map again. */
const PAUSE_MS = 1000;

/** Gives text to the world, and says whether it was taken. */
export type Write = (text: string, sittingId: string) => boolean | Promise<boolean>;

/** From the first key typed in a name or a note until its field is left. The world gets the text at every pause. */
export class Sitting {
  private readonly id: string = crypto.randomUUID();
  /** The text that the world has, or is about to. Undefined after a refusal. */
  private given: string | undefined;
  private hasMadeStep: Promise<boolean> = Promise.resolve(false);
  private pause: number | undefined;

  constructor(
    readonly original: string,
    private readonly write: Write,
  ) {
    this.given = original;
  }

  /** Without text, as while a name is empty, the world keeps what it has. */
  handOverSoon(text: string | undefined): void {
    // Closing the window before the pause must still ask about changes.
    if (this.pause === undefined) shell.ask({ type: 'typing', isTyping: true });
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => void this.handOver(text), PAUSE_MS);
  }

  /** The engine is called before anything is awaited, so a save that follows has the text. */
  async handOver(text: string | undefined): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (text !== undefined && text !== this.given) {
      this.given = text;
      const isTaken = this.write(text, this.id);
      this.hasMadeStep = this.hasMadeStep.then((hasMade) => hasMade || isTaken);
      if (!(await isTaken)) this.given = undefined;
    }
    if (this.pause === undefined) shell.ask({ type: 'typing', isTyping: false });
  }

  /** Takes back whatever the world has been given. */
  async giveUp(): Promise<void> {
    await this.handOver(undefined);
    if (await this.hasMadeStep) takeStep('undo');
  }
}
