import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { BrowserWindow } from 'electron';
import { failure, targetOf } from '../engine/files.ts';
import type { Revision } from '../engine/open-world.ts';
import { removeAbandonedParts } from '../engine/part-files.ts';
import { type EngineHost, EngineStopped } from './engine-host.ts';
import { fingerprintOf } from './fingerprint.ts';
import { askAboutLostWorld } from './questions.ts';
import { Recovery } from './recovery.ts';
import type { Turns } from './turns.ts';
import { freshBlueprint, type WorldDocument } from './world-document.ts';

/** If the engine dies again sooner than this, the user is asked, or the world might be brought back for ever. */
const LEAST_LIFE_MS = 3000;

/** Brings the world back after the death of the app or of its engine. */
export class Rescue {
  /** What the engine's death cut short, to be told when the world is back. */
  private casualty: string | undefined;
  private broughtBackAt: number = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly window: BrowserWindow,
    private readonly engine: EngineHost,
    private readonly document: WorldDocument,
    private readonly turns: Turns,
  ) {}

  /** Takes the newest recovery that an earlier run left and that can be read. Any others wait for the next start. */
  restore(): Promise<boolean> {
    return this.turns.take(async () => {
      for (const recovery of await Recovery.findAll())
        if (await this.turns.attempt(() => this.restoreFrom(recovery))) return true;
      return false;
    });
  }

  /** Brings the world back after the engine's death, and goes on asking what to do for as long as that fails. */
  recover(): Promise<boolean> {
    const { document } = this;
    if (document.isChanging) this.casualty = 'the change that was under way was not made';
    let mustAsk = performance.now() - this.broughtBackAt < LEAST_LIFE_MS;
    document.isLost = true;
    return this.turns.take(async () => {
      while (document.isLost && !this.window.isDestroyed()) {
        await (mustAsk ? this.askWhatToDo() : this.turns.attempt(() => this.bringBack()));
        mustAsk = true;
      }
      return true;
    });
  }

  async bringBack(): Promise<boolean> {
    const { current, home, keptId } = this.document;
    if (!current) return this.createFresh();
    if (!this.document.replace(await this.reopen(current), home, current.id === keptId)) return false;
    const { casualty } = this;
    const text = `The engine stopped and was restarted. Your world is back${casualty ? `, but ${casualty}` : ''}.`;
    this.turns.notify({ tone: casualty ? 'error' : 'done', text });
    this.casualty = undefined;
    this.broughtBackAt = performance.now();
    return true;
  }

  /** Waits for the engine to write a file. If it dies meanwhile, it leaves a part of that, which may be large. */
  async watchWriting<Result>(path: string, writing: Promise<Result>): Promise<Result> {
    try {
      return await writing;
    } catch (error) {
      if (!(error instanceof EngineStopped)) throw error;
      this.casualty = `"${basename(path)}" was not written`;
      await removeAbandonedParts(dirname(await targetOf(path)));
      throw failure('write', path, error);
    }
  }

  private async restoreFrom(recovery: Recovery): Promise<boolean> {
    const { document } = this;
    const { revision, home } = await recovery.open(this.engine);
    if (!revision) return false;
    document.autosave.adopt(recovery, { revisionId: revision.id, home });
    document.replace(revision, home, false);
    this.turns.notify({ tone: 'done', text: `Your unsaved changes to "${document.state.name}" were recovered.` });
    return true;
  }

  private async askWhatToDo(): Promise<void> {
    const { autosave } = this.document;
    const answer = await askAboutLostWorld(this.window, existsSync(autosave.written?.recovery.worldPath ?? ''));
    if (answer !== 'retry') await autosave.abandon();
    if (answer === 'quit') this.window.destroy();
    else await this.turns.attempt(() => (answer === 'new' ? this.createFresh() : this.bringBack()));
  }

  private async createFresh(): Promise<boolean> {
    this.casualty = undefined;
    return this.document.replace(await this.engine.calls.create(freshBlueprint()));
  }

  /** From a file of this very revision if there is one, and else from its blueprint, over the latest file that there is. */
  private async reopen({ id, blueprint }: Revision): Promise<Revision | null> {
    const { home, keptId, autosave } = this.document;
    const isHomeIntact = home?.fingerprint !== undefined && home.fingerprint === (await fingerprintOf(home.path));
    const files = [
      { path: autosave.written?.recovery.worldPath, revisionId: autosave.written?.revisionId },
      { path: isHomeIntact ? home.path : undefined, revisionId: keptId },
    ].filter(({ path }) => path && existsSync(path));
    const exact = files.find(({ revisionId }) => revisionId === id)?.path;
    const { calls } = this.engine;
    const remake = (): Promise<Revision | null> => calls.remake(blueprint, files[0]?.path);
    if (!exact) return remake();
    return calls.open(exact).catch((error) => (error instanceof EngineStopped ? Promise.reject(error) : remake()));
  }
}
