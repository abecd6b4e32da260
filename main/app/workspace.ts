import { app, type BrowserWindow } from 'electron';
import { CHANNELS, type DocumentState, type FileCommand, type ShellEvent } from '../../core/protocol.ts';
import { EngineHost } from './engine-host.ts';
import { installMenu, type MenuActions, rememberFile } from './menu.ts';
import { createWindow } from './window.ts';
import { WorldDocument } from './world-document.ts';

/** The window, its engine, its document and its menus, wired together. */
export class Workspace {
  // The engine is started first, because making the first world takes longest.
  private readonly engine: EngineHost = new EngineHost({
    onChange: (revision) => this.document.noteChange(revision),
    onRestart: () => void this.document.recover(),
  });
  private readonly window: BrowserWindow = createWindow();
  private readonly document: WorldDocument = new WorldDocument(this.window, this.engine, {
    onState: (state) => this.showDocument(state),
    onNotice: (notice) => this.send({ type: 'notice', notice }),
    onUse: (path) => rememberFile(path, this.actions),
  });
  private readonly actions: MenuActions = {
    runFile: (command) => this.runFile(command),
    runView: (command) => this.send({ type: 'command', command }),
    openRecent: (path) => this.open(path),
  };
  /** Events wait here until the page is listening. */
  private unsent: ShellEvent[] | undefined = [];
  private isAskingToClose: boolean = false;

  constructor(path?: string) {
    void this.document.start(path);
    installMenu(this.actions);
    const { ipc } = this.window.webContents;
    ipc.on(CHANNELS.connect, () => this.connect());
    ipc.on(CHANNELS.run, (_event, command) => this.runFile(command));
    ipc.on(CHANNELS.exportWorld, (_event, request) => this.document.export(request));
    ipc.on(CHANNELS.openDropped, (_event, dropped) => dropped && this.open(dropped));
    this.window.webContents.on('render-process-gone', () => this.window.isDestroyed() || this.window.reload());
    this.window.on('close', (event) => {
      if (!this.document.state.hasUnsavedChanges) return;
      event.preventDefault();
      void this.askToClose();
    });
    app.on('will-quit', () => this.engine.stop());
  }

  /** Comes to the front, and opens a file if one is given. */
  open(path?: string): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
    if (path) void this.document.open(path);
  }

  private runFile(command: FileCommand): void {
    if (command === 'new') void this.document.createNew();
    else if (command === 'open') void this.document.open();
    else void this.document.save(command === 'save-as');
  }

  private async askToClose(): Promise<void> {
    if (this.isAskingToClose) return;
    this.isAskingToClose = true;
    if (await this.document.mayDiscard()) this.window.destroy();
    this.isAskingToClose = false;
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
