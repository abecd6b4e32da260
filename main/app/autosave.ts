import { messageOf } from '../../core/input-error.ts';
import type { Notice } from '../../core/protocol.ts';
import { type EngineHost, EngineStopped } from './engine-host.ts';
import { type Home, Recovery } from './recovery.ts';

const LEAST_PAUSE_MS = 2000;
/** A large world is autosaved less often, so that this never takes more than a tenth of one core. */
const PAUSE_PER_WRITING = 10;
const RETRY_MS = 30_000;

/** A state of the open world that is in no file of the user's. */
export interface Unsaved {
  revisionId: string;
  home: Home | undefined;
}

/** Its revision is not known while it is being written, or after the engine has died in doing so. */
interface Written extends Partial<Unsaved> {
  recovery: Recovery;
}

/** Keeps a recovery of the open document for as long as it has unsaved changes. It has no timer while nothing changes. */
export class Autosave {
  /** What is on the disk. */
  written: Written | undefined;
  private wanted: Unsaved | undefined;
  private timer: NodeJS.Timeout | undefined;
  private pauseMs: number = LEAST_PAUSE_MS;
  private lastWritingMs: number = 0;
  private isFailing: boolean = false;
  private turn: Promise<void> = Promise.resolve();

  constructor(
    private readonly engine: EngineHost,
    private readonly onNotice: (notice: Notice) => void,
  ) {}

  /** Takes over the recovery that the open world has just come from. */
  adopt(recovery: Recovery, unsaved: Unsaved): void {
    this.written = { ...unsaved, recovery };
    this.wanted = unsaved;
  }

  /** Undefined says that all has been saved, undone or thrown away on purpose, and removes the recovery. */
  follow(unsaved: Unsaved | undefined): void {
    this.wanted = unsaved;
    if (!unsaved) void this.flush();
    else if (!this.hasWritten(unsaved)) this.schedule();
  }

  /** Brings the disk up to date now. It never fails. */
  flush(): Promise<void> {
    this.unschedule();
    // What is wanted is read now, so that a discard is carried out even if the next world has changed by its turn.
    const { wanted } = this;
    this.turn = this.turn
      .then(() => (wanted ? this.write(wanted) : this.remove()))
      .catch((error) => this.report(error));
    return this.turn;
  }

  /** Leaves the recovery on the disk for the next start. */
  async abandon(): Promise<void> {
    this.unschedule();
    await this.turn;
    this.written = undefined;
    this.wanted = undefined;
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => void this.flush(), this.pauseMs);
  }

  private unschedule(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private hasWritten({ revisionId, home }: Unsaved): boolean {
    return this.written?.revisionId === revisionId && this.written.home === home;
  }

  private async write(unsaved: Unsaved): Promise<void> {
    if (this.hasWritten(unsaved)) return;
    const { revisionId, home } = unsaved;
    // A new home comes from a save, which has all that the old recovery had.
    if (this.written?.home !== home) await this.remove();
    const recovery = this.written?.recovery ?? (await Recovery.begin(home));
    this.written = { recovery, home };
    const start = performance.now();
    // If the world has moved on, that change is followed in its turn.
    if (!(await this.engine.calls.autosave(recovery.worldPath, revisionId))) return;
    this.written = { recovery, home, revisionId };
    this.pace(performance.now() - start);
    this.isFailing = false;
  }

  /** One slow writing says nothing of the world's size: it may have waited for a thread to start, or a laptop to wake. */
  private pace(writingMs: number): void {
    this.pauseMs = Math.max(LEAST_PAUSE_MS, PAUSE_PER_WRITING * Math.min(writingMs, this.lastWritingMs));
    this.lastWritingMs = writingMs;
  }

  private async remove(): Promise<void> {
    await this.written?.recovery.remove();
    this.written = undefined;
    this.pauseMs = LEAST_PAUSE_MS;
    this.lastWritingMs = 0;
  }

  /** A lasting fault is told once. The engine's death is told by others, and the world's return starts this again. */
  private report(error: unknown): void {
    if (error instanceof EngineStopped) return;
    if (!this.isFailing)
      this.onNotice({ tone: 'error', text: `Autosave is not working, so save your world soon. ${messageOf(error)}` });
    this.isFailing = true;
    this.pauseMs = RETRY_MS;
    this.schedule();
  }
}
