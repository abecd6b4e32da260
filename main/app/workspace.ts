import { app, type BrowserWindow, clipboard, session } from 'electron';
import {
  CHANNELS,
  type DocumentState,
  type FileCommand,
  type ShellEvent,
  type ShellRequest,
} from '../../core/protocol.ts';
import { Autosave } from './autosave.ts';
import { EngineHost } from './engine-host.ts';
import { FileCommands } from './file-commands.ts';
import { installMenu, type MenuActions, rememberFile } from './menu.ts';
import { listenToPage } from './messages.ts';
import { askWhetherToReload } from './questions.ts';
import { Rescue } from './rescue.ts';
import { autosaveOnShutdown } from './shutdown.ts';
import { exchangeSmallFile, pickImage } from './small-files.ts';
import { Turns } from './turns.ts';
import { createWindow } from './window.ts';
import { WorldDocument } from './world-document.ts';

/** If the page dies again sooner than this, the user is asked, or it might be loaded for ever. */
const LEAST_LIFE_MS = 3000;
/** A dragged slider stores its style many times a second. */
const STORAGE_PAUSE_MS = 300;

/** The window, its engine, its document and its menus, wired together. */
export class Workspace {
  // The engine is started first, because making the first world takes longest.
  private readonly engine: EngineHost = new EngineHost({
    onChange: (revision, isChanging) => this.document.noteChange(revision, isChanging),
    onStop: () => void this.rescue.recover(),
  });
  private readonly window: BrowserWindow = createWindow();
  private readonly turns: Turns = new Turns((notice) => this.send({ type: 'notice', notice }));
  private readonly autosave: Autosave = new Autosave(this.engine, this.turns.notify);
  private readonly document: WorldDocument = new WorldDocument(this.autosave, (state) => this.showDocument(state));
  private readonly rescue: Rescue = new Rescue(this.window, this.engine, this.document, this.turns);
  private readonly files: FileCommands = new FileCommands(
    this.window,
    this.engine,
    this.document,
    this.turns,
    this.rescue,
    (path) => rememberFile(path, this.actions),
  );
  private readonly actions: MenuActions = {
    // Even a file command goes by the window, which first commits whatever is half typed.
    run: (command) => this.send({ type: 'command', command }),
    openRecent: (path) => this.open(path),
  };
  /** Events wait here until the page is listening. */
  private unsent: ShellEvent[] | undefined = [];
  private isAskingToClose: boolean = false;
  private storageFlush: NodeJS.Timeout | undefined;
  private reloadedAt: number = Number.NEGATIVE_INFINITY;

  constructor(path?: string) {
    void this.files.start(path);
    installMenu(this.actions);
    listenToPage(this.window.webContents, {
      onConnect: () => this.connect(),
      onRequest: (request) => this.answer(request),
      onDrop: (dropped) => this.open(dropped),
    });
    // Loading a page from within this event would crash the main process.
    this.window.webContents.on('render-process-gone', () => setImmediate(() => void this.reload()));
    this.window.on('close', (event) => {
      if (this.document.isAtRest) return;
      event.preventDefault();
      void this.askToClose();
    });
    autosaveOnShutdown(this.window, () => this.autosave.flush());
    app.on('will-quit', () => this.engine.stop());
  }

  /** Comes to the front, and opens a file if one is given. */
  open(path?: string): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    if (path) void this.files.open(path);
  }

  private answer(request: ShellRequest): unknown {
    const send = (event: ShellEvent): void => this.send(event);
    switch (request.type) {
      case 'file':
        return this.runFile(request.command);
      case 'create':
        return this.files.create(request.blueprint);
      case 'export':
        return this.files.export(request.request);
      case 'pick-image':
        return this.turns.attempt(() => pickImage(this.window, send));
      case 'open-small':
      case 'save-small':
        return this.turns.attempt(() => exchangeSmallFile(this.window, request, send));
      case 'typing':
        return this.document.noteTyping(request.isTyping);
      case 'stored':
        return this.flushStorageSoon();
      case 'copy':
        return clipboard.writeText(request.text);
    }
  }

  /** Chromium may hold local storage in memory for a minute, and a kill would lose the style that is kept there. */
  private flushStorageSoon(): void {
    clearTimeout(this.storageFlush);
    this.storageFlush = setTimeout(() => session.defaultSession.flushStorageData(), STORAGE_PAUSE_MS);
  }

  private runFile(command: FileCommand): Promise<boolean> {
    if (command === 'new') return this.files.create();
    if (command === 'open' || command === 'open-level')
      return this.files.open(undefined, command === 'open' ? 'world' : 'level');
    return this.files.save(command === 'save-as');
  }

  private async askToClose(): Promise<void> {
    if (this.isAskingToClose) return;
    this.isAskingToClose = true;
    if (await this.files.mayClose()) this.window.destroy();
    this.isAskingToClose = false;
  }

  /** The engine has the world, so a page that has died needs only to be loaded again. */
  private async reload(): Promise<void> {
    if (this.window.isDestroyed()) return;
    this.unsent ??= [];
    this.document.noteTyping(false);
    const isRepeat = performance.now() - this.reloadedAt < LEAST_LIFE_MS;
    if (isRepeat && !(await askWhetherToReload(this.window))) await this.askToClose();
    this.reloadedAt = performance.now();
    if (!this.window.isDestroyed()) this.window.reload();
  }

  private connect(): void {
    const missed = this.unsent ?? [];
    this.unsent = undefined;
    this.engine.connect(this.window.webContents);
    for (const event of missed) this.send(event);
    this.showDocument(this.document.state);
  }

  private showDocument(document: DocumentState): void {
    if (this.window.isDestroyed()) return;
    this.window.setTitle(`${document.hasUnsavedChanges ? '• ' : ''}${document.name} – Terrane`);
    this.window.setDocumentEdited(document.hasUnsavedChanges);
    this.send({ type: 'document', document });
  }

  private send(event: ShellEvent): void {
    if (this.unsent) this.unsent.push(event);
    else if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.event, event);
  }
}
