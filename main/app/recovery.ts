import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import * as z from 'zod/mini';
import { WORLD_EXTENSION } from '../../core/formats/world-names.ts';
import { InputError } from '../../core/input-error.ts';
import { writeBytes } from '../engine/files.ts';
import type { Revision } from '../engine/open-world.ts';
import { removeAbandonedParts } from '../engine/part-files.ts';
import { causeOf } from '../errors.ts';
import { type EngineHost, EngineStopped } from './engine-host.ts';

const HOME = z.object({ path: z.string(), fingerprint: z.optional(z.string()) });
const WORLD_NAME = new RegExp(`^(\\d+)\\.${WORLD_EXTENSION}$`);

/** The user's file that a world belongs to, and what that held when it was last opened or saved. */
export type Home = z.infer<typeof HOME>;

function recoveryFolder(): string {
  return join(app.getPath('userData'), 'recovery');
}

/**
 * One document's unsaved work in the user's data folder: a world file, and a note of its home. The note is written
 * first and never changes, so no kill can pair a world with another's path.
 */
export class Recovery {
  readonly worldPath: string;
  private readonly notePath: string;

  private constructor(private readonly id: string) {
    this.worldPath = join(recoveryFolder(), `${id}.${WORLD_EXTENSION}`);
    this.notePath = join(recoveryFolder(), `${id}.json`);
  }

  static async begin(home: Home | undefined): Promise<Recovery> {
    const recovery = new Recovery(String(Date.now()));
    await mkdir(recoveryFolder(), { recursive: true });
    if (home) await writeBytes(recovery.notePath, JSON.stringify(home));
    return recovery;
  }

  /** Those that earlier runs left, newest first. What a kill left half written is removed. */
  static async findAll(): Promise<Recovery[]> {
    const folder = recoveryFolder();
    await removeAbandonedParts(folder);
    const names = await readdir(folder).catch(() => []);
    const ids = names.flatMap((name) => WORLD_NAME.exec(name)?.[1] ?? []).sort();
    const strayNotes = names.filter((name) => /^\d+\.json$/.test(name) && !ids.includes(name.split('.')[0]));
    await Promise.allSettled(strayNotes.map((name) => rm(join(folder, name))));
    return ids.reverse().map((id) => new Recovery(id));
  }

  /** Opens the world in the engine. A file that cannot be read is kept, and the error says where. */
  async open(engine: EngineHost): Promise<{ revision: Revision | null; home: Home | undefined }> {
    const home = await this.readHome();
    try {
      return { revision: await engine.calls.open(this.worldPath), home };
    } catch (error) {
      // A file may not be to blame for the engine's death, so it is tried again at the next start.
      const path = error instanceof EngineStopped ? this.worldPath : await this.setAside();
      const name = home ? `"${basename(home.path)}"` : 'an untitled world';
      throw new InputError(
        `The unsaved changes to ${name} could not be recovered. ${causeOf(error)} They are kept in "${path}".`,
      );
    }
  }

  async remove(): Promise<void> {
    await rm(this.worldPath, { force: true });
    await rm(this.notePath, { force: true });
  }

  /** A world with no readable note is untitled. */
  private readHome(): Promise<Home | undefined> {
    return readFile(this.notePath, 'utf8')
      .then((text) => HOME.parse(JSON.parse(text)))
      .catch(() => undefined);
  }

  /** Gives the world's file a name that is not tried again. */
  private async setAside(): Promise<string> {
    const path = join(recoveryFolder(), `unreadable-${this.id}.${WORLD_EXTENSION}`);
    await rename(this.worldPath, path);
    await this.remove();
    return path;
  }
}
