import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import { isLevelName } from '../../core/formats/world-names.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Blueprint, ExportRequest } from '../../core/protocol.ts';
import { originalPathOf } from '../engine/backups.ts';
import { isFolder } from '../engine/files.ts';
import type { Revision } from '../engine/open-world.ts';
import { causeOf } from '../errors.ts';
import { chooseFileToOpen, chooseFileToWrite, FILE_TYPES, fileTypeOf } from './dialogs.ts';
import type { EngineHost } from './engine-host.ts';
import { fingerprintOf } from './fingerprint.ts';
import { askAboutChangedFile, askAboutChanges, askWhichVersion } from './questions.ts';
import type { Rescue } from './rescue.ts';
import type { Turns } from './turns.ts';
import { freshBlueprint, type WorldDocument } from './world-document.ts';

/** The commands of the File menu. Each says whether it was carried out. `onUse` hears of each file opened or saved. */
export class FileCommands {
  private wasRefused: boolean = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly engine: EngineHost,
    private readonly document: WorldDocument,
    private readonly turns: Turns,
    private readonly rescue: Rescue,
    private readonly onUse: (path: string) => void,
  ) {}

  /**
   * Restores unsaved work that the last run left, and then opens the file that the app was started with, which asks
   * about that work as about any other. With neither, it makes a world, so that the window is never empty.
   */
  async start(path?: string): Promise<void> {
    await this.rescue.restore();
    if (path && path !== this.document.home?.path) await this.open(path);
    if (!this.document.current) await this.create();
  }

  create(blueprint: Blueprint = freshBlueprint()): Promise<boolean> {
    return this.turns.take(
      async () => (await this.askToDiscard()) && this.document.replace(await this.engine.calls.create(blueprint)),
    );
  }

  /** Opens a world file or a Minecraft save. Without a path, it asks for one of the given type. */
  open(given?: string, type: 'world' | 'level' = 'world'): Promise<boolean> {
    return this.turns.take(async () => {
      const path = given ?? (await chooseFileToOpen(this.window, FILE_TYPES[type]));
      if (!path || !(await this.askToDiscard())) return false;
      // A Minecraft save is only ever read, so the document does not take its path.
      const isLevel = type === 'level' || isLevelName(path) || (await isFolder(path));
      const home = isLevel ? undefined : { path, fingerprint: await fingerprintOf(path) };
      const opening = isLevel ? this.openLevel(path) : this.engine.calls.open(path);
      opening.catch(() => (this.wasRefused = true));
      if (!this.document.replace(await opening, home)) return false;
      this.onUse(path);
      // An earlier file's error would seem to be about this one.
      if (this.wasRefused) this.turns.notify(null);
      this.wasRefused = false;
      return true;
    });
  }

  save(isNewFile: boolean): Promise<boolean> {
    return this.turns.take(() => this.write(isNewFile));
  }

  /** It does not wait its turn or hold one, because it may be long and changes nothing. */
  export(request: ExportRequest): Promise<boolean> {
    return this.turns.attempt(async () => {
      const path = await chooseFileToWrite(this.window, fileTypeOf(request), this.document.suggestion);
      if (!path || !(await this.rescue.watchWriting(path, this.engine.calls.export(path, request)))) return false;
      this.turns.notify({ tone: 'done', text: `Exported ${basename(path)}` });
      return true;
    });
  }

  /** Asks about unsaved changes. False if the user would rather keep working, or saving them failed. */
  mayClose(): Promise<boolean> {
    return this.turns.take(async () => {
      if (!(await this.askToDiscard())) return false;
      this.document.autosave.follow(undefined);
      await this.document.autosave.flush();
      return true;
    });
  }

  private async openLevel(path: string): Promise<Revision | null> {
    try {
      return await this.engine.calls.open(path, {});
    } catch (error) {
      if ((error as Error).name !== 'UnknownVersion') throw error;
      const version = await askWhichVersion(this.window, causeOf(error));
      return version ? this.engine.calls.open(path, { version }) : null;
    }
  }

  private async askToDiscard(): Promise<boolean> {
    const { name, hasUnsavedChanges } = this.document.state;
    if (!hasUnsavedChanges) return true;
    const answer = await askAboutChanges(this.window, name);
    return answer === 'save' ? this.write(false) : answer === 'discard';
  }

  /** A backup is not saved in place, since the next save of its original would replace it. */
  private async choosePath(isNewFile: boolean): Promise<string | undefined> {
    const { home, suggestion } = this.document;
    if (home && !isNewFile && originalPathOf(home.path) === home.path) {
      const isIntact = home.fingerprint === (await fingerprintOf(home.path));
      const answer = isIntact ? 'replace' : await askAboutChangedFile(this.window, home.path);
      if (answer !== 'save-as') return answer === 'replace' ? home.path : undefined;
    }
    return chooseFileToWrite(this.window, FILE_TYPES.world, suggestion);
  }

  private async write(isNewFile: boolean): Promise<boolean> {
    const path = await this.choosePath(isNewFile);
    // The engine may have died while a dialog was open.
    if (!path || (this.document.isLost && !(await this.rescue.bringBack()))) return false;
    const { id } = await this.rescue.watchWriting(path, this.engine.calls.save(path)).catch((error) => {
      throw new InputError(`${messageOf(error)} Nothing was lost, and Save As can put your world elsewhere.`);
    });
    this.document.noteSave(id, { path, fingerprint: await fingerprintOf(path) });
    this.onUse(path);
    return true;
  }
}
