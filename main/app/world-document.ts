import { join, parse } from 'node:path';
import type { BrowserWindow } from 'electron';
import { messageOf } from '../../core/input-error.ts';
import type { DocumentState, ExportRequest, Notice } from '../../core/protocol.ts';
import { rollSeed } from '../../core/random/seed.ts';
import type { Revision } from '../engine/engine.ts';
import { askAboutChanges, chooseFileToWrite, chooseWorldToOpen, FILE_TYPES } from './dialogs.ts';
import type { EngineHost } from './engine-host.ts';

export interface DocumentListener {
  onState(state: DocumentState): void;
  onNotice(notice: Notice): void;
  /** A file was opened or saved. */
  onUse(path: string): void;
}

/** Which file the open world belongs to and whether it has changed, and the commands of the File menu. */
export class WorldDocument {
  private path: string | undefined;
  private current: Revision | undefined;
  /** The world as it was last saved, opened or newly made. */
  private kept: Revision | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly engine: EngineHost,
    private readonly listener: DocumentListener,
  ) {}

  get state(): DocumentState {
    return {
      name: this.path ? parse(this.path).name : 'Untitled world',
      hasUnsavedChanges: this.current?.revision !== this.kept?.revision,
    };
  }

  noteChange(revision: Revision): void {
    this.current = revision;
    this.listener.onState(this.state);
  }

  /** Opens the file that the app was started with, or else makes a world, so that the window is never empty. */
  async start(path?: string): Promise<void> {
    if (path) await this.open(path);
    if (!this.current) await this.createNew();
  }

  createNew(): Promise<boolean> {
    return this.attempt(async () => {
      if (!(await this.mayDiscard())) return false;
      return this.replace(await this.engine.calls.generate({ seed: rollSeed(), settings: {} }), undefined);
    });
  }

  open(given?: string): Promise<boolean> {
    return this.attempt(async () => {
      const path = given ?? (await chooseWorldToOpen(this.window));
      if (!path || !(await this.mayDiscard())) return false;
      return this.replace(await this.engine.calls.open(path), path);
    });
  }

  save(isNewFile: boolean = false): Promise<boolean> {
    return this.attempt(async () => {
      const path =
        (isNewFile ? undefined : this.path) ??
        (await chooseFileToWrite(this.window, FILE_TYPES.world, this.suggestion()));
      if (!path) return false;
      const saved = await this.engine.calls.save(path);
      this.path = path;
      this.kept = saved;
      this.listener.onUse(path);
      this.listener.onState(this.state);
      return true;
    });
  }

  export(request: ExportRequest): Promise<boolean> {
    return this.attempt(async () => {
      const path = await chooseFileToWrite(this.window, FILE_TYPES[request.format], this.suggestion());
      if (!path || !(await this.engine.calls.export(path, request))) return false;
      this.listener.onNotice({ tone: 'done', text: `Exported ${parse(path).base}` });
      return true;
    });
  }

  /** Asks about unsaved changes. False if the user would rather keep working, or saving them failed. */
  async mayDiscard(): Promise<boolean> {
    if (!this.state.hasUnsavedChanges) return true;
    const answer = await askAboutChanges(this.window, this.state.name);
    return answer === 'save' ? this.save() : answer === 'discard';
  }

  /** Brings the world back into a restarted engine: from its file if that is current, or else from its recipe. */
  recover(): Promise<boolean> {
    return this.attempt(async () => {
      const { calls } = this.engine;
      const { current, path, state } = this;
      if (!current) return this.createNew();
      const reopened = path && !state.hasUnsavedChanges ? await calls.open(path).catch(() => null) : null;
      const revision = reopened ?? (await calls.generate(current.recipe));
      if (!revision) return false;
      if (reopened || (!path && !state.hasUnsavedChanges)) this.kept = revision;
      this.noteChange(revision);
      this.listener.onNotice({ tone: 'done', text: 'The engine stopped and was restarted. Your world is back.' });
      return true;
    });
  }

  private replace(revision: Revision | null, path: string | undefined): boolean {
    if (!revision) return false;
    this.path = path;
    this.kept = revision;
    if (path) this.listener.onUse(path);
    this.noteChange(revision);
    return true;
  }

  private suggestion(): string {
    if (this.path) return join(parse(this.path).dir, parse(this.path).name);
    // A text seed may hold anything, and most systems forbid some of it in a name.
    return `World ${this.current?.recipe.seed.replace(/[^\p{L}\p{N} _-]/gu, '').slice(0, 40) ?? ''}`.trim();
  }

  private async attempt(action: () => Promise<boolean>): Promise<boolean> {
    try {
      return await action();
    } catch (error) {
      this.listener.onNotice({ tone: 'error', text: messageOf(error) });
      return false;
    }
  }
}
