import { EventEmitter, once } from 'node:events';
import type { Frame } from '../../core/cartography/frame.ts';
import { DEFAULT_LOOK, type Look } from '../../core/cartography/look.ts';
import { Pool } from './pool.ts';

/** Each thread keeps its own colours of every cell, so there are no more than this. */
const MOST_PAINTERS = 8;
/** A window that is hidden or still loading asks for no tiles. */
const LONGEST_WAIT_MS = 1000;

/** The threads that paint the window's map. */
export class Painters extends Pool {
  private readonly events: EventEmitter = new EventEmitter();
  private look: Look = DEFAULT_LOOK;
  private tiles: number = 0;

  constructor() {
    super(MOST_PAINTERS);
  }

  /** New ground will most likely be wanted in the look that was last painted. */
  prepare(): void {
    this.tellAll((calls) => calls.prepareGround.asEvent({ ...this.look, year: undefined }));
  }

  async paintGround(look: Look, frame: Frame): Promise<Uint8ClampedArray> {
    this.look = look;
    this.tiles++;
    try {
      return await this.run((calls) => calls.paintGround(look, frame));
    } finally {
      if (--this.tiles === 0) this.events.emit('lull');
    }
  }

  /** Resolves when the next tiles that are asked for have been painted. */
  async nextLull(): Promise<void> {
    await once(this.events, 'lull', { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }).catch(() => undefined);
  }
}
