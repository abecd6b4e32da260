import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { BrowserWindow } from 'electron';
import { isLevelName } from '../../core/formats/world-names.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Blueprint, DocumentState, ExportRequest, Notice } from '../../core/protocol.ts';
import { rollSeed } from '../../core/random/seed.ts';
import { USUAL_YEARS } from '../../core/regions/years.ts';
import { originalPathOf } from '../engine/backups.ts';
import { failure, isFolder, targetOf } from '../engine/files.ts';
import type { Revision } from '../engine/open-world.ts';
import { removeAbandonedParts } from '../engine/part-files.ts';
import { Autosave } from './autosave.ts';
import {
  askAboutChangedFile,
  askAboutChanges,
  askAboutLostWorld,
  askWhichVersion,
  chooseFileToOpen,
  chooseFileToWrite,
  FILE_TYPES,
  fileTypeOf,
} from './dialogs.ts';
import { type EngineHost, EngineStopped } from './engine-host.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type Home, Recovery } from './recovery.ts';

/** If the engine dies again sooner than this, the user is asked, or the world might be brought back for ever. */
const LEAST_LIFE_MS = 3000;

function freshRecipe(): Blueprint {
  return { recipe: { seed: rollSeed(), settings: {}, years: USUAL_YEARS } };
}

export interface DocumentListener {
  onState(state: DocumentState): void;
  onNotice(notice: Notice): void;
  /** A file was opened or saved. */
  onUse(path: string): void;
}

/**
 * Which file the open world belongs to and whether it has changed, and the commands of the File menu. Those run one
 * at a time, so a save can never pair one world with another's path. Each says whether it was carried out.
 */
export class WorldDocument {
  private readonly autosave: Autosave;
  private home: Home | undefined;
  private current: Revision | undefined;
  /** The world as it was last saved, opened or newly made. */
  private keptId: string | undefined;
  private isChanging: boolean = false;
  private isTyping: boolean = false;
  /** The engine has died, and the world is not yet back. */
  private isLost: boolean = false;
  /** What its death cut short, to be told when the world is back. */
  private casualty: string | undefined;
  private broughtBackAt: number = Number.NEGATIVE_INFINITY;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly window: BrowserWindow,
    private readonly engine: EngineHost,
    private readonly listener: DocumentListener,
  ) {
    this.autosave = new Autosave(engine, listener.onNotice);
  }

  get state(): DocumentState {
    const blueprint = this.current?.blueprint;
    const levelName = blueprint && 'game' in blueprint ? blueprint.level?.name : undefined;
    return {
      name: this.home ? parse(this.home.path).name : levelName || 'Untitled world',
      hasUnsavedChanges: this.isChanging || this.isTyping || this.current?.id !== this.keptId,
    };
  }

  /** Whether the window can go with nothing to ask, and no recovery still to remove. */
  get isAtRest(): boolean {
    return !this.state.hasUnsavedChanges && !this.autosave.written;
  }

  noteChange(revision: Revision | null, isChanging: boolean): void {
    this.current = revision ?? this.current;
    this.isChanging = isChanging;
    const { current, home } = this;
    this.autosave.follow(current && current.id !== this.keptId ? { revisionId: current.id, home } : undefined);
    this.listener.onState(this.state);
  }

  /** Asking about changes takes the focus from the field, which then hands over its text in time to be saved. */
  noteTyping(isTyping: boolean): void {
    this.isTyping = isTyping;
    this.listener.onState(this.state);
  }

  /**
   * Restores unsaved work that the last run left, and then opens the file that the app was started with, which asks
   * about that work as about any other. With neither, it makes a world, so that the window is never empty.
   */
  async start(path?: string): Promise<void> {
    await this.inTurn(() => this.restore());
    if (path && path !== this.home?.path) await this.open(path);
    if (!this.current) await this.create();
  }

  create(blueprint: Blueprint = freshRecipe()): Promise<boolean> {
    return this.inTurn(
      async () => (await this.askToDiscard()) && this.replace(await this.engine.calls.create(blueprint), undefined),
    );
  }

  /** Opens a world file or a Minecraft save. Without a path, it asks for one of the given type. */
  open(given?: string, type: 'world' | 'level' = 'world'): Promise<boolean> {
    return this.inTurn(async () => {
      const path = given ?? (await chooseFileToOpen(this.window, FILE_TYPES[type]));
      if (!path || !(await this.askToDiscard())) return false;
      // A Minecraft save is only ever read, so the document does not take its path.
      const isLevel = type === 'level' || isLevelName(path) || (await isFolder(path));
      const home = isLevel ? undefined : { path, fingerprint: await fingerprintOf(path) };
      const isOpen = this.replace(await (isLevel ? this.openLevel(path) : this.engine.calls.open(path)), home);
      if (isOpen) this.listener.onUse(path);
      return isOpen;
    });
  }

  save(isNewFile: boolean): Promise<boolean> {
    return this.inTurn(() => this.write(isNewFile));
  }

  /** Asks about unsaved changes. False if the user would rather keep working, or saving them failed. */
  mayClose(): Promise<boolean> {
    return this.inTurn(async () => {
      if (!(await this.askToDiscard())) return false;
      this.autosave.follow(undefined);
      await this.autosave.flush();
      return true;
    });
  }

  /** For when the system may end the app with no time for questions. */
  autosaveNow(): Promise<void> {
    return this.autosave.flush();
  }

  /** It does not wait its turn or hold one, because it may be long and changes nothing. */
  export(request: ExportRequest): Promise<boolean> {
    return this.attempt(async () => {
      const path = await chooseFileToWrite(this.window, fileTypeOf(request), this.suggestion());
      if (!path || !(await this.writing(path, this.engine.calls.export(path, request)))) return false;
      this.listener.onNotice({ tone: 'done', text: `Exported ${parse(path).base}` });
      return true;
    });
  }

  /** Brings the world back after the engine's death, and goes on asking what to do for as long as that fails. */
  recover(): Promise<boolean> {
    if (this.isChanging) this.casualty = 'the change that was under way was not made';
    let mustAsk = performance.now() - this.broughtBackAt < LEAST_LIFE_MS;
    this.isLost = true;
    return this.inTurn(async () => {
      for (; this.isLost && !this.window.isDestroyed(); mustAsk = true) {
        const hasAutosave = existsSync(this.autosave.written?.recovery.worldPath ?? '');
        const answer = mustAsk ? await askAboutLostWorld(this.window, hasAutosave) : 'retry';
        if (answer !== 'retry') await this.autosave.abandon();
        if (answer === 'quit') this.window.destroy();
        else if (answer === 'new') await this.attempt(() => this.createFresh());
        else await this.attempt(() => this.bringBack());
      }
      return true;
    });
  }

  /** Runs an action and reports its failure. */
  async attempt(action: () => Promise<boolean>): Promise<boolean> {
    try {
      return await action();
    } catch (error) {
      this.listener.onNotice({ tone: 'error', text: messageOf(error) });
      return false;
    }
  }

  private inTurn(action: () => Promise<boolean>): Promise<boolean> {
    const outcome = this.turn.then(() => this.attempt(action));
    this.turn = outcome;
    return outcome;
  }

  private async openLevel(path: string): Promise<Revision | null> {
    try {
      return await this.engine.calls.open(path, {});
    } catch (error) {
      if ((error as Error).name !== 'UnknownVersion') throw error;
      const version = await askWhichVersion(this.window, messageOf(error));
      return version ? this.engine.calls.open(path, { version }) : null;
    }
  }

  private async askToDiscard(): Promise<boolean> {
    if (!this.state.hasUnsavedChanges) return true;
    const answer = await askAboutChanges(this.window, this.state.name);
    return answer === 'save' ? this.write(false) : answer === 'discard';
  }

  private async createFresh(): Promise<boolean> {
    return this.replace(await this.engine.calls.create(freshRecipe()), undefined);
  }

  /** From a file of this very revision if there is one, and else from its blueprint, over the latest file that there is. */
  private async bringBack(): Promise<boolean> {
    const { current, home, keptId } = this;
    if (!current) return this.createFresh();
    const { written } = this.autosave;
    const isHomeIntact = home?.fingerprint !== undefined && home.fingerprint === (await fingerprintOf(home.path));
    const files = [
      { path: written?.recovery.worldPath, revisionId: written?.revisionId },
      { path: isHomeIntact ? home.path : undefined, revisionId: keptId },
    ].filter(({ path }) => path && existsSync(path));
    const exact = files.find(({ revisionId }) => revisionId === current.id)?.path;
    const { calls } = this.engine;
    const remake = (): Promise<Revision | null> => calls.remake(current.blueprint, files[0]?.path);
    const revision = await (exact
      ? calls.open(exact).catch((error) => (error instanceof EngineStopped ? Promise.reject(error) : remake()))
      : remake());
    if (!this.replace(revision, home, current.id === keptId)) return false;
    const { casualty } = this;
    const text = `The engine stopped and was restarted. Your world is back${casualty ? `, but ${casualty}` : ''}.`;
    this.listener.onNotice({ tone: casualty ? 'error' : 'done', text });
    this.casualty = undefined;
    this.broughtBackAt = performance.now();
    return true;
  }

  /** An engine that dies while it writes a file leaves a part of it, which may be large. */
  private async writing<Result>(path: string, call: Promise<Result>): Promise<Result> {
    try {
      return await call;
    } catch (error) {
      if (!(error instanceof EngineStopped)) throw error;
      this.casualty = `"${parse(path).base}" was not written`;
      await removeAbandonedParts(dirname(await targetOf(path)));
      throw failure('write', path, error);
    }
  }

  /** Takes the newest recovery that can be read. Any others wait for the next start. */
  private async restore(): Promise<boolean> {
    for (const recovery of await Recovery.findAll())
      if (await this.attempt(() => this.restoreFrom(recovery))) return true;
    return false;
  }

  private async restoreFrom(recovery: Recovery): Promise<boolean> {
    const { revision, home } = await recovery.open(this.engine);
    if (!revision) return false;
    this.autosave.adopt(recovery, { revisionId: revision.id, home });
    this.replace(revision, home, false);
    this.listener.onNotice({ tone: 'done', text: `Your unsaved changes to "${this.state.name}" were recovered.` });
    return true;
  }

  /** A backup is not saved in place, since the next save of its original would replace it. */
  private async choosePath(isNewFile: boolean): Promise<string | undefined> {
    const { home } = this;
    if (home && !isNewFile && originalPathOf(home.path) === home.path) {
      const isIntact = home.fingerprint === (await fingerprintOf(home.path));
      const answer = isIntact ? 'replace' : await askAboutChangedFile(this.window, home.path);
      if (answer !== 'save-as') return answer === 'replace' ? home.path : undefined;
    }
    return chooseFileToWrite(this.window, FILE_TYPES.world, this.suggestion());
  }

  private async write(isNewFile: boolean): Promise<boolean> {
    const path = await this.choosePath(isNewFile);
    // The engine may have died while a dialog was open.
    if (!path || (this.isLost && !(await this.bringBack()))) return false;
    const { id } = await this.writing(path, this.engine.calls.save(path)).catch((error) => {
      throw new InputError(`${messageOf(error)} Nothing was lost, and Save As can put your world elsewhere.`);
    });
    this.home = { path, fingerprint: await fingerprintOf(path) };
    this.keptId = id;
    this.noteChange(null, this.isChanging);
    this.listener.onUse(path);
    return true;
  }

  private replace(revision: Revision | null, home: Home | undefined, isKept: boolean = true): boolean {
    if (!revision) return false;
    this.home = home;
    this.keptId = isKept ? revision.id : undefined;
    this.isLost = false;
    this.noteChange(revision, false);
    return true;
  }

  private suggestion(): string {
    const original = this.home && parse(originalPathOf(this.home.path));
    if (original) return join(original.dir, original.name);
    const blueprint = this.current?.blueprint;
    const name =
      blueprint && 'game' in blueprint
        ? blueprint.level?.name || `Seed ${blueprint.game.seed}`
        : `World ${blueprint?.recipe.seed ?? ''}`;
    // A text seed may hold anything, and most systems forbid some of it in a name.
    return name
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .slice(0, 50)
      .trim();
  }
}
