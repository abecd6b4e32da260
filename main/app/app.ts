import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, Menu, nativeTheme } from 'electron';
import { confinePages } from './confinement.ts';
import { readPreferences } from './preferences.ts';
import { declareScheme } from './window.ts';
import { Workspace } from './workspace.ts';

// The entry point of Electron's main process.

/** The file named on the command line. An unpackaged app's first argument is its own folder. */
function fileArgument(argv: string[], folder: string): string | undefined {
  const argument = argv.slice(1).filter((text) => !text.startsWith('-'))[app.isPackaged ? 0 : 1];
  // A Linux file manager may give an address in place of a path.
  if (argument?.startsWith('file:///')) return fileURLToPath(argument);
  return argument && resolve(folder, argument);
}

function launch(): void {
  let workspace: Workspace | undefined;
  let firstPath = fileArgument(process.argv, process.cwd());
  const open = (path?: string): void => {
    if (workspace) workspace.open(path);
    else firstPath = path ?? firstPath;
  };
  // With no GPU, Chromium offers no WebGL unless it may draw in software. The window shows only the app's own pages.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Chromium would refuse WebGL for good after the graphics driver's second reset.
  app.disableDomainBlockingFor3DAPIs();
  // Spares building the default menu, which is replaced at once.
  Menu.setApplicationMenu(null);
  declareScheme();
  confinePages();
  // A double click on a file reaches a running app as a second instance, or on macOS as an event.
  app.on('second-instance', (_event, argv, folder) => open(fileArgument(argv, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => {
    nativeTheme.themeSource = readPreferences().theme;
    workspace = new Workspace(firstPath);
  });
}

if (app.requestSingleInstanceLock()) launch();
else app.quit();
